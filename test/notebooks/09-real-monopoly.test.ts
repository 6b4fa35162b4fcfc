import { expect, it } from 'vitest';
import { expectNear, falls, rises, savedOutputs } from './saved.js';

const { text, numbers, linesOf } = savedOutputs('09-real-monopoly');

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

it('finds that house rules prolong the long games, and that the pot levels nothing', () => {
  const [all, eager, pot] = numbers('four rules change that by #% (…changes by #% (…share by #% (');
  expect(rises([0, pot, all, eager])).toBe(true);
  const [without, withPot, least] = numbers('median game lasts # and # rounds. It…round 25 by … (# to');
  expectNear(withPot, without, 3);
  expect(least).toBeGreaterThan(0);
});
