import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll } from 'vitest';
import { writeSite } from '../../dist/site/write-site.js';
import { openPage } from './browser.js';

export const TOUCH = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

/** Writes the site for the tests around it, and returns a way to open its Your data page from the disk. */
export function yourDataPage() {
  let folder = '';
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'monopoly-site-'));
    await writeSite(folder, []);
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  return async (options, query = '') => {
    const opened = await openPage(options);
    await opened.page.goto(pathToFileURL(join(folder, 'your-data.html')).href + query);
    opened.requests.length = 0;
    const see = (selector, text) => opened.page.locator(selector, { hasText: text }).first().waitFor();
    const named = (name) => opened.page.getByRole('button', { name });
    return { ...opened, see, named };
  };
}

export async function tabTo(page, selector) {
  for (let presses = 0; presses < 60; presses++) {
    if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`The Tab key never reached ${selector}`);
}
