import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { play } from '../../dist/game/play.js';
import { SPEC_FIELDS } from '../../dist/http/fields.js';
import { deployment, listen } from '../../dist/http/server.js';
import { BUILT_IN } from '../../dist/models/lookup.js';
import { writeSite } from '../../dist/site/write-site.js';
import { CHROMIUM, launchBrowser, openPage } from '../support/browser.ts';

const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

const settled = (page) => page.locator('#result[aria-busy=false]').waitFor({ state: 'attached' });
const status = (page) => page.getByRole('status').textContent();
const errorOf = (page) => page.locator('#rules .error:not(:empty)').textContent();
const search = (page) => new URL(page.url()).search;
const focused = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.textContent);
const balances = (spec) => play(spec).players.map(({ balance }) => expect.closeTo(balance, 1));

async function submit(page, name = 'Play') {
  await page.getByRole('button', { name, exact: true }).click();
  await settled(page);
}

/** The heights of the first chart's bars, in the figure that the page gives Plotly. */
async function bars(page) {
  const { data } = JSON.parse(await page.locator('monopoly-figure script').first().textContent());
  return data.find(({ type }) => type === 'bar').y;
}

const drawn = (page) => page.waitForFunction(() => !document.querySelector('monopoly-figure:not([interactive])'));

