import fc from 'fast-check';
import { expect, test } from 'vitest';
import { luckOf } from '../../lib/dice/seed.js';
import { bootstrap, measure } from '../../lib/index.js';
import { QuickMeasures } from '../../lib/statistics/quick-measures.js';

const NAMES = ['gini', 'top1Share', 'top10Share', 'bottom50Share', 'palma'];
const KINDS = {
  spread: (draw) => draw ** 3,
  'mostly nothing': (draw) => Math.max(0, draw - 700),
  'with debts': (draw) => draw - 300,
  'nearly equal': (draw) => 1e9 + draw,
};
const near = (value) => (value === null ? null : expect.closeTo(value, 10 - Math.log10(Math.max(1, Math.abs(value)))));

test('the tuned measures of a resample equal the plain ones', () => {
  const check = (seed, length, kind, isWeighted, isClustered) => {
    const random = luckOf(seed).startChance();
    const list = (Type, draw) => Type.from({ length }, draw);
    const values = list(Float64Array, () => KINDS[kind](random.below(1000))).sort();
    const weights = isWeighted ? list(Float64Array, () => 0.1 + random.below(50) / 7) : null;
    const units = isClustered ? list(Int32Array, () => random.below(length >> 2)) : null;
    const times = list(isClustered ? Float64Array : Uint8Array, () => random.below(3) * 1.25);
    const plain = measure(values, {
      weights: values.map((_, row) => times[units?.[row] ?? row] * (weights?.[row] ?? 1)),
    });
    const quick = new QuickMeasures({ values, weights }, units, times).read(NAMES);
    expect(quick).toEqual(NAMES.map((name) => near(plain[name])));
  };
  const lengths = fc.oneof(fc.constantFrom(513, 1024, 1025), fc.integer({ min: 513, max: 3000 }));
  const kinds = fc.constantFrom(...Object.keys(KINDS));
  fc.assert(fc.property(fc.nat(), lengths, kinds, fc.boolean(), fc.boolean(), check), { seed: 1, numRuns: 150 });
});

test.each([
  ['many rows', (row) => (row * 7919) % 1009],
  ['debts that nearly cancel the total', (row) => (row - 299) / 10],
  ['one fortune among people with nothing', (row) => Number(row === 0)],
])('a bootstrap of %s measures the rows that its seed draws', (_, amountOf) => {
  const values = Array.from({ length: 600 }, (_, row) => amountOf(row)).sort((a, b) => a - b);
  for (const name of ['gini', 'bottom50Share', 'hoover']) {
    const random = luckOf('same').startChance();
    const readings = Array.from({ length: 39 }, () => measure(values.map(() => values[random.below(600)]))[name]);
    const defined = readings.filter((reading) => reading !== null);
    expect(bootstrap(values, name, { seed: 'same', resamples: 39 })).toMatchObject({
      resamples: defined.length,
      ci95: [Math.min(...defined), Math.max(...defined)].map(near),
    });
  }
});
