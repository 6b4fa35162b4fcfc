import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadImage } from '@napi-rs/canvas';
import { buildSync } from 'esbuild';
import { describe, expect, it } from 'vitest';
import { BOARD_SQUARES, placeAmongCountries, seriesChart } from '../../dist/index.js';
import { figureHtml } from '../../dist/notebook/display/figure-html.js';
import { plotlyJson } from '../../dist/notebook/display/plotly-json.js';
import { FIGURE_SCRIPT, PLOTLY_SCRIPT } from '../../dist/notebook/paths.js';
import { gallery } from '../charts/gallery.js';
import { CHROMIUM, openPage } from '../support/browser.js';
import { ROOT } from '../support/command.js';

const TOUCH = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };
const HEAD = '<!doctype html><meta name="viewport" content="width=device-width"><body style="margin:16px">';

/** As on the site, the figures' script runs before Plotly has loaded. `heights` are from then. */
async function pageOf(figures, options) {
  const { page, errors } = await openPage(options);
  await page.setContent(
    `${HEAD}${figures.map((figure) => figureHtml(figure)).join('')}<div style="height:200vh"></div>`,
  );
  await page.addScriptTag({ path: FIGURE_SCRIPT });
  const heights = await heightsOf(page);
  await page.addScriptTag({ path: PLOTLY_SCRIPT });
  await page.evaluate(() => document.dispatchEvent(new Event('load')));
  await page.waitForFunction(() => !document.querySelector('monopoly-figure:not([interactive])'));
  return { page, errors, heights };
}

const heightsOf = (page) => page.locator('monopoly-figure').evaluateAll((all) => all.map((one) => one.offsetHeight));

/** Text that is cut off or tiny, and headings, labels and toolbars that touch each other. */
const faultsOf = (page) =>
  page.locator('.js-plotly-plot').evaluateAll((plots) =>
    plots.flatMap((plot) => {
      const frame = plot.getBoundingClientRect();
      const boxes = (selector) =>
        [...plot.querySelectorAll(selector)]
          .map((part) => ({
            ...part.getBoundingClientRect().toJSON(),
            text: part.textContent || part.getAttribute('class'),
          }))
          .filter(({ width }) => width > 0);
      const isOutside = (box) =>
        box.left < frame.left - 1 ||
        box.right > frame.right + 1 ||
        box.top < frame.top - 1 ||
        box.bottom > frame.bottom + 1;
      const touch = (a, b) =>
        a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
      const apart = boxes('.gtitle, .gtitle-subtitle, .annotation-text, .legendtext, .modebar, .nsewdrag');
      return [
        ...boxes('text').flatMap((box) => (isOutside(box) || Math.min(box.height, box.width * 3) < 8 ? box.text : [])),
        ...apart.flatMap((a, index) =>
          apart.slice(0, index).flatMap((b) => (touch(a, b) ? `${a.text} | ${b.text}` : [])),
        ),
      ];
    }),
  );

