import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { bootstrap, InputError, measureTable, table } from '../../lib/index.js';
import { rowsOf } from '../../lib/report/rows.js';

const rows = parse(readFileSync(new URL('../fixtures/households.csv', import.meta.url)), { columns: true, cast: true });
const [values, weights, clusters, strata] = ['income', 'weight', 'household', 'region'].map((key) =>
  rows.map((row) => row[key]),
);
const groups = rows.map((_, row) => (row % 3 === 2 ? 'thirds' : 'rest'));

// From R's survey 4.5: `subbootweights` with 4,000 replicates of this made-up survey. Each is good to about 1.2%.
// They are the errors of the Gini, of the shares of the richest 10% and the poorest half, and of every third row's Gini.
test.each([
  ['clusters and strata', { clusters, strata }, [0.01527, 0.01434, 0.00977, 0.01513]],
  ['clusters', { clusters }, [0.0157, 0.01457, 0.01, 0.01569]],
  ['strata', { strata }, [0.00756, 0.00703, 0.00483, 0.01293]],
])("has R's standard errors with %s, for everyone and for a group", async (_, design, expected) => {
  const measured = await measureTable({ values, weights, groups, ...design }, { resamples: 4000 });
  const thirds = measured.groups[1].intervals.gini;
  expect([measured.measures.gini, thirds.value]).toEqual(
    [0.320473036222, 0.316690677141].map((gini) => expect.closeTo(gini, 11)),
  );
  for (const [index, { se }] of [...Object.values(measured.intervals), thirds].entries()) {
    expect(Math.abs(se / expected[index] - 1)).toBeLessThan(0.05);
  }
  expect(measured.intervals.gini).toEqual(bootstrap(values, 'gini', { weights, ...design, resamples: 4000 }));
});

test('with weights and no design, has half the error, and says what it assumes wherever it is shown', async () => {
  const alone = bootstrap(values, 'gini', { weights, resamples: 4000 });
  expect(Math.abs(alone.se / 0.0074 - 1)).toBeLessThan(0.05);
  const measured = await measureTable({ values, weights }, { resamples: 20 });
  const unshown = await measureTable({ values, weights }, { resamples: 20, intervals: ['theil'] });
  for (const words of [
    table([{ alone }]).caption,
    measured.table.caption,
    unshown.table.caption,
    rowsOf(measured)[0].note,
  ]) {
    expect(words.match(/each row was drawn on its own.*?clusters and strata/g)).toHaveLength(1);
  }
  expect(bootstrap(values, 'gini', { resamples: 20 })).not.toHaveProperty('note');
});

test('draws one cluster fewer than a stratum has, scales them up, and tells apart the same label in two strata', () => {
  // One of a's two clusters, weighing 2 in all, and two of b's three, weighing 3: always 2 with 0 and 3 with 10.
  const design = { strata: [...'aabbb'], clusters: [1, 2, 1, 2, 3], resamples: 50 };
  for (const [name, value] of Object.entries({ gini: 0.4, giniCorrected: 0.5, hhi: 1 / 3 })) {
    const near = expect.closeTo(value, 12);
    expect(bootstrap([0, 0, 10, 10, 10], name, design)).toMatchObject({
      value: near,
      ci95: [near, near],
      resamples: 50,
    });
  }
});

test('does not depend on what clusters are called, or on the order of the rows', () => {
  const amounts = values.map((value, row) => value + row / 1e4);
  const renamed = { clusters: clusters.map((label) => `h${-label}`).reverse(), strata: strata.toReversed() };
  expect(bootstrap(amounts.toReversed(), 'gini', { ...renamed, resamples: 20 })).toEqual(
    bootstrap(amounts, 'gini', { clusters, strata, resamples: 20 }),
  );
});

test('warns of few clusters, and gives a group that lies in one cluster no interval', async () => {
  const streets = rows.map((_, row) => row % 12);
  expect(bootstrap(values, 'gini', { clusters: streets, resamples: 20 }).warning).toContain('12 clusters is too small');
  const measured = await measureTable({ values, clusters: streets, groups: streets.map(String) }, { resamples: 20 });
  expect(measured.groups[0].intervals.gini).toMatchObject({ se: null, ci95: null });
});

test.each([
  [{ strata: ['N', 'N', 'S', 'S'], clusters: [1, 2, 3, 3] }, 'stratum "S" has only one cluster'],
  [{ strata: ['N', 'N', 'S', 'S'], weights: [1, 1, 1, 0] }, 'stratum "S" has only one row'],
  [{ strata: ['W', 'W', 'S', 'N'] }, 'strata "N" and "S" have only one row'],
  [{ clusters: [7, 7, 7, 7] }, 'in one cluster'],
  [{ clusters: [1, 2, 3] }, 'one label for each of the 4 values'],
  [{ clusters: 'home' }, 'one label for each of the 4 values'],
  [{ strata: ['a', 'a', null, 'a'] }, 'strata[2] must be'],
])('refuses %j', (design, message) => {
  expect(() => bootstrap([1, 2, 3, 4], 'gini', design)).toThrow(InputError);
  expect(() => bootstrap([1, 2, 3, 4], 'gini', design)).toThrow(message);
});
