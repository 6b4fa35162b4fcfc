import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { play } from '../../dist/game/play.js';
import { SPEC_FIELDS } from '../../dist/http/fields.js';
import { deployment, listen } from '../../dist/http/server.js';
import { writeSite } from '../../dist/site/write-site.js';
import { CHROMIUM, openPage, PHONE } from '../support/browser.ts';

const settled = (page) => page.locator('#result[aria-busy=false]').waitFor({ state: 'attached' });
const status = (page) => page.getByRole('status').textContent();
const search = (page) => new URL(page.url()).search;
const focused = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.textContent);
const balances = (spec) => play(spec).players.map(({ balance }) => balance);

async function submit(page, name = 'Play') {
  await page.getByRole('button', { name, exact: true }).click();
  await settled(page);
}

/** The heights of the first chart's bars, once Plotly has drawn every chart. */
async function bars(page) {
  await page.waitForFunction(() => !document.querySelector('monopoly-figure:not([interactive])'));
  return page.evaluate(() => document.querySelector('.js-plotly-plot').data.find(({ type }) => type === 'bar').y);
}

describe.skipIf(!CHROMIUM)('the playground', () => {
  let folder = '';
  let server = null;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'monopoly-test-'));
    await writeSite(folder, []);
    server = await listen(deployment(folder), 0);
  });

  afterAll(async () => {
    await server?.close();
    rmSync(folder, { recursive: true, force: true });
  });

  async function open(query = '', options = {}) {
    const opened = await openPage(options);
    await opened.page.goto(`${server.url}/playground.html${query}`);
    await settled(opened.page);
    return opened;
  }

  it("opens on the exercise's first sample run, with three described charts and no outside request", async () => {
    const { page, errors, requests } = await open();
    expect(await bars(page)).toEqual([67, 95, 204, 244, 102, 228, 0, 72, 33, 0, 54, 27, 76, 18, 280]);
    expect(await status(page)).toContain('round 5. Player 14 ends richest, with 280 dollars.');
    for (const name of [/Wealth by player/, /Lorenz curve/, /round by round/]) {
      expect(await page.getByRole('figure', { name }).count()).toBe(1);
    }
    const table = await page.getByRole('link', { name: 'Every player, as text' }).evaluate((link) => link.href);
    expect(await (await fetch(table)).text()).toContain('max/average = 2.800000');
    expect(errors).toEqual([]);
    expect(requests.filter((address) => !address.startsWith(server.url))).toEqual([]);
  });

  it('has a labelled field for every key of the schema', async () => {
    const { page } = await open();
    const labelled = () =>
      page.$$eval('form :is(input, select)', (all) => all.map((one) => one.labels[0].htmlFor).sort());
    expect(await labelled()).toEqual(Object.keys(SPEC_FIELDS.ring).sort());
    expect(await page.locator('#players-note').textContent()).toContain('1 to 10,000');
    await page.locator('#game').selectOption('board');
    const { strategies, choices, ...plain } = SPEC_FIELDS.board;
    expect(await labelled()).toEqual([...Object.keys(plain), 'seat-0', 'seat-1', 'seat-2', 'seat-3'].sort());
  });

  it('works by keyboard alone, and its address replays the game', async () => {
    const { page } = await open();
    const tabTo = async (target) => {
      for (let presses = 0; presses < 20 && (await focused(page)) !== target; presses++)
        await page.keyboard.press('Tab');
      expect(await focused(page)).toBe(target);
    };
    for (const [field, keys] of Object.entries({ players: '4', onBankruptcy: 'd', seed: 'a&b c' })) {
      await tabTo(field);
      await page.keyboard.type(keys);
    }
    await tabTo('More rules');
    await page.keyboard.press('Enter');
    await tabTo('basicIncome');
    await page.keyboard.type('3');
    await page.keyboard.press('Enter');
    await settled(page);

    const expected = balances({ players: 4, onBankruptcy: 'debt', basicIncome: 3, seed: 'a&b c' });
    expect(await bars(page)).toEqual(expected);
    expect(await focused(page)).toBe('basicIncome');
    await page.reload();
    await settled(page);
    expect(await bars(page)).toEqual(expected);
    expect(await page.locator('#seed').inputValue()).toBe('a&b c');
    expect(await page.locator('#basicIncome').isVisible()).toBe(true);
  });

  it('goes back and forward through games', async () => {
    const { page } = await open('?m=3&fbclid=x');
    await submit(page, 'Play with a new seed');
    const seed = await page.locator('#seed').inputValue();
    expect(search(page)).toBe(`?players=3&seed=${seed}`);
    await submit(page);
    for (const [step, shown] of Object.entries({ goBack: '12345', goForward: seed })) {
      await page[step]();
      await page.getByRole('status').getByText(`seed ${shown},`).waitFor();
      expect(await page.locator('#seed').inputValue()).toBe(shown);
      expect(await page.locator('#players').inputValue()).toBe('3');
    }
  });

  it('shows an error beside its field, gives it the focus, and clears it', async () => {
    const { page } = await open();
    await page.locator('#players').fill('12abc');
    await submit(page);
    const field = page.locator('[aria-invalid=true]');
    expect([await field.inputValue(), await focused(page)]).toEqual(['12abc', 'players']);
    expect(await page.locator(`#${await field.getAttribute('aria-describedby')}`).textContent()).toContain(
      'got "12abc"',
    );
    expect(await page.locator('monopoly-figure').count()).toBe(0);
    await field.fill('12');
    await submit(page);
    expect([await field.count(), (await bars(page)).length]).toEqual([0, 12]);
  });

  it.each([
    ['?landTax=2', '#landTax-note', 'from 0 to 1, got 2'],
    ['?turnOrder=sideways', '#turnOrder-note', 'got "sideways"'],
    ['?players=1&maxRounds=1e12', '#maxRounds-note', 'still running'],
    ['?playrs=3', '[role=alert]', '"playrs" is not an option'],
  ])('explains the bad address %s', async (query, place, words) => {
    const { page } = await open(query);
    expect(await page.locator(`${place}:visible`).textContent()).toContain(words);
  });

  it('never lets a slow answer replace a newer one', async () => {
    const { page } = await open();
    const held = [];
    await page.route(/api\/game.*seed=slow/, (route) => void held.push(route));
    await page.locator('#seed').fill('slow');
    await page.keyboard.press('Enter');
    await expect.poll(() => held.length, { timeout: 30_000 }).toBe(1);
    await page.locator('#seed').fill('quick');
    await submit(page);
    await held[0].fulfill({ json: play({ seed: 'slow' }) });
    await page.evaluate(() => fetch('api/game'));
    expect(await status(page)).toContain('seed quick');
    expect(await bars(page)).toEqual(balances({ seed: 'quick' }));
    expect(await page.locator('#problem').textContent()).toBe('');
  });

  it('says so when the endpoint is missing or out of reach', async () => {
    const { page } = await open();
    for (const fail of [(route) => route.abort(), (route) => route.fulfill({ status: 404, body: 'Not found' })]) {
      await page.route(/api\/game/, fail, { times: 1 });
      await submit(page);
      expect(await page.getByRole('alert').textContent()).toContain('did not answer');
    }
  });

  it('still shows a game whose history is too large', async () => {
    const { page } = await open('?players=1000&onBankruptcy=continue&maxRounds=3000');
    expect(await page.locator('monopoly-figure').count()).toBe(2);
    expect(await page.locator('#result').textContent()).toContain('too much history');
  });

  it('shows a game with no wealth to measure, and the count that a list implies', async () => {
    const { page, errors } = await open('?startingCash=0,0,0&salary=0');
    expect(await bars(page)).toEqual([0, 0, 0]);
    expect(await page.locator('dd').first().textContent()).toBe('undefined');
    expect(await page.locator('#players').inputValue()).toBe('3');
    expect(errors).toEqual([]);
  });

  it('seats a human at the board game', async () => {
    const { page } = await open('?game=board&seed=demo');
    await page.locator('#players').fill('2');
    await page.getByRole('combobox', { name: 'Player 0' }).selectOption('human');
    await submit(page);
    expect(await page.locator('#question').textContent()).toMatch(/^Player 0, you have 1,\d\d\d dollars\. Buy /);
    expect(await focused(page)).toBe('Buy');
    await page.keyboard.press('Enter');
    await settled(page);
    expect(search(page)).toBe('?game=board&players=2&seed=demo&strategies=human,buyer&choices=buy');
    const spec = { game: 'board', strategies: ['human', 'buyer'], seed: 'demo', choices: ['buy'] };
    expect(await bars(page)).toEqual(balances(spec));
  });

  it('keeps a seed as text, and fits a phone', async () => {
    const seed = `<a href="x">b</a></script><img src=x>${'w'.repeat(80)}`;
    const { page, errors } = await open(`?${new URLSearchParams({ seed, basicIncome: 1 })}`, { viewport: PHONE });
    await bars(page);
    expect(await status(page)).toContain(seed);
    expect(await page.locator('main img, main a[href=x], svg.main-svg a').count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
    await submit(page);
    expect((await page.getByRole('status').boundingBox()).y).toBeLessThan(PHONE.height / 2);
    expect(errors).toEqual([]);
  });

  it('says how to start the server when opened as a file', async () => {
    const { page, errors } = await openPage();
    await page.goto(pathToFileURL(join(folder, 'playground.html')).href);
    expect(await page.getByText('npm run serve').isVisible()).toBe(true);
    expect(await page.locator('form').isVisible()).toBe(false);
    expect(errors).toEqual([]);
  });
});
