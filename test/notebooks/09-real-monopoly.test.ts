import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { fixture } from '../support/fixtures.js';
import { expectNear, falls, rises, savedOutputs } from './saved.js';
import { runChanged } from './script.js';

const { text, numbers, linesOf, trace } = savedOutputs('09-real-monopoly');
const COLOURS = ['brown', 'light_blue', 'pink', 'orange', 'red', 'yellow', 'green', 'dark_blue'];
const placeOfMost = (values) => values.indexOf(Math.max(...values));

it('has one player take all at every size of table', () => {
  const lines = linesOf(/one player gets it all/);
  expect(lines.map((line) => line.at(100) > 0.95)).toEqual([true, true, true]);
});

it('passes the ring only with both trades and houses', () => {
  const [full, untraded, bare, ring] = linesOf(/passes the ring/);
  expect(full.at(10)).toBeLessThan(ring.at(10));
  expect(falls([full, ring, untraded, bare].map((line) => line.at(100)))).toBe(true);
});

it('finds much the same with eager bots, and publishes no error of arithmetic', () => {
  const [, untraded, bare] = linesOf(/passes the ring/);
  const [withHouses, without] = numbers('Eager bots reach # (…and # (');
  expectNear(withHouses, untraded.at(100), 0.06);
  expectNear(without, bare.at(100), 0.04);
  expect(text).not.toMatch(/\de-\d/);
});

it("leaves as many games unfinished as landlord-sim's bots do: none with trades, and 63% without", () => {
  const [trading, four, two, six] = numbers('After 1,000 rounds, #%…With no trading it is #%…figure is #%…for six #%');
  expect(trading).toBeLessThan(1);
  expectNear(four, 63, 5);
  expect(rises([two, four, six])).toBe(true);
});

it("finds Friedman's 12%", () => {
  expectNear(numbers('In their setting, #%')[0], 12, 2);
});

it('gives the first seat, and a lone good player, a few more wins in a hundred', () => {
  const [first, low, last] = numbers('The first seat wins #% (#% to…the last #%');
  const [lone, loneLow] = numbers('trader, eager, eager, eager…Skill #% (#% to');
  expect([low > 25, loneLow > 25, last < 25, first < 35, lone < 35]).not.toContain(false);
});

it.each([
  ['Bare', 0],
  ['Three houses', 3],
  ['Hotels', 5],
])("repays what Collins' table predicts: %s", (name, buildings) => {
  const collins = parse(readFileSync(new URL('../fixtures/landing-probabilities.csv', import.meta.url)), {
    columns: true,
  });
  // A turn has up to three rolls, less those that going to jail cuts off.
  const rollsATurn = 1.187;
  const shown = trace(/orange repays best/, name).x;
  COLOURS.forEach((colour, place) => {
    let [rent, cost] = [0, 0];
    for (const { index, group, rents, price, houseCost } of fixture('official-board').squares) {
      if (group !== colour) continue;
      rent += (rollsATurn * collins[index].collins_short_pct * (buildings ? rents[buildings] : 2 * rents[0])) / 100;
      cost += price + buildings * houseCost;
    }
    expectNear(shown[place] / ((10 * rent) / cost), 1, 0.06);
  });
  if (buildings > 0) expect(COLOURS[placeOfMost(shown)]).toBe('orange');
});

it('wins more with any early group, and most with orange', () => {
  const wins = trace(/Any early group/, 'Seat 0').x;
  expect(Math.min(...wins)).toBeGreaterThan(0.35);
  expect(COLOURS[placeOfMost(wins)]).toBe('orange');
});

it('finds that house rules prolong the long games, and that the pot levels nothing', () => {
  const [pot, all, eager] = numbers('The pot adds #% (…all four rules #% (…all four add #% (');
  expect(rises([0, pot, all, eager])).toBe(true);
  const [without, withPot, least] = numbers('median game lasts # and # rounds. Nor…round 25 by … (# to');
  expectNear(withPot, without, 3);
  expect(least).toBeGreaterThan(0);
});

it('runs its things to try', async () => {
  const shown = await runChanged('09-real-monopoly', {
    set: { players: 2, games: 21 },
    replace: [
      ["'No auctions':", "'Low pay': { salary: 100 }, 'No auctions':"],
      ['const strategies = [', "const strategies = [['trader', 'random', 'random', 'random'],"],
    ],
    add: `const start = positionOf(play({ ...official, maxRounds: 20, seed }));
      seatChart(await sweep({ base: { ...official, start }, bySeat: true, games }), 'winShare', { title: 'From here' });`,
  });
  expect(shown.join('\n')).toMatch(/trader, random, random, random[\s\S]*From here/);
});
