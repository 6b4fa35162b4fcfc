import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { deployment, listen } from '../../dist/http/server.js';
import { bundledNotebooks } from '../../dist/notebook/paths.js';
import { writeSite } from '../../dist/site/write-site.js';
import { CHROMIUM, openPage, PHONE } from '../support/browser.js';
import { monopoly } from '../support/command.js';
import { markdown, writeNotebook } from '../support/notebooks.js';

const figuresDrawn = (page) =>
  page.waitForFunction(() => !document.querySelector('monopoly-figure:not([interactive])'));
const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

/** The titles and subtitles that do not lie within their figure. */
const clippedTitles = (page) =>
  page.locator('.gtitle, .gtitle-subtitle').evaluateAll((titles) =>
    titles
      .filter((title) => {
        const [text, frame] = [title, title.closest('monopoly-figure')].map((part) => part.getBoundingClientRect());
        return text.width > 0 && (text.left < frame.left - 1 || text.right > frame.right + 1);
      })
      .map((title) => title.textContent),
  );

describe.skipIf(!CHROMIUM)('a self-contained page', () => {
  let folder: string;
  let url: string;
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'monopoly-test-'));
    writeNotebook(folder, 'mine.ipynb', [
      markdown(`# Mine\n\n$$G = ${'\\frac{a}{b} + '.repeat(30)} 1$$\n\n![elsewhere](https://example.invalid/a.png)`),
      `import { lorenzSliderChart, play, show } from 'monopoly-lab';
      const game = play({ onBankruptcy: 'continue', maxRounds: 20 }, { history: true });
      await show(lorenzSliderChart(game, { title: 'A title that is a whole sentence, and is far too long for one line on a phone' }));`,
      `console.log('<img src=x onerror=alert(1)> $x$');`,
    ]);
    expect(monopoly(['render', 'mine.ipynb'], { cwd: folder }).status).toBe(0);
    url = pathToFileURL(join(folder, 'mine.html')).href;
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  it('works offline with no request, and has typeset maths, plain printed text and code that folds', async () => {
    const { page, errors, requests } = await openPage({ offline: true });
    await page.goto(url);
    await figuresDrawn(page);
    expect(await page.getByRole('figure').getAttribute('aria-label')).toContain('Gini');
    expect(await page.locator('samp').textContent()).toBe('<img src=x onerror=alert(1)> $x$\n');
    expect((await page.locator('mjx-container use').first().boundingBox()).width).toBeGreaterThan(5);

    await page.locator('summary').first().click();
    expect(await page.locator('code:visible').count()).toBe(1);
    await page.getByLabel('Show code').uncheck();
    expect(await page.locator('code:visible').count()).toBe(0);
    expect([errors, requests]).toEqual([[], [url]]);
  });

  it('has a slider that moves the curve, and keeps its place when the page narrows to a phone', async () => {
    const { page, errors } = await openPage();
    await page.goto(url);
    await figuresDrawn(page);
    const state = () =>
      page
        .locator('.js-plotly-plot')
        .evaluate(({ data, layout }) => [layout.sliders[0].active, data.map(({ y }) => y)]);
    const [, curves] = await state();
    await page.locator('.slider-rail-touch-rect').click({ force: true });
    await expect.poll(async () => (await state())[1], { timeout: 10_000 }).not.toEqual(curves);
    const moved = await state();

    await page.setViewportSize(PHONE);
    await page.waitForFunction((width) => document.querySelector('.js-plotly-plot').layout.width < width, PHONE.width);
    await expect.poll(state, { timeout: 10_000 }).toEqual(moved);
    expect([await clippedTitles(page), await overflow(page), errors]).toEqual([[], 0, []]);
  });

  it('shows static images with alt text when scripts are off', async () => {
    const { page } = await openPage({ javaScriptEnabled: false, viewport: PHONE });
    await page.goto(url);
    expect(await page.getByRole('img', { name: /Gini/ }).evaluate((image) => image.naturalWidth)).toBe(760);
    expect(await overflow(page)).toBe(0);
  });

  it('prints static images, and no controls', async () => {
    const { page } = await openPage();
    await page.goto(url);
    await figuresDrawn(page);
    await page.emulateMedia({ media: 'print' });
    const visible = ['monopoly-figure > img', '.js-plotly-plot', '.tools'].map((part) =>
      page.locator(part).isVisible(),
    );
    expect(await Promise.all(visible)).toEqual([true, false, false]);
  });
});