describe.skipIf(!CHROMIUM)('figures in a browser', async () => {
  const all = CHROMIUM ? await gallery() : {};
  const awkward = [all.referencesAbove, all.referencesBeside, all.board, all.owners, all.lorenz, all.difference];

  it('on a phone they keep their height and names, nothing collides, and a swipe scrolls the page', async () => {
    const { page, errors, heights } = await pageOf(awkward, TOUCH);
    expect(await heightsOf(page)).toEqual(heights);
    expect(await faultsOf(page)).toEqual([]);
    expect(await page.locator('.modebar:visible').count()).toBe(0);
    const labels = (await page.locator('.heatmap-label').allTextContents()).join();
    for (const { name } of BOARD_SQUARES) expect(labels).toContain(name);

    const range = () => page.evaluate(() => document.querySelector('.js-plotly-plot').layout.yaxis.range);
    const before = await range();
    await page.touchscreen.tap(230, 380);
    await expect
      .poll(() => page.locator('.hovertext').allTextContents())
      .toEqual([expect.stringContaining('of games')]);
    const input = await page.context().newCDPSession(page);
    const touchAt = (type, y) =>
      input.send('Input.dispatchTouchEvent', { type, touchPoints: y ? [{ x: 200, y }] : [] });
    await touchAt('touchStart', 400);
    for (let y = 380; y >= 200; y -= 20) await touchAt('touchMove', y);
    await touchAt('touchEnd');
    await page.waitForFunction(() => window.scrollY > 100);
    expect([await range(), errors]).toEqual([before, []]);
  });

  it('on a phone every axis has numbers that differ, keep apart and are whole', async () => {
    const near = [100000.1, 100000.4];
    const rows = (y, options) => seriesChart({ x: ['Ring, first bankruptcy', 'Other'], y }, options);
    const { page } = await pageOf(
      [
        placeAmongCountries({ 'Door table': 0.08, 'Ring, first bankruptcy': 0.95 }).figure,
        placeAmongCountries({ 'Ring, first bankruptcy': 0.499, 'Yard sale': 0.78 }).figure,
        ...[near, [-0.0025, 0.001], [1e-19, 4e-19]].map((y) => rows(y)),
        ...[near, [100, 900], [5, 5]].map((y) => rows(y, { logY: true })),
        seriesChart({ x: near, y: near }, { yLabel: 'Dollars' }),
        ...Object.values(all),
      ],
      TOUCH,
    );
    const axes = await page.locator('.xaxislayer-above, .yaxislayer-above').evaluateAll((layers) =>
      layers.map((layer) =>
        [...layer.querySelectorAll('text')].map((tick) => ({
          text: tick.textContent,
          ...tick.getBoundingClientRect().toJSON(),
        })),
      ),
    );
    expect(axes[0].length).toBeGreaterThan(3);
    expect(axes[2].length).toBeGreaterThan(3);
    for (const ticks of axes.filter((ticks) => ticks.some(({ text }) => /^[−\d]/.test(text)))) {
      const texts = ticks.map(({ text }) => text);
      expect(new Set(texts).size, String(texts)).toBe(Math.max(2, ticks.length));
      const touching = ticks.slice(1).filter((b, index) => {
        const a = ticks[index];
        return a.left < b.right && b.left < a.right && a.top < b.bottom - 2 && b.top < a.bottom - 2;
      });
      expect([...touching, ...ticks.filter(({ left, right }) => left < 15 || right > 375)]).toEqual([]);
    }
  });

  it('their Plotly JSON reads well in plain Plotly', async () => {
    const { page, errors } = await openPage({ viewport: { width: 1100, height: 800 } });
    await page.setContent(HEAD);
    await page.addScriptTag({ path: PLOTLY_SCRIPT });
    await page.evaluate(
      (json) =>
        Promise.all(
          JSON.parse(json).map((figure) =>
            Plotly.newPlot(document.body.appendChild(document.createElement('div')), figure),
          ),
        ),
      JSON.stringify(awkward.map(plotlyJson)),
    );
    expect([await faultsOf(page), errors]).toEqual([[], []]);
  });

  it('they answer to the keyboard, to hovering and to zooming', async () => {
    // In the middle of the first line, the nearest point is the other's.
    const close = seriesChart(
      [
        { name: 'Sparse', x: [0, 10], y: [5, 5] },
        { name: 'Dense', x: [0, 4, 10], y: [5.3, 5.3, 5.3] },
      ],
      { yRange: [0, 10] },
    );
    const { page, errors } = await pageOf([close, all.lorenzSlider, all.measureLines], {
      viewport: { width: 792, height: 700 },
    });
    const plot = (index) => page.locator('.js-plotly-plot').nth(index);
    expect(await faultsOf(page)).toEqual([]);

    const { x, y, width, height } = await plot(0).locator('.nsewdrag').boundingBox();
    for (const [value, name] of [
      [5, 'Sparse'],
      [5.3, 'Dense'],
    ]) {
      await page.mouse.move(x + width * 0.4, y + height * (1 - value / 10));
      await expect.poll(() => page.locator('.hovertext').allTextContents()).toEqual([expect.stringContaining(name)]);
    }

    await page.getByRole('slider', { name: 'Round' }).focus();
    for (const key of ['Home', 'ArrowRight', 'ArrowRight', 'ArrowLeft']) await page.keyboard.press(key);
    await expect.poll(() => plot(1).locator('.slider-label').first().textContent()).toBe('Round 1');
    expect(await page.getByRole('slider').getAttribute('aria-valuetext')).toBe('1');
    expect(await plot(1).evaluate(({ data }) => data[0].y)).toEqual(
      all.lorenzSlider.layout.sliders[0].steps[1].args[0].y[0],
    );

    const ticks = (index) => plot(index).locator('.xtick text').allTextContents();
    const zoom = (index, range) =>
      plot(index).evaluate((div, range) => Plotly.relayout(div, 'xaxis.range', range).then(() => {}), range);
    await zoom(1, [0.5, 0.502]);
    expect(await ticks(1)).toEqual(['50%', '50.05%', '50.1%', '50.15%', '50.2%']);
    const opening = await ticks(2);
    await zoom(2, [Math.log10(22), Math.log10(48)]);
    await expect.poll(() => ticks(2)).toEqual(expect.arrayContaining(['30', '40']));
    await plot(2).locator('[data-title="Reset axes"]').dispatchEvent('click');
    await expect.poll(() => ticks(2)).toEqual(opening);
    expect(errors).toEqual([]);
  });

  it('a log axis of under one decade gets new ticks when zoomed in between two', async () => {
    const { page } = await pageOf([seriesChart({ x: [100, 900], y: [1, 2] }, { logX: true })]);
    const range = [410, 490].map(Math.log10);
    await page
      .locator('.js-plotly-plot')
      .evaluate((div, range) => void Plotly.relayout(div, 'xaxis.range', range), range);
    await expect.poll(() => page.locator('.xtick text').allTextContents()).toContain('460');
  });

  it('saveFigure and saveCsv download', async () => {
    const { page } = await pageOf([]);
    const contents = "import * as lab from 'monopoly-lab'; window.lab = lab;";
    const [{ text }] = buildSync({
      stdin: { contents, resolveDir: join(ROOT, 'test') },
      bundle: true,
      write: false,
    }).outputFiles;
    await page.addScriptTag({ content: text });
    const downloaded = async (save) => {
      const [file] = await Promise.all([page.waitForEvent('download'), page.evaluate(save)]);
      return [file.suggestedFilename(), readFileSync(await file.path())];
    };
    const [name, png] = await downloaded(() =>
      lab.saveFigure(lab.lorenzChart([1, 9]), 'out/curve.png', { width: 900, height: 600 }),
    );
    const { width, height } = await loadImage(png);
    expect([name, width, height]).toEqual(['curve.png', 900, 600]);
    expect(String(await downloaded(() => lab.saveFigure(lab.lorenzChart([1, 9]), 'curve.svg')))).toContain(
      '>Gini 0.400<',
    );
    expect(String(await downloaded(() => lab.saveCsv([{ name: '=Zoë' }], 'rows.csv')))).toBe(
      "rows.csv,\uFEFFname\n'=Zoë\n",
    );
  });
});
