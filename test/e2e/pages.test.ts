import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { writeSite } from '../../dist/site/write-site.js';
import { CHROMIUM, openPage, PHONE } from '../support/browser.js';
import { monopoly, scratchFolder } from '../support/command.js';
import { markdown, writeNotebook } from '../support/notebooks.js';

const figuresDrawn = (page) =>
  page.waitForFunction(() => !document.querySelector('monopoly-figure:not([interactive])'));
const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth);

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
    const fonts = await page.evaluate(async () =>
      [...(await document.fonts.ready)].map((f) => `${f.family} ${f.status}`),
    );
    expect(fonts).toContain('KaTeX_Math loaded');

    await page.locator('summary').first().click();
    expect(await page.locator('code:visible').count()).toBe(1);
    await page.getByLabel('Hide all code').check();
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

it.skipIf(!CHROMIUM)('every page of the site works offline from its folder, at the width of a phone', async () => {
  const site = scratchFolder();
  await writeSite(site);
  const { page, errors, requests } = await openPage({ offline: true, viewport: PHONE });
  let figures = 0;
  for (const name of readdirSync(site).filter(
    (name) => name.endsWith('.html') && !['playground.html', '404.html'].includes(name),
  )) {
    await page.goto(pathToFileURL(join(site, name)).href);
    await figuresDrawn(page);
    figures += await page.getByRole('figure').count();
    expect.soft([await clippedTitles(page), await overflow(page), errors.splice(0)], name).toEqual([[], 0, []]);
  }
  expect(figures).toBeGreaterThan(0);
  expect(requests.filter((address) => !address.startsWith(pathToFileURL(site).href))).toEqual([]);
});
