import { expect, onTestFinished, test, vi } from 'vitest';
import { bootstrap, measure, seriesChart, table } from '../../lib/index.js';
import { MEASURE_NAMES } from '../../lib/inequality/measure.js';
import { fixture } from '../support/fixtures.js';

const EIGHT = Object.freeze([1, 4, 9, 2, 6, 20, 5, 13]);
const quantiles = (n, inverse) => Array.from({ length: n }, (_, rank) => inverse((rank + 0.5) / n));
const exponential = (n) => quantiles(n, (p) => -Math.log(p));

test.each(fixture('distributions').cases.filter(({ bootstrapGiniSe }) => bootstrapGiniSe))(
  "has R's standard error for $name",
  ({ values, bootstrapGiniSe }) => {
    const { se } = bootstrap(values, 'gini', { resamples: 20_000 });
    expect(Math.abs(se / bootstrapGiniSe - 1)).toBeLessThan(0.03);
  },
);

test("has the known error of an exponential sample's Gini, 1 over the root of 12 n", () => {
  const { se, ci95, warning } = bootstrap(exponential(1200), 'gini');
  expect(se * 120).toBeCloseTo(1, 0.8);
  expect(ci95).toEqual([expect.closeTo(0.5 - 1.96 / 120, 2), expect.closeTo(0.5 + 1.96 / 120, 2)]);
  expect(warning).toBeUndefined();
});

test('draws rows, each with its weight', () => {
  // Half of all resamples hold both rows, and the rest hold one row twice, whose Gini is 0.
  const { value, se, ci95 } = bootstrap([10, 90], 'gini', { weights: [9, 1], resamples: 4000 });
  expect([value, se, ci95]).toEqual([expect.closeTo(0.4, 12), expect.closeTo(0.2, 2), [0, value]]);
});

test.each(MEASURE_NAMES)("gives %s the sample's own value", (name) => {
  expect(bootstrap(EIGHT, name, { resamples: 20 }).value).toBe(measure(EIGHT)[name]);
});

test('depends on the seed, and not on the order of the rows', () => {
  expect(bootstrap(EIGHT.toReversed(), 'gini', { seed: 'a' })).toEqual(bootstrap(EIGHT, 'gini', { seed: 'a' }));
  expect(bootstrap(EIGHT, 'gini', { seed: 'b' }).se).not.toBe(bootstrap(EIGHT, 'gini', { seed: 'a' }).se);
});

test('sorts the rows once, and reports its progress', () => {
  const sort = vi.spyOn(Float64Array.prototype, 'sort');
  onTestFinished(() => sort.mockRestore());
  const fractions = [];
  bootstrap(exponential(50), 'gini', { resamples: 40, onProgress: ({ fraction }) => fractions.push(fraction) });
  expect(sort.mock.contexts.filter(({ length }) => length === 50)).toHaveLength(1);
  expect([fractions.length, fractions.at(-1)]).toEqual([40, 1]);
});

test.each([
  ['a small sample', EIGHT, 'gini', undefined, 'A sample of 8 is too small'],
  ['a few heavy weights', exponential(300), 'gini', quantiles(300, (p) => (p < 0.01 ? 1e6 : 1)), '3, once weighted'],
  ['a top share of few people', exponential(1000), 'top1Share', undefined, 'too small'],
  ['a heavy tail', quantiles(1000, (p) => p ** -0.8), 'gini', undefined, 'tail is heavy'],
  ['a measure of the richest one', exponential(300), 'maxOverMean', undefined, 'moves with the number of people'],
])('warns of %s', (_, values, name, weights, words) => {
  expect(bootstrap(values, name, { weights, resamples: 20 }).warning).toContain(words);
});

test('has no interval for one row or an undefined measure, and names bad input', () => {
  expect(bootstrap([5], 'gini')).toMatchObject({ value: 0, se: null, ci95: null });
  expect(bootstrap([-1, 5], 'theil')).toMatchObject({ value: null, se: null, ci95: null });
  expect(() => bootstrap(EIGHT, 'Gini')).toThrow("measure must be 'gini'");
  expect(() => bootstrap(EIGHT, 'gini', { samples: 10 })).toThrow('"samples" is not an option');
});

test('goes into tables and charts, warning and all', () => {
  const estimate = bootstrap(EIGHT, 'gini');
  const { caption, rows } = table([{ estimate }]);
  expect([caption, rows[0][0]]).toEqual([expect.stringContaining('too small'), expect.stringMatching(/^0\.4\d+ \(/)]);
  expect(seriesChart({ x: ['Class'], y: [estimate] }).data[0].error_x.array[0]).toBeGreaterThan(0);
});
