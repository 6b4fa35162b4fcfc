import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decompose, gini, mobility, tailIndex } from '../../lib/index.js';
import { fixture } from '../support/fixtures.js';

const reference = fixture('distributions');
const near = (value) => expect.closeTo(value, 12);

describe.each(reference.cases)('$name', ({ values, groups, weights, decompose: parts, tailIndex: tails = [] }) => {
  test('decomposes as R and PySAL do, and has no parts where they have none', () => {
    const expected = Object.entries(parts).map(([name, shares]) => [
      name,
      Object.fromEntries(Object.entries(shares).map(([key, value]) => [key, near(value)])),
    ]);
    expect(decompose(Object.freeze(values), groups, { weights })).toEqual({
      theil: null,
      meanLogDeviation: null,
      ...Object.fromEntries(expected),
    });
  });

  test.each(tails)("has Hill's estimate from the largest $count", ({ count, alpha }) => {
    expect(tailIndex(values, { count, weights }).alpha).toEqual(near(alpha));
  });
});

describe('decompose', () => {
  test('has the gaps inside groups as its within part, even where a group is in debt', () => {
    const person = fc.record({ value: fc.integer({ min: -50, max: 200 }), group: fc.integer({ min: 0, max: 3 }) });
    fc.assert(
      fc.property(fc.array(person, { minLength: 1, maxLength: 20 }), (people) => {
        const values = people.map(({ value }) => value);
        fc.pre(gini(values) !== null);
        const gaps = people.flatMap((a) => people.map((b) => (a.group === b.group ? Math.abs(a.value - b.value) : 0)));
        const sum = (list) => list.reduce((a, b) => a + b);
        const groups = people.map(({ group }) => group);
        const { total, within, between, overlap } = decompose(values, groups).gini;
        expect(within).toBeCloseTo(sum(gaps) / (2 * values.length * sum(values)), 9);
        expect(within + between + overlap).toBeCloseTo(total, 9);
      }),
    );
  });

  test('names a list of groups that does not fit', () => {
    expect(() => decompose([1, 2], ['a'])).toThrow('one name for each of the 2 values');
    expect(() => decompose([1, 2], ['a', null])).toThrow('groups[1]');
  });
});

describe('mobility', () => {
  test.each(reference.mobility)(
    'agrees with giddy and scipy from $before',
    ({ before, after, classes, ...expected }) => {
      const { spearman, matrix = [], shorrocks } = expected;
      expect(mobility(before, after, { classes })).toMatchObject({
        spearman: near(spearman),
        ...(classes && { matrix: matrix.map((row) => row.map(near)), shorrocks: near(shorrocks) }),
      });
    },
  );

  test('shares a tie between classes, so that an equal start predicts nothing', () => {
    const half = [0.5, 0.5];
    const result = mobility([5, 5, 5, 5], [1, 2, 3, 4], { classes: 2 });
    expect(result).toEqual({ spearman: null, matrix: [half, half], shorrocks: 1 });
  });

  test('refuses lists of different people, and more classes than people', () => {
    expect(() => mobility([1, 2, 3], [1, 2])).toThrow('the same people, two or more, got 3 and 2');
    expect(() => mobility([1, 2, 3], [1, 2, 3], { classes: 5 })).toThrow('from 2 to 3');
  });
});

describe('tailIndex', () => {
  test("finds a Pareto distribution's exponent, with an error of alpha over the root of the count", () => {
    const quantiles = Array.from({ length: 4000 }, (_, rank) => ((rank + 0.5) / 4000) ** (-1 / 1.5));
    const { alpha, se, count } = tailIndex(quantiles);
    expect([count, alpha, se]).toEqual([400, expect.closeTo(1.5, 2), near(alpha / 20)]);
  });

  test('is null for a flat top, and refuses a tail that reaches down to zero', () => {
    expect(tailIndex([1, 5, 5, 5], { count: 2 })).toEqual({ alpha: null, se: null, count: 2 });
    expect(() => tailIndex([0, 0, 1, 2], { count: 2 })).toThrow('from 1 to 1');
  });
});
