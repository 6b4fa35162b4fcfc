import fc from 'fast-check';
import { expect, test } from 'vitest';
import { luckOf } from '../../lib/dice/seed.js';
import { parseSpec } from '../../lib/game/schema.js';
import { distributionOf } from '../../lib/inequality/distribution.js';
import { lorenzAt } from '../../lib/inequality/lorenz.js';
import { measureOf } from '../../lib/inequality/measure.js';
import { ringKernel } from '../../lib/models/ring/kernel/ring-kernel.js';
import { ring } from '../../lib/models/ring/model.js';
import { RingGame } from '../../lib/models/ring/ring-game.js';
import { listOf, ringSpecs } from './random-specs.js';

const MAX_INT32 = 2 ** 31 - 1;
const CAPACITY = 2 ** 16;
const MEASURES = ['gini', 'maxOverMean', 'theil', 'palma'];
const RUN = { seed: 'k', firstGame: 0, games: 3, watched: [], measures: MEASURES, lorenzShares: [], readsWealth: true };

const sharesFor = (steps) => Array.from({ length: steps + 1 }, (_, step) => step / steps);

/** For each stop, every game's state and its measures. Both must match to the last bit. */
const emptyStops = (run) => [...run.watched, 'end'].map(() => ({ turns: 0, states: [], values: [] }));

function playPlainly(rules, run) {
  const stops = emptyStops(run);
  const game = new RingGame(rules);
  for (let index = run.firstGame; index < run.firstGame + run.games; index++) {
    game.start(luckOf(`${run.seed}:${index}`));
    [...run.watched, rules.maxRounds].forEach((round, stop) => {
      game.playThrough(round);
      const distribution = distributionOf(game.wealth());
      stops[stop].turns += game.turns;
      stops[stop].states.push(`${game.round} ${game.endedBy} ${game.wealth()}`);
      stops[stop].values.push(
        ...run.measures.map((name) => measureOf(distribution, name) ?? Number.NaN),
        ...(distribution ? lorenzAt(distribution, run.lorenzShares) : run.lorenzShares.map(() => Number.NaN)),
      );
    });
  }
  return stops;
}

function startKernel(rules, run) {
  const stops = emptyStops(run);
  const [players, points] = [rules.players, run.lorenzShares.length];
  const work = ringKernel.play(rules, run, (stop, { count, turns, rounds, endings, endingNames, ...read }) => {
    stops[stop].turns += turns;
    for (let game = 0; game < count; game++) {
      const wealth = read.wealth.subarray(game * players, (game + 1) * players);
      stops[stop].states.push(`${rounds[game]} ${endingNames[endings[game]] ?? null} ${wealth}`);
      stops[stop].values.push(
        ...run.measures.map((name) => read.measures[name][game]),
        ...read.lorenz.subarray(game * points, (game + 1) * points),
      );
    }
  });
  return { work, stops };
}

function playInKernel(rules, run) {
  const { work, stops } = startKernel(rules, run);
  Array.from(work);
  return stops;
}

function expectAsPlain(stops, rules, run) {
  expect(stops).toEqual(playPlainly(rules, run));
}

function expectSame(spec, options = {}) {
  const [rules, run] = [parseSpec(spec), { ...RUN, ...options }];
  expectAsPlain(playInKernel(rules, run), rules, run);
}

const runsOf = ({ maxRounds, players }) =>
  fc.record({
    seed: fc.string({ minLength: 1 }),
    firstGame: fc.oneof(fc.nat(10), fc.nat(2 ** 32 - 11)),
    games: fc.integer({ min: 1, max: 10 }),
    watched: fc.uniqueArray(fc.nat(maxRounds), { maxLength: 3 }).map((rounds) => rounds.sort((a, b) => a - b)),
    measures: fc.constantFrom(MEASURES, MEASURES.slice(0, 2)),
    lorenzShares: fc.constantFrom([], sharesFor(Math.min(players, 100)), sharesFor(7)),
  });
const withRuns = (specs) => specs.map(parseSpec).chain((rules) => fc.tuple(fc.constant(rules), runsOf(rules)));

test('knows every option of the ring, and the random specs draw every one', () => {
  const options = Object.keys(ring.options).filter((name) => name !== 'game');
  expect([...ringKernel.options, 'seed'].sort()).toEqual(options.sort());
  expect(Object.keys(fc.sample(ringSpecs, 1)[0]).sort()).toEqual(options);
});

test('equals the plain game with every option in play', () => {
  fc.assert(
    fc.property(withRuns(ringSpecs), ([rules, run]) => expectSame(rules, run)),
    { numRuns: 400 },
  );
});

