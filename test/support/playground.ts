import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect } from 'vitest';
import { play } from '../../dist/game/play.js';
import { deployment, listen } from '../../dist/http/server.js';
import { writeSite } from '../../dist/site/write-site.js';
import { launchBrowser, openPage } from './browser.ts';

export const TOUCH = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const PATIENT = { timeout: 60_000 };

export const settled = (page) => page.locator('#result[aria-busy=false]').waitFor({ state: 'attached' });
export const status = (page) => page.locator('#status').textContent();
export const search = (page) => new URL(page.url()).search;
export const focused = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.textContent);

/** The traces that Plotly has drawn in one of the three charts. */
export const traces = (page, chart) =>
  page.evaluate((id) => document.querySelector(`#${id}-chart > div`).data?.map(({ x, y }) => ({ x, y })) ?? [], chart);

export async function expectBars(page, wealth) {
  const heights = async () => (await traces(page, 'wealth'))[0]?.y.filter((_, corner) => corner % 4 === 2);
  await expect.poll(heights, PATIENT).toEqual(wealth);
}

export const expectGame = (page, spec) =>
  expectBars(
    page,
    play(spec).players.map(({ wealth }) => wealth),
  );

/** A site with its endpoint, and a browser, for the tests of one `describe`. */
export function sharedSite() {
  const site = {};
  beforeAll(async () => {
    site.folder = mkdtempSync(join(tmpdir(), 'monopoly-test-'));
    await writeSite(site.folder, []);
    site.server = await listen(deployment(site.folder), 0);
    site.browser = await launchBrowser();
  });
  afterAll(async () => {
    await site.browser?.close();
    await site.server?.close();
    rmSync(site.folder, { recursive: true, force: true });
  });

  /** Plotly takes seconds to load, so only the tests that look at its drawing get it. */
  site.open = async (query = '', { withPlotly = false, waits = true, ...options } = {}) => {
    const opened = await openPage({ viewport: { width: 1280, height: 720 }, ...options }, site.browser);
    opened.page.setDefaultTimeout(120_000);
    if (!withPlotly)
      await opened.page.route(/assets\/plotly/, (route) => route.fulfill({ contentType: 'text/javascript' }));
    await opened.page.goto(`${site.server.url}/playground.html${query}`);
    if (waits) await settled(opened.page);
    return opened;
  };
  return site;
}