describe.skipIf(!CHROMIUM)('the site, on a touch screen', () => {
  const TOUCH = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
  const [first, second] = bundledNotebooks().map((path) => basename(path).replace('ipynb', 'html'));
  const address = (name) => pathToFileURL(join(site, name)).href;
  let site: string;
  beforeAll(async () => {
    site = mkdtempSync(join(tmpdir(), 'monopoly-test-'));
    await writeSite(site);
  });
  afterAll(() => rmSync(site, { recursive: true, force: true }));

  it('has pages that work offline from their folder, hide no column, and do not move when Plotly arrives', async () => {
    const { page, errors, requests } = await openPage({ ...TOUCH, offline: true });
    await page.addInitScript(() =>
      Object.defineProperty(window, 'Plotly', {
        configurable: true,
        set(value) {
          window.heightBeforePlotly = document.body.offsetHeight;
          Object.defineProperty(window, 'Plotly', { value, writable: true });
        },
      }),
    );
    let figures = 0;
    const names = readdirSync(site).filter((name) => /^(?!playground|404).*\.html$/.test(name));
    for (const name of names) {
      await page.goto(address(name));
      await figuresDrawn(page);
      const count = await page.getByRole('figure').count();
      figures += count;
      const moved = count && (await page.evaluate(() => document.body.offsetHeight - window.heightBeforePlotly));
      const cut = await page
        .locator('.scrolls:has(> table)')
        .evaluateAll((frames) =>
          frames.filter((frame) => frame.scrollWidth > frame.clientWidth + 1).map((frame) => frame.textContent),
        );
      const found = {
        titles: await clippedTitles(page),
        overflow: await overflow(page),
        moved,
        cut,
        errors: errors.splice(0),
      };
      expect.soft(found, name).toEqual({ titles: [], overflow: 0, moved: 0, cut: [], errors: [] });
    }
    expect(figures).toBeGreaterThan(0);
    expect(requests.filter((request) => !request.startsWith(pathToFileURL(site).href))).toEqual([]);
  }, 600_000);

  it('folds code until the reader chooses otherwise, and keeps their place through a reload', async () => {
    const { page } = await openPage(TOUCH);
    const shown = () => page.locator('.cell-input:visible').count();
    await page.goto(address(first));
    expect(await shown()).toBe(0);
    await page.locator('.code summary').first().tap();
    await page.locator('#contents summary').tap();
    await page.locator('#contents a').nth(3).tap();
    await figuresDrawn(page);
    const place = () => page.locator(':target').evaluate((heading) => Math.round(heading.getBoundingClientRect().top));
    const before = await place();
    await page.reload();
    await figuresDrawn(page);
    expect([await shown(), await place()]).toEqual([1, before]);

    await page.getByLabel('Show code').tap();
    await page.goto(address(second));
    expect(await shown()).toBe(await page.locator('.cell-input').count());
  });

  it('labels the values of a wide table, and announces the columns of a very wide one', async () => {
    const { page } = await openPage(TOUCH);
    await page.goto(address('manual.html'));
    await page.locator('main').evaluate((main) => {
      const row = (tag, count) => `<tr>${`<${tag}>Inequality</${tag}>`.repeat(count)}</tr>`;
      const table = (count) =>
        `<div class="scrolls"><table><thead>${row('th', count)}<tbody>${row('td', count)}</table></div>`;
      main.innerHTML = [2, 8, 13].map(table).join('');
    });
    const kinds = () =>
      page.locator('.scrolls').evaluateAll((frames) => frames.map(({ classList }) => classList[1] ?? 'plain'));
    expect(await kinds()).toEqual(['plain', 'stacked', 'overflows']);
    expect(await page.locator('.stacked td[data-label="Inequality"]').count()).toBe(8);
    await page.setViewportSize({ width: 900, height: 390 });
    await expect.poll(async () => (await kinds())[1], { timeout: 30_000 }).not.toBe('stacked');
  });

  it('has a page for an unknown address, whose links work from any depth', async () => {
    const server = await listen(deployment(site), 0);
    onTestFinished(server.close);
    const { page } = await openPage(TOUCH);
    expect((await page.goto(`${server.url}/no/such/page`)).status()).toBe(404);
    await page.getByRole('link', { name: 'The manual' }).tap();
    await page.getByRole('heading', { name: 'The manual' }).waitFor();
  });
});
