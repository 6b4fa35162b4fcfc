import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { play } from '../../dist/game/play.js';
import { deployment, listen } from '../../dist/http/server.js';
import { writeSite } from '../../dist/site/write-site.js';
import { CHROMIUM, launchBrowser, openPage } from '../support/browser.ts';

const DESKTOP = { viewport: { width: 1280, height: 720 } };
const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

const settled = (page) => page.locator('#result[aria-busy=false]').waitFor({ state: 'attached' });
const choicesIn = (page) => new URL(page.url()).searchParams.get('choices');
const focused = (page) => page.evaluate(() => document.activeElement.textContent);
const textOf = (page, selector) => page.locator(`.game-table ${selector}`).first().textContent();
const owned = (owner, squares, more = {}) => squares.map((square) => ({ square, owner, ...more }));

function official(strategies, start, rolls, more = '') {
  return `?game=official&strategies=${strategies}&start=${JSON.stringify(start)}&rolls=${JSON.stringify(rolls)}${more}`;
}

async function press(page, key) {
  await page.keyboard.press(key);
  await settled(page);
}

describe.skipIf(!CHROMIUM)("the playground's table", () => {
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

  /** Plotly takes seconds to load, and the table does not use it. */
  async function open(query, options = DESKTOP) {
    const opened = await openPage(options, browser);
    opened.page.setDefaultTimeout(120_000);
    await opened.page.route(/assets\/plotly/, (route) => route.fulfill({ contentType: 'text/javascript' }));
    await opened.page.goto(`${server.url}/playground.html${query}`);
    await settled(opened.page);
    return opened;
  }

  it('takes a double click, or a held key, for one answer', async () => {
    const { page } = await open('?game=board&strategies=human,miser&seed=demo');
    const buy = page.getByRole('button', { name: 'Buy', exact: true });
    await buy.click();
    await settled(page);
    await buy.hover({ force: true });
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await settled(page);
    expect(choicesIn(page)).toBe('buy');

    await page.locator('.question button:not([aria-disabled])').first().focus();
    for (let repeats = 0; repeats < 3; repeats++) {
      await page.keyboard.down('Enter');
      await settled(page);
    }
    expect(choicesIn(page)).toMatch(/^buy,\w+$/);
  });

  it('lets a human bid, trade and build in the official game, on a touch screen', async () => {
    const start = { players: [{ cash: 2000 }, { cash: 900 }], deeds: owned(1, [1]) };
    const { page, errors } = await open(official('human', start, [[1, 2]]), PHONE);
    const tap = async (name) => {
      // Two quick taps on one spot are a double tap, which gives only one answer.
      await page.waitForTimeout(500);
      await page.getByRole('button', { name }).tap();
      await settled(page);
    };
    await tap('Decline');
    await page.getByLabel('Another amount').fill('2,500');
    await tap('Bid this amount');
    expect(await textOf(page, '.deal .error')).toContain('from 0 to 2,000, got "2,500"');
    expect(await page.getByLabel('Another amount').inputValue()).toBe('2,500');
    await page.getByLabel('Another amount').fill('1,100');
    await tap('Bid this amount');
    await tap('Make no bid');
    await page.getByText('Offer a trade').tap();
    await tap('Make the offer');
    expect(await textOf(page, '[role=alert]')).toBe('That is not allowed: nothing would change hands.');
    await page.getByLabel('Mediterranean Avenue').tap();
    expect(await textOf(page, '.deal .note')).toBe('Player 0 would have all of brown.');
    await page.getByLabel('Cash you give').fill('$300');
    await tap('Make the offer');
    await tap('Accept');
    await page.getByText('Build (2)').tap();
    await tap('Build on Baltic Avenue');
    expect(await textOf(page, '.holdings li')).toMatch(/\$1,649 cash.*Baltic Avenue \(brown, 1 house/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    const choices = JSON.parse(choicesIn(page));
    const { players } = play({ game: 'official', strategies: 'human', start, rolls: [[1, 2]], choices });
    expect(players.map(({ balance }) => balance)).toEqual([1649, 1200]);
    expect(await textOf(page, '.holdings li:last-child')).toContain('$1,200 cash');
    const tops = [];
    for (const part of ['.question', '.news', '.board']) tops.push((await page.locator(part).boundingBox()).y);
    expect(tops).toEqual([...tops].sort((one, other) => one - other));
    expect(errors).toEqual([]);
  });

  it('shows the board, the deed on offer and the latest events on one screen', async () => {
    const deeds = [...owned(1, [37], { buildings: 4 }), ...owned(1, [39], { buildings: 5 })];
    const start = {
      players: [{ cash: 900 }, { cash: 0 }],
      deeds: [...deeds, ...owned(0, [5], { mortgaged: true })],
      pot: 75,
    };
    const rolls = [
      [4, 6],
      [4, 6],
      [4, 5],
    ];
    const { page, errors } = await open(official('human,patient', start, rolls, '&freeParkingPot=true'));
    await page.getByRole('button', { name: 'End the turn' }).click();
    await settled(page);
    expect(await textOf(page, '.deed')).toMatch(/^New York Avenue \(orange\).*Rent \$16, or \$32.*hotel \$1,000\.$/);
    expect(await textOf(page, '.latest li:last-child')).toBe('Player 0 rolls 4+5 to New York Avenue.');
    const square = (number) => page.locator('.board > li').nth(number);
    expect(await square(19).locator('.token').getAttribute('data-seat')).toBe('0');
    expect(await square(20).locator('.amount').textContent()).toBe('pot $75');
    expect(await square(5).locator('.amount').textContent()).toBe('mortgaged');
    expect([await square(37).locator('.house').count(), await square(39).locator('.hotel').count()]).toEqual([4, 1]);
    const boxes = [];
    for (const part of ['.board', '.question', '.latest li:last-child']) {
      boxes.push(await page.locator(part).boundingBox());
    }
    expect(boxes.filter(({ y, height }) => y < 0 || y + height > DESKTOP.viewport.height)).toEqual([]);
    expect(boxes[1].x).toBeGreaterThan(boxes[0].x + boxes[0].width);
    expect(errors).toEqual([]);
  });

  it("answers an offer, keeps it, and takes trader's price, by keyboard", async () => {
    const start = { players: [{ cash: 2000 }, { cash: 500 }, { cash: 500 }], deeds: owned(2, [19]) };
    const { page } = await open(official('human,eager,trader', start, [[4, 6]]));
    await page.getByText('Offer a trade').press('Enter');
    await page.getByLabel('Trade with').selectOption('Player 2');
    await page.getByLabel('New York Avenue').press('Space');
    await page.getByLabel('Cash you give').fill('10');
    await press(page, 'Enter');
    const [, price] = /^Player 2 refuses \$10 for New York Avenue\..* better: (\$\d+) for/.exec(await focused(page));
    expect(await page.getByLabel('New York Avenue').isChecked()).toBe(true);
    expect(await page.getByLabel('Cash you give').inputValue()).toBe('10');
    await press(page, 'Tab');
    await press(page, 'Enter');
    expect(await focused(page)).toBe(`Player 2 accepts ${price} for New York Avenue.`);
  });

  it('plays a whole game with Enter alone, and tells the ruined human how and what came after', async () => {
    const start = {
      players: [{ cash: 100, position: 20 }, { cash: 2000 }, { cash: 2000 }],
      deeds: owned(1, [37, 39], { buildings: 5 }),
    };
    const rolls = [
      [6, 3],
      [4, 6],
      [4, 6],
      [4, 6],
    ];
    const { page, errors } = await open(official('human,eager,eager', start, rolls));
    await page.locator('.question button').first().focus();
    while (await page.locator('#question').count()) await press(page, 'Enter');
    expect(await focused(page)).toBe('Player 0 is out in round 2.');
    expect(await textOf(page, '.ruin')).toMatch(/owing \$2,000 in rent.*The rent was for Boardwalk, with a hotel\./);
    expect(await page.locator('.ending').innerText()).toMatch(/What happened afterwards.*Player 2 is bankrupt/s);
    expect(errors).toEqual([]);
  });

  it('says why a game of bots went so, unfolded, and fits a phone', async () => {
    const { page } = await open('?game=official&players=8', PHONE);
    const ruins = play({ game: 'official', players: 8 }, { events: true }).events.filter((event) => 'deeds' in event);
    const told = await page.locator('.moments .fatal:visible').allTextContents();
    expect(
      told.map((text) => /Player (\d) is bankrupt.*?owing \$(\d+)/.exec(text.replaceAll(',', '')).slice(1)),
    ).toEqual(ruins.map(({ seat, due }) => [String(seat), String(due)]));
    expect(told).toHaveLength(7);
    expect(await page.locator('.ending').innerText()).toMatch(/trades with .* for .*now has all of/s);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });
});
