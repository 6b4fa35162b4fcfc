import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { writeSite } from '../../dist/site/write-site.js';
import { median } from './timing.js';

const GAMES = {
  'to the first bankruptcy': '',
  'for 1,000 rounds': '&onBankruptcy=continue&maxRounds=1000',
  'for 10,000 rounds': '&onBankruptcy=continue&maxRounds=10000',
};

/** In the page: from a slider's move to the frame after the last of the three charts has changed, in milliseconds. */
async function timeMove(direction) {
  const changed = ['wealth', 'lorenz', 'gini'].map(
    (name) =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => resolve(observer.disconnect()));
        observer.observe(document.getElementById(`${name}-chart`), { subtree: true, attributeFilter: ['d'] });
      }),
  );
  const slider = document.getElementById('players-slider');
  const start = performance.now();
  slider.valueAsNumber += direction;
  slider.dispatchEvent(new Event('input', { bubbles: true }));
  await Promise.all(changed);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

/** In the page: how many different Lorenz curves a second are painted while it plays. */
async function countFrames() {
  const curve = () => [...document.querySelectorAll('#lorenz-chart .js-line')].at(-1).getAttribute('d');
  document.querySelector('.transport button').click();
  let [frames, before] = [0, curve()];
  const start = performance.now();
  while (performance.now() - start < 2000) {
    await new Promise(requestAnimationFrame);
    if (curve() !== before) frames++;
    before = curve();
  }
  return (frames * 1000) / (performance.now() - start);
}

/** The playground in Chromium at 1280×720, with 200 players on the ring. */
export async function benchPlayground() {
  const executablePath = spawnSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).stdout.trim();
  if (!executablePath) return [{ name: 'The playground', value: 'skipped: chromium is not on PATH' }];
  const folder = mkdtempSync(join(tmpdir(), 'monopoly-bench-'));
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  try {
    await writeSite(folder, []);
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    const rested = () =>
      page
        .getByText('the middle 95%')
        .waitFor()
        .then(() => page.waitForTimeout(500));
    const rows = [];
    for (const [length, rules] of Object.entries(GAMES)) {
      await page.goto(`${pathToFileURL(join(folder, 'playground.html'))}?players=200${rules}`);
      await page.locator('#gini-chart .js-line').first().waitFor({ state: 'attached' });
      const times = [];
      for (let move = 0; move < 14; move++) {
        await rested();
        const time = await page.evaluate(timeMove, move % 2 === 0 ? -1 : 1);
        if (move % 2 === 1) times.push(time);
      }
      const name = `Moving Players from 150 to 200, in a game played ${length}`;
      rows.push({ name, value: `${median(times).toFixed(0)} ms`, target: 'at most 100 ms', met: median(times) <= 100 });
    }
    await rested();
    // From here on, the rounds pass faster than any screen could show them.
    await page.locator('#round').fill('140');
    const rate = await page.evaluate(countFrames);
    return [
      ...rows,
      { name: 'Play', value: `${rate.toFixed(0)} frames a second`, target: 'at least 20', met: rate >= 20 },
    ];
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