test('equals the plain game in whole money, and at larger tables', () => {
  const sizes = fc.record({ players: fc.integer({ min: 1, max: 200 }), properties: fc.integer({ min: 1, max: 120 }) });
  const specs = fc
    .tuple(ringSpecs, sizes, fc.boolean(), fc.constantFrom(0, 0, 0.3))
    .map(([{ maxRounds, onBankruptcy, turnOrder, players, properties }, larger, isLarger, landTax]) => ({
      ...(isLarger ? larger : { players, properties }),
      ...{ maxRounds, onBankruptcy, turnOrder, landTax },
    }));
  fc.assert(
    fc.property(withRuns(specs), ([rules, run]) => expectSame(rules, run)),
    { numRuns: 250 },
  );
});

test('equals the plain game with money on either side of the 32-bit limit', () => {
  const check = ({ onBankruptcy }, maxRounds, salary, spare, split, rents) => {
    // On 12 squares, each of the two players can make a lap every round.
    const cash = MAX_INT32 - 2 * maxRounds * salary - spare;
    const first = Math.floor(cash * split);
    expectSame({ onBankruptcy, maxRounds, salary, rents, startingCash: [first, cash - first] }, { games: 20 });
  };
  const inputs = [fc.integer({ min: 1, max: 6 }), fc.nat(1e8), fc.integer({ min: -3, max: 3 })];
  const split = fc.constantFrom(0, 0.5, 0.999, 1);
  const rents = fc.constantFrom(1000, MAX_INT32, 2 ** 33).chain((most) => listOf(fc.nat(most), 12));
  fc.assert(fc.property(ringSpecs, ...inputs, split, rents, check), { numRuns: 300 });
});

test.each([
  [{ players: 2, startingCash: MAX_INT32 >> 1, salary: 1, maxRounds: 1, rents: [2 ** 30] }],
  [{ players: 3, startingCash: 0, salary: 0, maxRounds: 3, onBankruptcy: 'debt', rents: [2 ** 29] }],
  [{ startingCash: 1e12, salary: 1e12, rents: new Array(12).fill(1e12) }],
  [{ startingCash: 1e-320, salary: 0, onBankruptcy: 'continue', maxRounds: 9 }],
  [{ startingCash: [1e12, 1e12 - 1, 1e12 - 3], maxRounds: 9 }],
  [{ onBankruptcy: 'debt', maxRounds: 200, startingCash: 0.001, salary: 0, landTax: 0.3 }],
  [{ maxRounds: Number.MAX_SAFE_INTEGER }],
  [{ players: 2, properties: 13, maxRounds: 100_000, onBankruptcy: 'continue' }],
  [{ players: 2001, maxRounds: 3, onBankruptcy: 'debt', startingCash: 0, salary: 0, rents: [3e5, 0, 7] }],
  [{ players: 3001, maxRounds: 2, onBankruptcy: 'continue', startingCash: 7e5, salary: 0, rents: [7e5, 0, 9] }],
  [{ players: 200, properties: CAPACITY, maxRounds: 9 }],
  [{ players: CAPACITY, maxRounds: 4, turnOrder: 'shuffle', onBankruptcy: 'land-to-creditor' }],
])('equals the plain game at an extreme: %j', (spec) => {
  expectSame(spec, { games: 2, lorenzShares: sharesFor(100) });
});

test('reports a game with more stops than a batch holds', () => {
  expectSame({ maxRounds: 1100, onBankruptcy: 'continue' }, { games: 2, watched: [...Array(1000).keys()] });
});

test('fills a batch that the room for balances limits', () => {
  expectSame({ players: 30_000, maxRounds: 2 }, { games: 17, measures: ['gini'] });
});

test('gives a game the same bits however games are batched', () => {
  const rules = parseSpec({ landTax: 0.1 });
  const valuesOf = (firstGame, games) => playInKernel(rules, { ...RUN, firstGame, games })[0].values;
  expect([...valuesOf(0, 1), ...valuesOf(1, 302), ...valuesOf(303, 1697)]).toEqual(valuesOf(0, 2000));
  expectSame(rules, { games: 2000 });
});

test('pauses within a long game, and two runs that take turns leave each other alone', () => {
  const rules = [{ turnOrder: 'shuffle' }, { wealthTax: 0.1 }].map((rule) =>
    parseSpec({ maxRounds: 20_000, onBankruptcy: 'continue', ...rule }),
  );
  const run = { ...RUN, games: 1 };
  const started = rules.map((each) => startKernel(each, run));
  let pauses = 0;
  while (started.map(({ work }) => work.next().done).includes(false)) pauses++;
  expect(pauses).toBeGreaterThan(2);
  for (const [index, { stops }] of started.entries()) expectAsPlain(stops, rules[index], run);
});

test('turns away a table that is too large', () => {
  for (const size of ['players', 'properties']) {
    expect(ringKernel.play(parseSpec({ [size]: CAPACITY + 1 }), RUN, () => {})).toBeNull();
  }
  const slowRounds = parseSpec({ players: 10_000, properties: 10_000, onBankruptcy: 'land-to-bank' });
  expect(ringKernel.play(slowRounds, RUN, () => {})).toBeNull();
});
