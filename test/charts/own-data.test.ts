import { expect, test } from 'vitest';
import * as lab from '../../dist/index.js';

const { heatmapChart, histogram, lorenzChart, seriesChart, table } = lab;
const curve = (...args) => lorenzChart(...args).data[0];

test('weights count as so many people', () => {
  const expected = { x: [0, 0.9, 1], y: [0, 0.5, 1], name: expect.stringMatching(/Gini 0.400$/) };
  expect(curve([90, 10], { weights: [1, 9] })).toMatchObject(expected);
  expect(curve({ Survey: { values: [90, 10], weights: Float64Array.of(1, 9) } })).toMatchObject(expected);
  expect(curve(lab.measure([90, 10], { weights: [1, 9] }))).toMatchObject(expected);
  expect(curve([[0.9, 0.5]])).toMatchObject({ ...expected, name: 'Gini at least 0.400' });
});

test('a curve may still be named "values" or "gini"', () => {
  expect(lorenzChart({ values: [1, 3], gini: [1, 1] }).data.map(({ name }) => name)).toEqual([
    'values: Gini 0.250',
    'gini: Gini 0',
    'Equality',
  ]);
});

test('grouped shares give a lower bound, in any order and either unit', () => {
  // 1 - 0.2 × (0.05 + 0.20 + 0.45 + 0.83 + 1.53) = 0.388
  for (const groupShares of [
    [5, 10, 15, 23, 47],
    [0.47, 0.23, 0.15, 0.1, 0.05],
  ]) {
    expect(curve({ groupShares })).toMatchObject({ y: [0, 0.05, 0.15, 0.3, 0.53, 1], name: 'Gini at least 0.388' });
    expect(lorenzChart({ groupShares }).alt).toContain('lower bound');
  }
  const published = curve({ groupShares: [50, 50], groupSizes: [90, 10], gini: 0.62 });
  expect(published).toMatchObject({ x: [0, 0.9, 1], name: 'Gini 0.620' });
});

test('a Lorenz chart takes its own axis labels', () => {
  const { xaxis, yaxis } = lorenzChart([1, 2], { xLabel: 'Households', yLabel: 'Income' }).layout;
  expect([xaxis.title.text, yaxis.title.text]).toEqual(['Households', 'Income']);
});

test("a matrix's first row is on top", () => {
  const matrix = [
    [0.75, 0.25, null],
    [0.1, { value: 0.9, se: 0.1, ci95: [0.7, 1] }, 0],
  ];
  const { data, layout, alt } = heatmapChart(matrix, { rows: ['Poor', 'Rich'], columns: [2023, 2024, 2025] });
  expect([data[0].z, layout.yaxis.ticktext]).toEqual([
    [[0.1, 0.9, 0], matrix[0]],
    ['Rich', 'Poor'],
  ]);
  expect(alt).toContain('Highest at Row Rich, column 2024: 0.90 (0.70 to 1.00)');
});

test("a bootstrap's result is an estimate, and brings its warning", () => {
  const result = { measure: 'top10Share', value: 0.5, se: 0.1, ci95: [0.25, 0.625], warning: 'Too few people.' };
  const { data, alt } = seriesChart({ x: ['Class'], y: [result] });
  expect(data[0]).toMatchObject({ x: [0.5], error_x: { arrayminus: [0.25], array: [0.125] } });
  const { rows, caption } = table([{ Richest: result }]);
  expect(rows).toEqual([['50% (25% to 63%)']]);
  for (const text of [alt, caption]) expect(text).toContain('Too few people.');
});

test("a year in a user's rows reads as one", () => {
  const rows = [2020, 2023].map((year) => ({ year, people: 12_000, mean: 1234.5 }));
  expect(table(rows).rows[1]).toEqual(['2023', '12,000', '1,235']);
  expect(table({ year: 2020, waves: [2017, 2021] }).rows.map(([, value]) => value)).toEqual(['2020', '2017, 2021']);
  expect(seriesChart({ x: [2020, 2023], y: [1, 2] }).alt).toContain('2 at 2023');
  expect(table(lab.play({ startingCash: 5000, maxRounds: 1 })).rows[0].join()).toMatch(/\d,\d{3}/);
});

const result = await lab.sweep({ games: 2 });
test.each([
  [() => histogram(result), 'onGame'],
  [() => histogram({ Ring: result.cells[0], Mine: [1] }), 'onGame'],
  [() => histogram(lab.play()), 'game.players.map'],
  [() => lorenzChart({ groupShares: [5, 15, 30, 53, 100] }), 'add up to 203'],
  [() => lorenzChart({ groupShares: [20, 80], groupSizes: [100] }), 'each of the 2 groups'],
  [() => lorenzChart({ groupShares: [20, 80], gini: 41.8 }), 'a fraction of at least 0.300'],
  [() => lorenzChart([[50, 20]]), 'fractions of 1'],
  [() => lorenzChart([[0.1, 0.5]]), 'poorest first'],
  [() => lorenzChart({ A: [1], B: [2] }, { weights: [1] }), '{ values, weights }'],
  [() => lorenzChart({ A: [1], B: 'x' }), 'data["B"] must be'],
  [() => heatmapChart([[1, 2], [3]]), 'matrix[1] must be a list of 2'],
  [() => heatmapChart([[1, 2]], { columns: ['a'] }), 'a list of 2 names'],
])('a slip is named: %#', (chart, message) => {
  expect(chart).toThrow(lab.InputError);
  expect(chart).toThrow(message);
});
