import { describe, expect, it } from 'vitest';
import { play } from '../../dist/game/play.js';
import { CHROMIUM, openPage } from '../support/browser.ts';
import { expectBars, expectGame, PATIENT, search, sharedSite, status, TOUCH, traces } from '../support/playground.ts';

const RULES = { players: 6, maxRounds: 40, onBankruptcy: 'continue' };
const QUERY = `?${new URLSearchParams(RULES)}`;
const DRAWN = { withPlotly: true };

const total = (amounts) => amounts.reduce((sum, amount) => sum + amount, 0);
const giniOf = (amounts) =>
  total(amounts.flatMap((a) => amounts.map((b) => Math.abs(a - b)))) / (2 * amounts.length * total(amounts));
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const roundShown = async (page) => Number(/\d+/.exec(await page.locator('#round-label').textContent()));

/** Whether all of it is on the screen, with nothing over its middle. */
const isInView = (page, selector) =>
  page.locator(selector).evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const atMiddle = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth && element.contains(atMiddle);
  });

describe.skipIf(!CHROMIUM)("the playground's charts", () => {
  const site = sharedSite();
  const { open } = site;
  const { history } = play(RULES, { history: true });

  it('show the round that the slider, Step and Play move to', async () => {
    const { page, errors } = await open(QUERY, DRAWN);
    await page.locator('#round').fill('9');
    await press(page, 'Step');
    await expectBars(page, history[10]);
    const sorted = history[10].toSorted((a, b) => a - b);
    const shares = [0, 1, 2, 3, 4, 5, 6].map((count) =>
      expect.closeTo(total(sorted.slice(0, count)) / total(sorted), 9),
    );
    await expect.poll(async () => (await traces(page, 'lorenz'))[1].y, PATIENT).toEqual(shares);
    const ginis = history.slice(0, 11).map((wealth) => expect.closeTo(giniOf(wealth), 9));
    await expect.poll(async () => (await traces(page, 'gini'))[1].y, PATIENT).toEqual(ginis);
    expect(await page.locator('dd').first().textContent()).toBe(giniOf(history[10]).toPrecision(3));

    await press(page, 'Play');
    await expect.poll(() => roundShown(page), PATIENT).toBeGreaterThan(10);
    await page.keyboard.press('Enter');
    const paused = await roundShown(page);
    await page.waitForTimeout(600);
    await expectBars(page, history[paused]);
    await press(page, 'Play');
    await expectBars(page, history[40]);
    await press(page, 'Step');
    await expectBars(page, history[0]);
    expect(errors).toEqual([]);
  });

  it('play a game whose rule was typed just before Play, and do not give away its end', async () => {
    const { page } = await open('?game=exchange&maxRounds=200', TOUCH);
    await page.locator('#players').fill('24');
    await page.getByRole('button', { name: 'Play', exact: true }).tap();
    await page.locator('#status').getByText('24 players').waitFor();
    expect(await page.getByRole('button', { name: 'Pause' }).count()).toBe(1);
    expect(await status(page)).not.toContain('richest');
  });

  it('really move on the screen, where the axes stay', async () => {
    const { page } = await open(QUERY, DRAWN);
    await expectBars(page, history[40]);
    const path = () => page.locator('#lorenz-chart .js-line').last().getAttribute('d');
    const atEnd = await path();
    await page.locator('#round').fill('1');
    await expect.poll(path, PATIENT).not.toBe(atEnd);
    await page.locator('#round').fill('40');
    await expect.poll(path, PATIENT).toBe(atEnd);
  });

  it('lay the Gini over the middle 95% of other games', async () => {
    const { page } = await open(QUERY, DRAWN);
    await expect.poll(async () => (await traces(page, 'gini'))[0]?.x.length, PATIENT).toBeGreaterThan(0);
    expect(await page.locator('#band-note').textContent()).toContain('200 other games');
    const [{ x, y }] = await traces(page, 'gini');
    const [high, low] = y.filter((_, index) => x[index] === 20);
    const others = Array.from(
      { length: 1000 },
      (_, game) => play({ ...RULES, maxRounds: 20, seed: `x${game}` }).measures.gini,
    );
    const inside = others.filter((gini) => gini >= low && gini <= high).length;
    expect([inside > 890, inside < 990]).toEqual([true, true]);
  });

  it("redraw while a rule's slider is held, stay in their round, and leave one step for Back", async () => {
    const { page } = await open(QUERY, DRAWN);
    await page.locator('#round').fill('10');
    const steps = await page.evaluate(() => {
      const slider = document.getElementById('players-slider');
      for (let move = 0; move < 3; move++) {
        slider.stepUp();
        slider.dispatchEvent(new Event('input', { bubbles: true }));
      }
      return window.history.length;
    });
    await expectGame(page, { ...RULES, players: 9, maxRounds: 10 });
    await expect.poll(() => search(page), PATIENT).toContain('players=9');
    expect(await page.evaluate(() => window.history.length)).toBe(steps + 1);
    expect(await page.locator('#players-slider').getAttribute('aria-valuetext')).toBe('9');
  });

  it('play as a few still pictures for a reader who wants less motion', async () => {
    const { page } = await open(QUERY, { reducedMotion: 'reduce' });
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await press(page, 'Play');
    const seen = new Set();
    for (let tick = 0; tick < 30; tick++) {
      seen.add(await roundShown(page));
      await page.clock.runFor(500);
    }
    expect([...seen]).toEqual([0, 5, 10, 15, 20, 25, 30, 35, 40]);
  });

  it('keep the first rounds and the last of a long game, and say so', async () => {
    const rules = { players: 20, maxRounds: 3001, onBankruptcy: 'continue' };
    const { page } = await open(`?${new URLSearchParams(rules)}`, DRAWN);
    await expectGame(page, rules);
    expect(await page.locator('#gaps-note').textContent()).toContain('After round 256');
    for (const [frame, maxRounds] of Object.entries({ 255: 255, 257: 258, 385: 516 })) {
      await page.locator('#round').fill(frame);
      await expectGame(page, { ...rules, maxRounds });
    }
  });

  it.each(['ring', 'board', 'official', 'exchange'])(
    'share one screen with the controls of the %s game',
    async (game) => {
      const { page } = await open(`?game=${game}`);
      const sliders = await page.$$eval('#rules .field:not([hidden]) [type=range]', (all) =>
        all.map(({ id }) => `#${id}`),
      );
      expect(sliders).toEqual(expect.arrayContaining(['#players-slider', '#maxRounds-slider']));
      const parts = ['#wealth-chart', '#lorenz-chart', '#gini-chart', '.transport', '#measures', '#game', ...sliders];
      for (const part of parts) expect([part, await isInView(page, part)]).toEqual([part, true]);
    },
  );

  it('stay in view with each slider on a phone, and keep a seed as text', async () => {
    const seed = `<a href="x">b</a></script><img src=x>${'w'.repeat(80)}`;
    const { page, errors } = await open(`?${new URLSearchParams({ seed, basicIncome: 1 })}`, { ...TOUCH, ...DRAWN });
    for (const [key, chart] of Object.entries({
      players: 'Wealth',
      maxRounds: 'Gini by round',
      wealthTax: 'Lorenz curve',
    })) {
      await page.getByRole('radio', { name: chart }).tap();
      await page.locator(`#${key}-slider`).evaluate((slider) => slider.scrollIntoView({ block: 'nearest' }));
      await page.locator(`#${key}-slider`).tap();
      await expect.poll(() => search(page), PATIENT).toContain(`${key}=`);
      await page.locator('#charts figure:visible .main-svg').first().waitFor();
      for (const part of [`#${key}-slider`, '#charts [role=img]:visible'])
        expect(await isInView(page, part)).toBe(true);
    }
    expect(await status(page)).toContain(seed);
    expect(await page.locator('main img, main a[href=x], svg.main-svg a').count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(TOUCH.viewport.width);
    expect(errors).toEqual([]);
  });

  it("seat a class's names, as text and in no request, and follow one of them", async () => {
    const { page, errors, requests } = await open(QUERY, DRAWN);
    const names = ['Zoë Ng', '<b>$x$</b>', 'Sam', 'Sam (2)'];
    await page.getByText('Names', { exact: true }).click();
    await page.locator('#names').fill('Ana, Ben, Chi');
    expect(await page.locator('#names-error').textContent()).toContain('a line of its own');
    await page.locator('#names').fill('Zoë\tNg\n<b>$x$</b>\n\n Sam\nSam\n');
    await expectGame(page, { ...RULES, players: 4 });
    expect(await page.locator('#follow option').allTextContents()).toEqual(['Nobody', ...names]);
    await expect.poll(() => page.locator('#wealth-chart .xtick').nth(2).textContent(), PATIENT).toBe('Sam');
    expect(await page.locator('#wealth-chart .xtick').nth(1).textContent()).toMatch(/^<b>\$x/);

    const wealth = play({ ...RULES, players: 4 }).players.map((player) => player.wealth);
    expect(await status(page)).toContain(`${names[wealth.indexOf(Math.max(...wealth))]} ends richest`);
    const { width, height } = await page.locator('#wealth-chart').boundingBox();
    await page.locator('#wealth-chart').click({ position: { x: width * 0.4, y: height / 2 } });
    const place = wealth.filter((amount) => amount > wealth[1]).length + 1;
    expect(await page.locator('#standing').textContent()).toContain(
      `<b>$x$</b> has ${wealth[1].toLocaleString('en-US')} dollars, in place ${place} of 4`,
    );
    await page.locator('#names').fill('<b>$x$</b>\nSam\nSam\nZoë');
    await expect.poll(() => page.locator('#follow').inputValue(), PATIENT).toBe('0');
    await page.locator('#round').fill('0');
    expect(await page.locator('#standing').textContent()).toContain(
      '100 dollars, in place 1 of 4, level with 3 others.',
    );
    expect([page.url(), await page.locator('#links').innerHTML(), ...requests].join()).not.toMatch(/Sam|Zo/);
    expect(errors).toEqual([]);
  });

  describe('on the front page', () => {
    const giniAfter = (players, maxRounds) =>
      giniOf(play({ players, maxRounds, onBankruptcy: 'continue' }).players.map(({ wealth }) => wealth)).toFixed(2);

    it('are a still picture without scripts', async () => {
      const { page } = await openPage({ javaScriptEnabled: false }, site.browser);
      await page.goto(site.server.url);
      expect(await page.getByRole('img', { name: /^Lorenz curve\. After 200 rounds/ }).isVisible()).toBe(true);
      expect(await page.locator('#gini').textContent()).toBe(giniAfter(30, 200));
      expect(await page.locator('#opening :is(button, input)').count()).toBe(0);
    });

    it('move with the players and the rounds on a phone, and lead to the same game in the playground', async () => {
      const { page, errors } = await openPage(TOUCH, site.browser);
      await page.goto(site.server.url);
      await page.locator('#players').press('ArrowRight');
      expect(await page.locator('#gini').textContent()).toBe(giniAfter(40, 200));
      await page.locator('#round').fill('3');
      expect(await page.locator('#gini').textContent()).toBe(giniAfter(40, 3));
      expect(await page.locator('#curve polyline').evaluate(({ points }) => points.length)).toBe(41);
      for (const part of ['#curve svg', '#round', '#players']) expect(await isInView(page, part)).toBe(true);
      await page.getByRole('button', { name: 'Play' }).tap();
      await expect.poll(() => roundShown(page), PATIENT).toBeGreaterThan(3);
      await page.locator('#more-rules').tap();
      await page.getByRole('radio', { name: 'Wealth' }).tap();
      await expectGame(page, { players: 40, maxRounds: 200, onBankruptcy: 'continue' });
      expect(errors).toEqual([]);
    });
  });
});
