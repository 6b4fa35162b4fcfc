import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { play, sweep } from '../../dist/index.js';
import { gini } from '../../lib/inequality/gini.js';
import { lorenz } from '../../lib/inequality/lorenz.js';
import { measure } from '../../lib/inequality/measure.js';
import { fixture } from '../support/fixtures.js';
import { expectClose } from './close.js';

const repeated = (count, value) => new Array(count).fill(value);

// Held to the relative tolerance throughout, even where the fixture would settle for an absolute one.
test.each(fixture('inequality').cases)('the fixture: $name', ({ values, weights, expected }) => {
  const input = [Object.freeze(values), { weights: Object.freeze(weights) }];
  const measures = measure(...input);
  for (const [name, value] of Object.entries(expected)) {
    expectClose(measures[name], value, { absolute: value === 0 ? 1e-14 : 0 }, name);
  }
  expect(Object.keys(measures).sort()).toEqual(Object.keys({ ...expected, top1Share: null, lorenz }).sort());
  expect([gini(...input), lorenz(...input)]).toEqual([measures.gini, measures.lorenz]);
});

test.each([Float64Array, Float32Array, Int32Array, Uint8Array])('takes a %o, and leaves it as it was', (Typed) => {
  const [values, weights] = [Typed.of(200, 3, 10), Typed.of(2, 0, 1)];
  expect(measure(values)).toEqual(measure([200, 3, 10]));
  expect(measure(values, { weights })).toEqual(measure([200, 3, 10], { weights: [2, 0, 1] }));
  expect([...values, ...weights]).toEqual([200, 3, 10, 2, 0, 1]);
});

test.each([
  [[], undefined, 'values must not be empty'],
  [[1, Number.NaN], undefined, 'values[1] must be a finite number, got NaN'],
  [[Number.POSITIVE_INFINITY], undefined, 'values[0] must be a finite number, got Infinity'],
  [[1, '2'], undefined, 'got "2"'],
  [[1, null], undefined, 'got null'],
  [[1n], undefined, 'got 1n'],
  [[[5]], undefined, 'got an object'],
  [new Array(2), undefined, 'got undefined'],
  ['123', undefined, 'values must be an array or a typed array of numbers, got "123"'],
  [null, undefined, 'values must be an array'],
  [new Set([1]), undefined, 'values must be an array'],
  [[1, 2], { weights: [1] }, 'each of the 2 values, got 1'],
  [[1, 2], { weights: [1, -1] }, 'weights[1] must be 0, or from'],
  [[1, 2], { weights: [1, Number.NaN] }, 'weights[1] must be a finite number'],
  [[1, 2], { weights: [0, 0] }, 'weights must not all be 0'],
  [[1, 2], { weight: [1, 1] }, 'Unknown option "weight". Allowed: weights'],
])('refuses %o with %o', (values, options, message) => {
  for (const measureIt of [measure, gini, lorenz]) expect(() => measureIt(values, options)).toThrow(message);
});

