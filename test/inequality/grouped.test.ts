import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as lab from '../../lib/index.js';
import { headlineOf } from '../../lib/report/headline.js';
import { rowsOf } from '../../lib/report/rows.js';
import { detailTables } from '../../lib/report/tables.js';

const { lorenzChart, measure, measureTable, placeAmongCountries, readTable } = lab;
const near = (value, digits = 12) => expect.closeTo(value, digits);
const sum = (values) => values.reduce((a, b) => a + b, 0);

const SHARES = { groupShares: [2.5, 30.5, 36.5, 30.5], groupSizes: [50, 40, 9, 1] };
const brackets = [
  { from: 0, to: 10_000, count: 60, mean: 5500 },
  { from: 10_000, to: 25_000, count: 140, mean: 17_500 },
  { from: 25_000, to: 50_000, count: 220, mean: 37_000 },
  { from: 50_000, to: 100_000, count: 300, mean: 72_000 },
  { from: 100_000, to: 200_000, count: 210, mean: 138_000 },
  { from: 200_000, count: 70, mean: 340_000 },
];
const MIDPOINTS = { brackets: brackets.map((each) => ({ ...each, mean: each.to ? undefined : 300_000 })) };

// The Ginis of these tables come from numpy.
describe('measure', () => {
  test('gives shares a lower bound, and says which measures are exact', () => {
    expect(measure(SHARES)).toMatchObject({
      gini: near(0.7363),
      giniCorrected: null,
      hhi: null,
      top10Share: near(0.67),
      bounds: { gini: 'at least', top10Share: 'exact', bottom50Share: 'exact', palma: 'at least' },
    });
    expect(measure(SHARES)).not.toHaveProperty('giniBounds');
  });

  test('reads fifths, their points and their own result alike', () => {
    const fifths = { groupShares: [4, 9, 15, 23, 49] };
    const points = [0.04, 0.13, 0.28, 0.51].map((share, fifth) => [(fifth + 1) / 5, share]);
    for (const data of [
      fifths,
      { ...fifths, gini: 0.45 },
      points,
      [[0, 0], ...points, points[3], [1, 1]],
      measure(fifths),
    ]) {
      expect(measure(data)).toMatchObject({
        gini: near(0.416),
        bounds: { top10Share: 'at least', bottom50Share: 'at most' },
      });
    }
  });

  test("gives brackets with means Gastwirth's bounds, in any order, and midpoints no bound", () => {
    expect(measure({ brackets: brackets.toReversed() }).giniBounds).toEqual([near(0.454614, 6), near(0.492343, 6)]);
    expect(measure(MIDPOINTS)).toMatchObject({
      gini: near(0.441, 3),
      bounds: { gini: 'about', bottom50Share: 'about' },
    });
    expect(measure(MIDPOINTS)).not.toHaveProperty('giniBounds');
  });

  test('reaches the upper bound when all stand at the ends of their brackets', () => {
    const ends = [
      { from: 0, to: 10, count: 4, mean: 2.5 },
      { from: 10, to: 40, count: 3, mean: 30 },
      { from: 40, count: 0 },
    ];
    expect(measure({ brackets: ends }).giniBounds[1]).toBeCloseTo(lab.gini([0, 0, 0, 10, 10, 40, 40]), 12);
  });

  test('every bound holds for the people behind the brackets', () => {
    const check = (values, cuts) => {
      fc.pre(sum(values) > 0);
      const edges = [undefined, ...cuts.sort((a, b) => a - b), undefined];
      const brackets = edges.slice(1).map((to, index) => {
        const inside = values.filter((value) => !(value < edges[index]) && !(value >= to));
        return {
          from: edges[index],
          to,
          count: inside.length,
          mean: inside.length ? sum(inside) / inside.length : undefined,
        };
      });
      const [truth, grouped] = [measure(values), measure({ brackets })];
      for (const [name, bound] of Object.entries(grouped.bounds).filter(([name]) => truth[name] !== null)) {
        if (bound !== 'at most') expect(truth[name], name).toBeGreaterThan(grouped[name] - 1e-9);
        if (bound !== 'at least') expect(truth[name], name).toBeLessThan(grouped[name] + 1e-9);
      }
      expect(truth.gini).toBeLessThan(grouped.giniBounds[1] + 1e-9);
    };
    const amounts = (min) => fc.array(fc.integer({ min, max: 100 }), { minLength: 1, maxLength: 20, size: 'max' });
    const cuts = fc.uniqueArray(fc.integer({ min: 0, max: 100 }), { minLength: 1, maxLength: 6 });
    fc.assert(fc.property(fc.oneof(amounts(1), amounts(-20)), cuts, check), { seed: 1, numRuns: 300 });
  });

  test("takes a table with or without weights, as lorenzChart does, and a cell's mean curve", async () => {
    const read = await readTable('Name,Wealth\nHat,100\nDog,300');
    expect([measure(read).gini, measure({ values: [10, 90], weights: [9, 1] }).gini]).toEqual([0.25, near(0.4)]);
    expect(lorenzChart(read).data[0]).toMatchObject({ name: 'Gini 0.250', y: [0, 0.25, 1] });
    expect(lorenzChart({ Class: read }).data[0].name).toBe('Class: Gini 0.250');
    // The Gini is linear in the curve, so the mean curve of four players has the mean Gini.
    const games = await lab.sweep({ base: { game: 'exchange', players: 4, maxRounds: 5 }, games: 20, lorenz: true });
    expect(measure(games.cells[0]).gini).toBeCloseTo(games.cells[0].stats.gini.mean, 9);
    expect(lorenzChart({ flat: [1, 1], brackets: games.cells }).data.at(-2).name).toMatch(/^brackets: Gini/);
  });

  test.each([
    [() => measure({ brackets: [{ from: 200_000, count: 7 }] }), '"200,000 or more" has no midpoint'],
    [() => measure({ brackets: [{ from: 0, to: 10, count: 1, mean: 11 }] }), '"0 to 10" cannot have a mean of 11'],
    [() => measure({ brackets: [...brackets, { from: 5, to: 6, count: 1 }] }), '"0 to 10,000" and "5 to 6" overlap'],
    [() => measure({ brackets: [{ from: 9, to: 1, count: 1 }] }), 'brackets[0].to must be'],
    [() => measure({ brackets: [{ from: 0, to: 1, count: '5' }] }), 'brackets[0].count must be'],
    [() => measure({ brackets: [{ from: 0, to: 1, people: 5 }] }), '"people"'],
    [() => measure({ brackets: [] }), 'some count is above zero'],
    [() => measure({ groupShares: [4, 9, 15, 23, 49, 21] }), 'add up to 121'],
    [() => measure(SHARES, { weights: [1, 1, 1, 1] }), 'holds its own weights'],
    [() => lab.bootstrap(SHARES), 'no people to draw again'],
    [() => lab.tailChart({ brackets }), "each person's amount"],
  ])('names a slip: %#', (call, message) => {
    expect(call).toThrow(lab.InputError);
    expect(call).toThrow(message);
  });
});

