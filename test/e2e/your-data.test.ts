import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { placeAmongGames } from '../../dist/index.js';
import { workbook } from '../data/workbook.js';
import { CHROMIUM } from '../support/browser.js';
import { ROOT } from '../support/command.js';
import { TOUCH, tabTo, yourDataPage } from '../support/your-data-page.js';

describe.skipIf(!CHROMIUM)('the Your data page', () => {
  const open = yourDataPage();

  it('goes by keyboard from a table that reads two ways to downloads, and sends nothing', async () => {
    const { page, errors, requests, see } = await open();
    const { keyboard } = page;
    await tabTo(page, '#pasted');
    await keyboard.insertText('team;wealth\n<img src=x>;1.500\n<img src=x>;2.500\n=1+1;1.000\n=1+1;3.000');
    await see('#problem', '"1.500" on line 2 reads two ways');
    await tabTo(page, '#remedies button:last-child');
    await keyboard.press('Enter');
    // The six gaps between 1,000, 1,500, 2,500 and 3,000 add up to 7,000, over 4 people and a total of 8,000.
    await see('#status:focus', 'the Gini is 0.219');

    await tabTo(page, '#by');
    await keyboard.press('ArrowDown');
    await see('#result p', 'choose it under “Game”');
    await tabTo(page, '#game');
    await keyboard.type('official');
    await tabTo(page, '#played');
    await keyboard.type('15');
    await keyboard.press('Enter');
    await see('caption', 'The percentile is');
    await see('td', '<img src=x>');
    expect(await page.locator('#result img').count()).toBe(0);

    const download = async (selector) => {
      await tabTo(page, selector);
      const [file] = await Promise.all([page.waitForEvent('download'), keyboard.press('Enter')]);
      return readFileSync(await file.path(), 'latin1');
    };
    expect(await download('[aria-label="Download PNG: Lorenz"]')).toMatch(/^.PNG/);
    expect(await download('[aria-label="Download SVG: Among countries"]')).toContain('Slovakia');
    const [{ percentile }] = (await placeAmongGames([1000, 3000], { rounds: 15 })).places;
    expect(await download('#result section:last-child button')).toMatch(
      new RegExp(`'=1\\+1,2,0.25,.*,15,${percentile},`),
    );
    expect([errors, requests]).toEqual([[], []]);
  });

  it('shows how the tail index moves with the count, and draws the tail', async () => {
    const { page, errors, see } = await open();
    // An exponential distribution, which has no Pareto tail.
    const amounts = Array.from({ length: 1000 }, (_, rank) => Math.ceil(-1e4 * Math.log((rank + 0.5) / 1000)));
    await page.fill('#pasted', ['Wealth', ...amounts].join('\n'));
    await see('caption', 'The index does not settle');
    await see('.legendtext', '(does not settle)');
    const counts = page.locator('table', { hasText: 'The top tail' }).locator('tbody tr > :first-child');
    expect([await counts.allTextContents(), errors]).toEqual([['200', '100', '50', '25', '12'], []]);
  });

  it('fits a phone, and takes the example, a file with a slip and a dropped workbook', async () => {
    const { page, errors, requests, see } = await open(TOUCH);
    await page.tap('#example');
    await see('h2', 'In detail');
    await expect.poll(() => page.locator('monopoly-figure[interactive]').count(), { timeout: 30_000 }).toBe(4);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
    await page.tap('#more summary');
    await page.tap('#trading');
    await see('#verdict', 'by house rules (trading: off)');
    await page.selectOption('#of', 'income');
    await see('caption', 'World Bank');

    await page.setInputFiles('#file', join(ROOT, 'test/data/tables/typo.csv'));
    await see('#problem', 'Line 3: "32O"');
    expect(await page.textContent('#result')).toBe('');
    await page.tap('#remedies button');
    await see('#result li', 'Left out 1 row as asked');

    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], 'class.xlsx'));
        return transfer;
      },
      [...workbook({ Sheet: [['wealth'], [100], [300]] })],
    );
    await page.dispatchEvent('h1', 'drop', { dataTransfer });
    await see('#status', 'Across 2 rows the Gini is 0.250');
    expect([errors, requests]).toEqual([[], []]);
  });

  const YARD_SALE = '?game=exchange&exchangeRule=yard-sale&stake=0.2&rounds=10';
  const CLASS = Array.from({ length: 28 }, (_, place) => 12 + 6.5 * place);

  it('sets a table among games with the rules of its link, as the library does', async () => {
    const { page, errors, requests, see } = await open({}, YARD_SALE);
    await page.fill('#pasted', CLASS.join('\n'));
    await see('#verdict', '(exchange rule: yard-sale, stake: 0.2), with 28 players and 10 rounds');
    const base = { game: 'exchange', exchangeRule: 'yard-sale' };
    expect(await page.textContent('#verdict')).toBe((await placeAmongGames(CLASS, { rounds: 10, base })).verdict);

    await page.press('#stake-slider', 'ArrowRight');
    await see('#verdict', 'stake: 0.25');
    await page.selectOption('#exchangeRule', 'random-split');
    await see('#verdict', '(exchange rule: random-split, saving: 0)');
    expect([errors, requests]).toEqual([[], []]);
  });

  it('puts an error by its field, and seats no human', async () => {
    const { page, see } = await open({}, YARD_SALE);
    await page.fill('#pasted', '10\n20\n30');
    await page.fill('#played', 'ten');
    await see('#played-error', 'Rounds played must be a whole number');
    await page.fill('#played', '10');
    await page.click('#more summary');
    await page.fill('#startingCash', '-1');
    await page.keyboard.press('Enter');
    await see('#startingCash-error', 'Starting cash must be an amount from 0 to a trillion');
    expect([await page.textContent('#played-error'), await page.locator('#verdict').count()]).toEqual(['', 0]);

    await page.selectOption('#game', 'official');
    expect(await page.locator('#strategies option').allTextContents()).not.toContain('human');
    await page.selectOption('#strategies', 'eager');
    await see('#verdict', 'played by eager bots');
    await page.fill('#pasted', CLASS.join('\n'));
    await see('#by-error', 'group them by table');
  });

  it.each([
    ['?rounds=10', /^$/],
    ['?exchangeRule=yard-sale&rounds=10', /could not be used: "exchangeRule"/],
    ['?game=exchange&exchangeRule=yardsale&rounds=10', /not used. Exchange rule must be .*"yardsale"/],
    ['?game=official&strategies=human&rounds=10', /not used. Strategies must name one kind of bot/],
    ['?game=chess&rounds=10', /not used. Game must be/],
  ])('simulates nothing for the link %s', async (query, note) => {
    const { page, see } = await open({}, query);
    await page.fill('#pasted', '10\n20\n30');
    await see('#result p', 'choose it under “Game”');
    expect(await page.textContent('#link-note')).toMatch(note);
  });

  it('shows progress on a large table, and stops', async () => {
    const { page, see } = await open();
    const buffer = Buffer.from(Array.from({ length: 100_000 }, (_, row) => 2 * row).join('\n'));
    await page.setInputFiles('#file', { name: 'large.csv', mimeType: 'text/csv', buffer });
    await page.waitForFunction(() => document.querySelector('progress').value > 0);
    await page.click('#stop');
    await see('#status', 'Stopped');
    expect(await page.isHidden('#working')).toBe(true);
  });
});