describe('hard cases', () => {
  test.each([[[0, 0]], [[-1, 1]], [[-5, 2]], [[0.1, 0.2, -0.3]], [[1e9 + 0.1, -1e9, -0.1]]])(
    'nothing is defined for %j',
    (values) => {
      expect(new Set([...Object.values(measure(values)), gini(values), lorenz(values)])).toEqual(new Set([null]));
    },
  );

  test('fractional weights leave residue too, and a small total that is real stays', () => {
    expect(gini([1, 1, -1], { weights: [0.1, 0.2, 0.3] })).toBeNull();
    expectClose(gini([-1000, 1000.25]), 2000.25 / 0.5);
  });

  test.each([
    [1e9, 0.5],
    [1e9, 0.01],
    [1e12, 0.25],
    [1e6, 0.000125],
    [1e9, 1 / 3],
  ])('a debt of %d and a total of %d are measured', (debt, total) => {
    // Of two people, the Gini is their gap over twice their total.
    expect(gini([debt + total, -debt]) / ((2 * debt + total) / (2 * total))).toBeCloseTo(1, 4);
  });

  test('amounts in cents have no measures when they cancel, and have them when a cent is left', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 1e12 }), { minLength: 1, maxLength: 20 }), (cents) => {
        const owed = cents.reduce((sum, amount) => sum + amount);
        const giniOwing = (debt) => gini([...cents, -debt].map((amount) => amount / 100));
        return giniOwing(owed) === null && giniOwing(owed - 1) !== null;
      }),
    );
  });

  test('a small amount with a long fraction casts no doubt on the large ones', () => {
    // The three gaps add up to twice the range, and the Gini is their sum over 3 times the total.
    expect(gini([1e9 + 0.5, -1e9, 0.1 + 0.2]) / ((2 * (2e9 + 0.5)) / (3 * 0.8))).toBeCloseTo(1, 6);
  });

  test.each([2, 4])('%i players with no money and huge rents have no measures', async (players) => {
    const rents = [1, 2, 3, 4, 5, 6, 7].map((rank) => rank * 1e8 + 0.1);
    const base = { onBankruptcy: 'debt', startingCash: 0, salary: 0, landTax: 0.3, players, rents, maxRounds: 3000 };
    const game = play({ ...base, seed: 1 });
    expect([game.measures.gini, gini(game.players.map(({ wealth }) => wealth))]).toEqual([null, null]);
    expect((await sweep({ base, games: 500 })).cells[0].stats.gini.n).toBe(0);
  });

  test('what a long game with no money leaves is residue too', async () => {
    const base = { onBankruptcy: 'debt', players: 2, properties: 2, startingCash: 0, salary: 0, landTax: 0.3 };
    const { cells } = await sweep({ base, vary: { maxRounds: [30, 3000], wealthTax: [0, 0.01] }, games: 500 });
    expect(cells.map(({ stats }) => stats.gini.n)).toEqual([0, 0, 0, 0]);
  });

  test('a game that starts with no money and pays none has no measures, alone or in a sweep', async () => {
    const base = { onBankruptcy: 'debt', maxRounds: 200, startingCash: 0, salary: 0, landTax: 0.3 };
    expect(new Set(Object.values(play(base).measures))).toEqual(new Set([null]));
    const { stats } = (await sweep({ base, games: 50, measures: ['hoover'] })).cells[0];
    expect([stats.gini.n, stats.maxOverMean.n, stats.hoover.n]).toEqual([0, 0, 0]);
  });

  test('nor has one whose balances have all cancelled to residue, though tiny real wealth counts', async () => {
    const base = { onBankruptcy: 'debt', players: 2, properties: 2, rents: 'flat', maxRounds: 5, landTax: 0.3 };
    const penniless = { ...base, startingCash: 0, salary: 0 };
    const { players, measures } = play({ ...penniless, seed: '12345:11' });
    expect(players.map(({ balance, wealth }) => [Math.sign(balance), wealth])).toEqual([
      [0, 0],
      [1, 0],
    ]);
    expect(measures.gini).toBeNull();
    expect((await sweep({ base: penniless, games: 100 })).cells[0].stats.gini.n).toBe(0);
    expect(play({ ...penniless, rents: [0, 0], startingCash: [0, 1e-20] }).measures.gini).toBe(0.5);
  });

  test('palma is null when exactly the poorest 40% have nothing, however that count rounds', () => {
    for (let fifth = 1; fifth <= 200; fifth++) {
      const values = [...repeated(2 * fifth, 0), ...repeated(3 * fifth, 1)];
      expectClose(measure(values), { palma: null, top10Share: 1 / 6 });
      expectClose(measure(values, { weights: repeated(5 * fifth, 0.1) }), { palma: null, top10Share: 1 / 6 });
    }
  });

  test('palma is null when the debts of the poorest 40% cancel their wealth', () => {
    expect(measure([-1, 5, 6]).palma).toBeNull();
    for (let fifth = 1; fifth <= 100; fifth++) {
      expect(measure([...repeated(fifth, -1), ...repeated(4 * fifth, 1)]).palma).toBeNull();
    }
  });

  test('palma keeps a tiny bottom share that is real', () => {
    expectClose(measure([1e-30, 1e-30, 1, 1, 1]).palma, 0.5 / 2e-30);
  });

  test.each([Number.MIN_VALUE, 2 ** -600, 2 ** 600, 2 ** 1021])('a unit of %d changes nothing', (unit) => {
    const values = [1, 2, 2, 7];
    expectClose(measure(values.map((value) => value * unit)), measure(values));
  });

  test('the largest numbers do not overflow, and keep their small differences', () => {
    expect(gini([Number.MAX_VALUE, Number.MAX_VALUE, 0, 0])).toBe(0.5);
    const values = [1e15, 1e15 + 1, 1e15 + 3];
    expectClose(measure(values.map((value) => value * 2 ** 900)), measure(values), { absolute: 0 });
  });

  test('huge debts that cancel leave the small remainder', () => {
    expectClose(measure([1e17, 1, -1e17]), { gini: 4e17 / 3, maxOverMean: 3e17, theil: null });
    expectClose(lorenz([-1e17, 1, 1e17, 1e17])[3], [0.75, 1e-17], { absolute: 0 });
  });

  test('what is too large for a number is null, not Infinity', () => {
    const values = [-1e90, 1e-250, 1e90];
    expect([gini(values), lorenz(values), measure(values).lorenz]).toEqual([null, null, null]);
  });

  test('one rich person among 1e20 still counts', () => {
    expectClose(measure([0, 1], { weights: [1e20, 1] }), { gini: 1, top10Share: 1, hoover: 1, maxOverMean: 1e20 });
  });

  test('the heaviest weights on the largest values do not overflow', () => {
    const values = [...repeated(20_000, 0), ...repeated(20_000, 9e99)];
    expectClose(gini(values, { weights: repeated(40_000, 1e100) }), 0.5);
  });

  test('a million values keep their digits', () => {
    const count = 1_000_000;
    const values = Float64Array.from({ length: count }, (_, rank) => (count - rank) / 10);
    expectClose(gini(values), (count - 1) / (3 * count));
    expectClose(measure(repeated(count, 0.1)), { gini: 0, theil: 0, top10Share: 0.1, bottom50Share: 0.5, palma: 0.25 });
  });
});

test("a game's result stands for its players' wealth", () => {
  // Two players who have not moved: $100 and $300, with a deed of $400 on top.
  const start = { players: [{ cash: 100 }, { cash: 300 }], deeds: [{ square: 39, owner: 1 }] };
  const game = play({
    game: 'official',
    strategies: 'human',
    start: { ...start, players: start.players.map((player) => ({ ...player, position: 10, inJail: true })) },
  });
  expect([gini(game), measure(game).maxOverMean, lorenz(game)[1]]).toEqual([600 / 1600, 700 / 400, [0.5, 100 / 800]]);
  expect(() => gini({ players: 4 })).toThrow('values must be an array');
});
