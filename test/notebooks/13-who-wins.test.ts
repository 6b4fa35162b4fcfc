import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { fixture } from '../support/fixtures.js';
import { expectNear, savedOutputs } from './saved.js';

const { numbers, trace } = savedOutputs('13-who-wins');
const COLOURS = ['brown', 'light_blue', 'pink', 'orange', 'red', 'yellow', 'green', 'dark_blue'];
const placeOfMost = (values) => values.indexOf(Math.max(...values));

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
