import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { onTestFinished } from 'vitest';

export const PHONE = { width: 375, height: 720 };

/** The full path of the first of these programs that is on PATH, or undefined. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Undefined where there is no Chromium: `describe.skipIf(!CHROMIUM)`. */
export const CHROMIUM = findProgram('chromium', 'chromium-browser', 'google-chrome');

export function launchBrowser(flags = []) {
  return chromium.launch({ executablePath: CHROMIUM, args: ['--disable-gpu', '--disable-quic', ...flags] });
}

/** A page in `shared` or a browser of its own, closed when the test ends. `options` are Playwright's for a context. */
export async function openPage(options = {}, shared = undefined) {
  const browser = shared ?? (await launchBrowser());
  const page = await browser.newPage(options);
  onTestFinished(() => (shared ? page : browser).close());
  return watch(page);
}

/** `errors` gathers what scripts throw or log as errors, and `requests` every address that is asked for. */
export function watch(page, errors = []) {
  const requests = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('request', (request) => /^(data|blob):/.test(request.url()) || requests.push(request.url()));
  return { page, errors, requests };
}
