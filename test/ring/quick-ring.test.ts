import fc from 'fast-check';
import { expect, test } from 'vitest';
import { luckOf } from '../../lib/dice/seed.js';
import { parseSpec } from '../../lib/game/schema.js';
import { QuickRing } from '../../lib/models/ring/quick-ring.js';
import { RingGame } from '../../lib/models/ring/ring-game.js';
import { listOf, ringSpecs, seeds } from './random-specs.js';

const MAX_INT32 = 2 ** 31 - 1;
const stateOf = (game) => ({ round: game.round, turns: game.turns, endedBy: game.endedBy, wealth: [...game.wealth()] });

/** Whatever QuickRing accepts: every option at once, and the default rules on larger tables. */
const quickRules = fc
  .oneof(
    ringSpecs.map((spec) => ({ ...spec, turnOrder: 'fixed' })),
    fc.record({
      players: fc.integer({ min: 1, max: 100 }),
      properties: fc.integer({ min: 1, max: 120 }),
      maxRounds: fc.integer({ min: 1, max: 200 }),
    }),
  )
  .map(parseSpec)
  .filter(QuickRing.canPlay);

/** The tuned game and the plain one, side by side. */
function twins(rules, seed) {
  const games = [new QuickRing(rules), new RingGame(rules)];
  const pair = {
    start(next) {
      for (const game of games) game.start(luckOf(next));
    },
    playOn(rounds) {
      for (const game of games) game.playThrough(game.round + rounds);
    },
    expectEqual: () => expect(stateOf(games[0])).toEqual(stateOf(games[1])),
  };
  pair.start(seed);
  return pair;
}

function expectSameEnd(rules, seed) {
  const pair = twins(rules, seed);
  pair.playOn(Number.MAX_SAFE_INTEGER);
  pair.expectEqual();
}

test('equals RingGame when two games are paused, interleaved and restarted at random', () => {
  const step = fc.record({
    which: fc.nat(1),
    restart: fc.option(seeds, { freq: 2 }),
    rounds: fc.oneof(fc.nat(3), fc.nat(250)),
    looks: fc.boolean(),
  });
  const check = (rules, seed, steps) => {
    const pairs = rules.map((each) => twins(each, seed));
    for (const { which, restart, rounds, looks } of steps) {
      if (restart !== null) pairs[which].start(restart);
      pairs[which].playOn(rounds);
      if (looks) pairs[which].expectEqual();
    }
    for (const pair of pairs) pair.expectEqual();
  };
  const steps = fc.array(step, { minLength: 4, maxLength: 20 });
  fc.assert(fc.property(listOf(quickRules, 2), seeds, steps, check), { numRuns: 1000 });
});

test('equals RingGame on whatever rules it accepts, one option away from the default', () => {
  const options = [
    'startingCash',
    'salary',
    'rents',
    'onBankruptcy',
    'turnOrder',
    'landTax',
    'wealthTax',
    'basicIncome',
  ];
  const check = (spec, option) => {
    const { players, properties, maxRounds, seed } = spec;
    const rules = parseSpec({ players, properties, maxRounds, [option]: spec[option] });
    fc.pre(QuickRing.canPlay(rules));
    expectSameEnd(rules, seed);
  };
  fc.assert(fc.property(ringSpecs, fc.constantFrom(...options), check), { numRuns: 400 });
});

test('equals RingGame with money on either side of the 32-bit limit', () => {
  const rent = fc.oneof(fc.nat(MAX_INT32), fc.nat(1000));
  const check = (maxRounds, salary, spare, split, rents, seed) => {
    // On 12 squares, each of the two players can make a lap every round.
    const cash = MAX_INT32 - 2 * maxRounds * salary - spare;
    const first = Math.floor(cash * split);
    const rules = parseSpec({ maxRounds, salary, rents, startingCash: [first, cash - first] });
    fc.pre(QuickRing.canPlay(rules));
    expectSameEnd(rules, seed);
  };
  const inputs = [fc.integer({ min: 1, max: 6 }), fc.nat(1e8), fc.integer({ min: -3, max: 3 })];
  const split = fc.constantFrom(0, 0.5, 0.999, 1);
  fc.assert(fc.property(...inputs, split, listOf(rent, 12), seeds, check), { numRuns: 500 });
  expectSameEnd(parseSpec({ startingCash: 1e12, salary: 1e12, rents: new Array(12).fill(1e12) }), 'rich');
});

test.each([
  [2 ** 14, 100],
  [200, 2 ** 14],
  [2, 13],
])('equals RingGame in a large or long game: %i players, %i squares', (players, properties) => {
  const rules = parseSpec({ players, properties });
  expect(QuickRing.canPlay(rules)).toBe(true);
  for (const seed of [7, 'large']) expectSameEnd(rules, seed);
});