describe.skipIf(!CHROMIUM)('the playground', () => {
  let folder = '';
  let server = null;
  let browser = null;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'monopoly-test-'));
    await writeSite(folder, []);
    server = await listen(deployment(folder), 0);
    browser = await launchBrowser();
  });

  afterAll(async () => {
    await browser?.close();
    await server?.close();
    rmSync(folder, { recursive: true, force: true });
  });

  /** Plotly takes seconds to load, so only the tests that look at its drawing get it. */
  async function open(query = '', { withPlotly = false, ...options } = {}) {
    const opened = await openPage(options, browser);
    opened.page.setDefaultTimeout(120_000);
    if (!withPlotly)
      await opened.page.route(/assets\/plotly/, (route) => route.fulfill({ contentType: 'text/javascript' }));
    await opened.page.goto(`${server.url}/playground.html${query}`);
    await settled(opened.page);
    return opened;
  }

  it("opens on the exercise's first sample run, with three described charts and no outside request", async () => {
    const { page, errors, requests } = await open('', { withPlotly: true });
    await drawn(page);
    const heights = await page.evaluate(() => document.querySelector('.js-plotly-plot').data[0].y);
    expect(heights).toEqual([67, 95, 204, 244, 102, 228, 0, 72, 33, 0, 54, 27, 76, 18, 280]);
    expect(await status(page)).toContain('round 5. Player 14 ends richest, with 280 dollars.');
    expect(await status(page)).toMatch(/Player (6|9) went bankrupt\.$/);
    for (const name of [/Wealth by player/, /Lorenz curve/, /round by round/]) {
      expect(await page.getByRole('figure', { name }).count()).toBe(1);
    }
    const table = await page.getByRole('link', { name: 'Every player, as text' }).evaluate((link) => link.href);
    expect(await (await fetch(table)).text()).toContain('max/average = 2.800000');
    expect(errors).toEqual([]);
    expect(requests.filter((address) => !address.startsWith(server.url))).toEqual([]);
  });

  it('has a labelled and explained field for every key of every game', async () => {
    const { page } = await open();
    expect(await page.locator('#players-note').textContent()).toContain('1 to 10,000');
    for (const { name, about, bots = {} } of BUILT_IN) {
      await page.locator('#game').selectOption(name);
      const { strategies, choices, ...plain } = SPEC_FIELDS[name];
      const fields = await page.$$eval('.field > label', (all) =>
        all.map(({ control }) => [control.id, document.getElementById(`${control.id}-note`).textContent]),
      );
      expect(fields.map(([key]) => key).sort()).toEqual(Object.keys(plain).sort());
      expect(fields.filter(([, note]) => note.length < 20)).toEqual([]);
      const text = await page.locator('#rules').textContent();
      for (const line of [about, ...Object.values(bots).map((bot) => bot.about)]) expect(text).toContain(line);
    }
  });

  it('plays what the form shows, however the numbers are written', async () => {
    const { page } = await open('?maxRounds=3&basicIncome=1');
    const typed = { startingCash: '1,500', salary: '0,5', landTax: '50%', seed: ' demo ' };
    for (const [key, text] of Object.entries(typed)) await page.locator(`#${key}`).fill(text);
    await submit(page);
    const spec = { maxRounds: 3, basicIncome: 1, startingCash: 1500, salary: 0.5, landTax: 0.5, seed: 'demo' };
    expect(await bars(page)).toEqual(balances(spec));
    expect(await page.locator('#players').inputValue()).toBe('15');

    await page.getByLabel('Starting cash (dollars): one for each player').check();
    await page.locator('#startingCash-list').fill('1,500\n20');
    await page.getByLabel('Rents: one for each square').check();
    await page.locator('#rents-list').fill('10');
    await submit(page);
    expect(await errorOf(page)).toBe('Starting cash must have one entry for each of the 15 players, got 2.');
    await page.locator('#players').fill('2');
    await submit(page);
    expect(await errorOf(page)).toBe('Rents must have one entry for each of the 100 properties, got 1.');
    await page.getByLabel('Rents: one for each square').uncheck();
    await submit(page);
    expect(await bars(page)).toEqual(balances({ ...spec, startingCash: [1500, 20] }));
  });

  it('keeps the other choices when Players is refused, or the game changes', async () => {
    const { page } = await open('?players=3&landTax=0.5&turnOrder=snake');
    await page.locator('#game').selectOption('official');
    await page.locator('#seat-2').selectOption('eager');
    await page.locator('#players').fill('1.000');
    await submit(page);
    expect(await errorOf(page)).toMatch(/^Players must be .* from 2 to 8, got "1.000". A point/);
    await page.locator('#players').fill('3');
    await submit(page);
    expect(search(page)).toBe('?game=official&players=3&strategies=trader,trader,eager&landTax=0.5');
    await page.locator('#game').selectOption('ring');
    await submit(page);
    expect(search(page)).toBe('?players=3&turnOrder=snake&landTax=0.5');
  });

  it('plays a link with keys that it does not know, and names them', async () => {
    const { page } = await open('?game=exchange&players=4&maxRounds=9&ref=x&landTax=1');
    expect(await page.locator('#ignored').textContent()).toContain('ignores: "ref", "landTax"');
    expect(await bars(page)).toEqual(balances({ game: 'exchange', players: 4, maxRounds: 9 }));
  });

  it('works by keyboard alone, and its address replays the game', async () => {
    const { page } = await open();
    const tabTo = async (target) => {
      for (let presses = 0; presses < 30 && (await focused(page)) !== target; presses++)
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
    expect(await field.getAttribute('aria-describedby')).toContain('players-error');
    expect(await errorOf(page)).toContain('got "12abc"');
    await field.fill('12');
    await submit(page);
    expect([await field.count(), (await bars(page)).length]).toEqual([0, 12]);
  });

  it.each([
    ['?landTax=2', '#landTax-error', 'Land tax must be a share from 0 to 1, got 2'],
    ['?turnOrder=sideways', '#turnOrder-error', 'got "sideways"'],
    ['?players=1.000', '#players-error', 'A point'],
    ['?game=chess', '#game-error', 'got "chess"'],
  ])('explains the bad address %s', async (query, place, words) => {
    const { page } = await open(query);
    expect(await page.locator(`${place}:visible`).textContent()).toContain(words);
  });

  it("puts the endpoint's refusal in the form's words", async () => {
    // Fetched first, since a busy machine could take longer over it than the page waits.
    const refusal = await (await fetch(`${server.url}/api/game?players=1&maxRounds=1e12`)).json();
    const { page } = await open();
    await page.route(/api\/game/, (route) => route.fulfill({ status: 422, json: refusal }));
    await submit(page);
    expect(await errorOf(page)).toContain('Lower the round limit or players');
  });

  it('plays many games in the browser as the library does, and can stop', async () => {
    const { page, errors, requests } = await open('?players=4&properties=20&seed=many');
    const asked = requests.length;
    await page.getByRole('button', { name: 'Play many games' }).click();
    const spec = { players: 4, properties: 20 };
    const { gini } = play({ ...spec, seed: 'many' }).measures;
    const others = Array.from({ length: 1000 }, (_, game) => play({ ...spec, seed: `many:${game}` }).measures.gini);
    const [, count] = /higher than in (\d+) of the 1,000 games/.exec(
      await page.locator('#many-result > p').first().textContent(),
    );
    expect(Number(count)).toBe(others.filter((other) => other < gini - 1e-9).length);
    expect(await page.locator('#many-result').textContent()).toMatch(
      /Gini coefficient across games.*At [\d,]+ rounds/s,
    );
    expect(requests.slice(asked)).toEqual([]);

    await page.locator('#game').selectOption('exchange');
    await page.locator('#maxRounds').fill('5000');
    await submit(page);
    await page.getByLabel('How many games').selectOption('10000');
    await page.getByRole('button', { name: 'Play many games' }).click();
    await page.getByText(/of 10,000 games/).waitFor();
    await page.getByRole('button', { name: 'Stop' }).click();
    await page.getByText('Stopped.').waitFor();
    expect(errors).toEqual([]);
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

  it("keeps a human's game when the endpoint is out of reach, missing or hung, and goes on with it", async () => {
    const { page } = await open('?game=board&strategies=human,buyer&seed=demo');
    const asked = await page.locator('#question').textContent();
    await page.clock.install();
    const failures = [
      (route) => route.abort(),
      (route) => route.fulfill({ status: 404, body: 'Not found' }),
      () => page.clock.fastForward(15_000),
    ];
    for (const [index, fail] of failures.entries()) {
      await page.route(/api\/game/, fail, { times: 1 });
      await submit(page, index === 0 ? 'Buy' : 'Try again');
      expect(await page.getByRole('alert').textContent()).toContain('did not answer');
      expect(await page.locator('#question').textContent()).toBe(asked);
    }
    await submit(page, 'Try again');
    expect(search(page)).toMatch(/&choices=buy$/);
  });

  it('takes a double click, or a held key, for one answer', async () => {
    const { page } = await open('?game=board&strategies=human,miser&seed=demo');
    const buy = page.getByRole('button', { name: 'Buy', exact: true });
    await buy.click();
    await settled(page);
    await buy.hover({ force: true });
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await settled(page);
    expect(search(page)).toMatch(/&choices=buy$/);

    await page.locator('.question button:not([aria-disabled])').first().focus();
    for (let repeats = 0; repeats < 3; repeats++) {
      await page.keyboard.down('Enter');
      await settled(page);
    }
    expect(search(page)).toMatch(/&choices=buy,\w+$/);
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
    expect(await page.locator('#measures-note').textContent()).toContain('not above zero');
    expect(await page.locator('dt').allTextContents()).not.toContainEqual(expect.stringContaining('10%'));
    expect(await status(page)).toContain('Players 0, 1 and 2 tie for richest, with 0 dollars each.');
    expect(await page.locator('#players').inputValue()).toBe('3');
    expect(errors).toEqual([]);
  });

  it('says why a Gini is above 1', async () => {
    const { page } = await open('?onBankruptcy=debt&salary=0&maxRounds=100');
    expect(Number(await page.locator('dd').first().textContent())).toBeGreaterThan(1);
    expect(await page.locator('#measures-note').textContent()).toContain('Debts count as negative wealth');
  });

  it('lets a human bid, trade and build in the official game, on a touch screen', async () => {
    const start = { players: [{ cash: 2000 }, { cash: 900 }], deeds: [{ square: 1, owner: 1 }] };
    const spec = { game: 'official', strategies: ['human', 'human'], start, rolls: [[1, 2]] };
    const query = `?game=official&strategies=human&start=${JSON.stringify(start)}&rolls=[[1,2]]`;
    const { page, errors } = await open(query, PHONE);
    const tap = async (name) => {
      // Two quick taps on one spot are a double tap, which gives only one answer.
      await page.waitForTimeout(500);
      await page.getByRole('button', { name }).tap();
      await settled(page);
    };
    await tap('Decline');
    await page.getByLabel('Another amount').fill('2,500');
    await tap('Bid this amount');
    expect(await page.locator('.deal .error').textContent()).toContain('from 0 to 2,000, got "2,500"');
    await page.getByLabel('Another amount').fill('1,100');
    await tap('Bid this amount');
    await tap('Make no bid');
    await page.getByText('Offer a trade').tap();
    await tap('Make the offer');
    expect(await page.getByRole('alert').textContent()).toMatch(/^That is not allowed: /);
    await page.getByLabel('Mediterranean Avenue').tap();
    await page.getByLabel('Cash you give').fill('$300');
    await tap('Make the offer');
    await tap('Accept');
    await page.getByText('Build (2)').tap();
    await tap('Build on Baltic Avenue');
    expect(await page.locator('.holdings li').first().textContent()).toMatch(
      /1,649 dollars.*Baltic Avenue \(brown, 1 house/,
    );
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    const choices = JSON.parse(new URL(page.url()).searchParams.get('choices'));
    expect(await bars(page)).toEqual(balances({ ...spec, choices }));
    expect(errors).toEqual([expect.stringContaining('status of 400')]);
  });

  it('goes on with a game that has outgrown an address, and replays it', async () => {
    const spec = { game: 'official', basicIncome: 1e6, maxRounds: 400 };
    const idle = (_, choices) => choices.at(-1);
    const choices = play({ ...spec, strategies: [idle, 'patient'] }).spec.choices.slice(0, -2);
    const query = new URLSearchParams({ ...spec, strategies: 'human,patient', choices: JSON.stringify(choices) });
    expect(String(query).length).toBeGreaterThan(14 * 1024);
    const { page, requests } = await open(`#${query}`);
    await page.locator('.question > .actions button').last().click();
    await settled(page);
    await page.reload();
    await settled(page);
    const kept = new URLSearchParams(new URL(page.url()).hash.slice(1));
    expect(JSON.parse(kept.get('choices'))).toHaveLength(choices.length + 1);
    expect(await status(page)).toContain('waiting in round');
    expect(requests.filter((address) => address.length > 200)).toEqual([]);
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
    expect(search(page)).toBe('?game=board&players=2&strategies=human,buyer&seed=demo&choices=buy');
    const spec = { game: 'board', strategies: ['human', 'buyer'], seed: 'demo', choices: ['buy'] };
    expect(await bars(page)).toEqual(balances(spec));
  });

  it('keeps a seed as text, and fits a phone', async () => {
    const seed = `<a href="x">b</a></script><img src=x>${'w'.repeat(80)}`;
    const { page, errors } = await open(`?${new URLSearchParams({ seed, basicIncome: 1 })}`, {
      ...PHONE,
      withPlotly: true,
    });
    await drawn(page);
    expect(await page.locator('.modebar-btn:visible').count()).toBe(0);
    expect(await status(page)).toContain(seed);
    expect(await page.locator('main img, main a[href=x], svg.main-svg a').count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await submit(page);
    expect((await page.getByRole('status').boundingBox()).y).toBeLessThan(PHONE.viewport.height / 2);
    expect(errors).toEqual([]);
  });

  it('says how to start the server when opened as a file', async () => {
    const { page, errors } = await openPage({}, browser);
    await page.goto(pathToFileURL(join(folder, 'playground.html')).href);
    expect(await page.getByText('npm run serve').isVisible()).toBe(true);
    expect(await page.locator('#rules').isVisible()).toBe(false);
    expect(errors).toEqual([]);
  });
});