describe('outputs', () => {
  const fifths = { values: [16, 43, 74, 119, 277], lowerBound: true };

  test.each([
    [SHARES, 'at least 0.736', 'at least'],
    [fifths, 'at least 0.452', 'at least'],
    [{ brackets }, '0.454 to 0.493', 'at least'],
    [MIDPOINTS, 'about 0.441', 'about'],
  ])('each says that the Gini is %#: a bound, with no interval or correction', async (data, words, bound) => {
    const [measured, placed] = [await measureTable(data), placeAmongCountries(data)];
    expect(measured).toMatchObject({ intervals: {}, measures: { giniCorrected: null } });
    expect(placed.places[0]).toMatchObject({ gini: measured.measures.gini, bound });
    expect(placeAmongCountries(measure(data)).places).toEqual(placed.places);
    for (const { rows } of [measured.table, detailTables(measured)[0], placed.table, lab.table(measure(data))]) {
      expect(rows[0]).toContain(words);
    }
    for (const text of [headlineOf(measured), measured.figure.alt, placed.curves.alt, lorenzChart(measure(data)).alt]) {
      expect(text).toContain(words);
    }
    for (const text of [measured.table.caption, measured.figure.alt, placed.figure.alt, rowsOf(measured)[0].note]) {
      expect(text).toMatch(/lower bound|two bounds/);
      expect(text).not.toContain('n/(n − 1)');
    }
    expect(rowsOf(measured)[0].gini_bound).toBe(bound);
    await expect(lab.placeAmongGames(data, { rounds: 5 })).rejects.toThrow('not players');
  });

  test('fifths of several years are each a lower bound', async () => {
    const years = { values: [1, 3, 1, 1], groups: ['2001', '2001', '2002', '2002'], lowerBound: true };
    expect((await measureTable(years)).table.rows[1]).toContain('at least 0.250');
    expect(placeAmongCountries(years).places[1]).toMatchObject({ gini: 0.25, bound: 'at least' });
  });

  const halves = (share) => ({ groupShares: [share, 100 - share] });
  const narrow = {
    brackets: [
      { from: 0, to: 10, count: 1, mean: 5 },
      { from: 10, to: 20, count: 1, mean: 15 },
    ],
  };
  test.each([
    [SHARES, 'wealth', 'above the highest, Germany (0.727)'],
    [halves(20), 'wealth', 'may be above or below any of them'],
    [halves(20), 'income', 'above Sweden (0.293), and perhaps others'],
    [{ brackets }, 'income', 'between United States (0.418) and Brazil (0.503)'],
    [{ brackets }, 'wealth', 'below Czech Republic (0.563), and perhaps others'],
    [narrow, 'wealth', 'below the lowest, Slovakia (0.456)'],
    [MIDPOINTS, 'income', 'probably above United States (0.418), and perhaps others'],
    [{ ...halves(20), gini: 0.6 }, 'wealth', 'between Greece (0.580) and Belgium (0.619)'],
  ])('a placing claims only what the bounds show: %#', (data, of, place) => {
    expect(placeAmongCountries(data, { of }).places[0].place).toBe(place);
  });
});
