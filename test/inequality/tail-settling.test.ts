import { expect, test } from 'vitest';
import { luckOf } from '../../lib/dice/seed.js';
import { measureTable, tailIndex } from '../../lib/index.js';
import { checkedRows } from '../../lib/inequality/distribution.js';
import { checkedTail } from '../../lib/inequality/tail-settling.js';
import { withTiesSpread } from '../../lib/inequality/tail-ties.js';
import { randomFrom } from '../../lib/models/own/random.js';
import { detailTables } from '../../lib/report/tables.js';
import { inverseGamma, lognormal, pareto } from './populations.js';

const tailOf = (values, weights) => checkedTail(checkedRows(values, { weights }));

/** Amounts whose Hill's estimate is `inner` up to the richest `edge`, and to which each later rank adds 1 / `outer`. */
function spaced(people, edge, inner, outer) {
  let log = 0;
  return Array.from({ length: people }, (_, rank) => {
    if (rank > 0) log -= 1 / (rank * (rank <= edge ? inner : outer));
    return Math.exp(log);
  });
}

test.each([
  ['Pareto 1.5', pareto(1.5), undefined, 0, 0.15],
  ['Pareto 3 with weights', pareto(3), lognormal, 0, 0.15],
  ['inverse gamma 3', inverseGamma(3), undefined, 0.85, 1],
  ['inverse gamma 5', inverseGamma(5), undefined, 0.85, 1],
  ['lognormal', lognormal, undefined, 0.85, 1],
])('is seldom wrong about 10,000 people of %s', (name, draw, weigh, least, most) => {
  const random = randomFrom(luckOf(name));
  const listOf = (each) => each && Float64Array.from({ length: 10_000 }, () => each(random));
  const verdicts = Array.from({ length: 60 }, () => tailOf(listOf(draw), listOf(weigh)).settles);
  const unsettled = verdicts.filter((verdict) => verdict === false).length / verdicts.length;
  expect(unsettled).toBeGreaterThanOrEqual(least);
  expect(unsettled).toBeLessThanOrEqual(most);
});

const rounded = (draw, unit) => (random) => Math.round((10_000 * draw(random)) / unit) * unit;

test.each([
  ['Pareto 2, to 1,000', rounded(pareto(2), 1000), undefined, 0, 0.15],
  ['Pareto 2, to 5,000', rounded(pareto(2), 5000), undefined, 0, 0.15],
  ['Pareto 2, to 5,000, with weights', rounded(pareto(2), 5000), lognormal, 0, 0.15],
  ['lognormal, to 5,000', rounded(lognormal, 5000), undefined, 0.85, 1],
])('sees through rounding: %s', (name, draw, weigh, least, most) => {
  const random = randomFrom(luckOf(name));
  const listOf = (each) => each && Float64Array.from({ length: 10_000 }, () => each(random));
  const tails = Array.from({ length: 60 }, () => tailOf(listOf(draw), listOf(weigh)));
  const unsettled = tails.filter(({ settles }) => settles === false).length / tails.length;
  expect(unsettled).toBeGreaterThanOrEqual(least);
  expect(unsettled).toBeLessThanOrEqual(most);
});

test('spreads ties halfway to their neighbours, by weight, and leaves zeros, lone amounts and the top', () => {
  const spread = (values, weights) => [
    ...withTiesSpread({ values: Float64Array.from(values), weights: weights && Float64Array.from(weights) }).values,
  ];
  expect(spread([0, 0, 2, 2, 10, 14, 14, 26, 26], null)).toEqual([0, 0, 2.25, 4.75, 10, 14, 18, 26, 26]);
  expect(spread([10, 14, 14, 26], [1, 1, 3, 1])).toEqual([10, 13, 17, 26]);
});

test('draws the line at 2.7 standard errors of the gap, and at 5%', () => {
  // The index is 1 up to a tenth of the people, and e^-gap at a fifth.
  const withGap = (people, gap) => tailOf(spaced(people, people / 10, 1, 1 / (2 * Math.exp(gap) - 1))).settles;
  const error = Math.sqrt(1 / 1000 - 1 / 2000);
  expect([2.6, 2.8, -2.6, -2.8].map((errors) => withGap(10_000, errors * error))).toEqual([true, false, true, false]);
  // Here the standard error is 0.007, so both are far beyond chance.
  expect([1.04, 1.06].map((ratio) => withGap(100_000, Math.log(ratio)))).toEqual([true, false]);
});

test('does not say that a small sample settles, nor a large one that weights make small', () => {
  const level = (people) => spaced(people, 0, 2, 2);
  expect([99, 100, 9990, 10_000].map((people) => tailOf(level(people))?.settles)).toEqual([
    undefined,
    null,
    null,
    true,
  ]);
  const weights = (each) => Array.from({ length: 10_000 }, (_, row) => each(row));
  expect(
    tailOf(
      level(10_000),
      weights(() => 0.1),
    ).settles,
  ).toBe(true);
  expect(
    tailOf(
      level(10_000),
      weights((row) => 1 + (row % 2)),
    ).settles,
  ).toBe(null);
});

test('does not settle where a survey has capped the top, and says so', async () => {
  const values = spaced(1000, 0, 2, 2);
  const measured = await measureTable(
    values.map((value) => Math.min(value, values[15])),
    { intervals: [] },
  );
  expect(measured.tail).toMatchObject({ settles: false, equalAtTop: 16 });
  const { caption, rows } = detailTables(measured).at(-1);
  expect(rows.map(([count]) => count)).toEqual(['200', '100', '50', '25']);
  expect(caption).toContain('does not settle: the largest 16 amounts are equal');
});

test('never settles at a count under 1,000', () => {
  const rows = checkedRows(spaced(30_000, 0, 2, 2), {});
  expect([999, 1000].map((count) => checkedTail(rows, count).settles)).toEqual([null, true]);
});

test("measureTable keeps tailIndex's numbers, and shows them at each count", async () => {
  const values = [0, -5, ...spaced(1000, 50, 4, 1)];
  const measured = await measureTable(values, { intervals: [] });
  const byCount = [200, 100, 50, 25, 12].map((count) => tailIndex(values, { count }));
  expect(measured.tail).toEqual({ ...tailIndex(values), byCount, settles: false });
  const { caption, rows } = detailTables(measured).at(-1);
  // 200 / (50/4 + 150) and 100 / (50/4 + 50).
  expect(rows.map(([count, index]) => `${count}: ${index}`)).toEqual([
    '200: 1.23',
    '100: 1.60',
    '50: 4',
    '25: 4',
    '12: 4',
  ]);
  expect(caption).toContain('The index does not settle');
});
