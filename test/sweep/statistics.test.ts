import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { shareOf, studentMultiplier } from '../../lib/statistics/intervals.js';
import { mergeSamples, Sampler, summaryOf } from '../../lib/statistics/sample.js';

function sampleOf(values) {
  const sampler = new Sampler('quantiles');
  for (const value of values) sampler.add(value);
  return sampler.sample();
}

describe('intervals', () => {
  // From the NIST/SEMATECH e-Handbook's table of Student's t, and the usual printed tables past 100.
  it.each([
    [1, 12.706],
    [2, 4.303],
    [3, 3.182],
    [4, 2.776],
    [9, 2.262],
    [30, 2.042],
    [100, 1.984],
    [1000, 1.962],
    [1e9, 1.96],
  ])('reach the tabled t for %d degrees of freedom', (degrees, tabled) =>
    expect(studentMultiplier(degrees)).toBeCloseTo(tabled, 3),
  );

  it('pass smoothly from the exact series to the expansion', () => {
    const [before, last, next] = [998, 999, 1000].map(studentMultiplier);
    expect(next - last).toBeCloseTo(last - before, 7);
  });

  it.each([
    [81, 263],
    [15, 148],
    [1, 29],
    [0, 20],
    [20, 20],
  ])("solve Wilson's score equation for %d of %d", (count, games) => {
    const { share, ci95 } = shareOf(count, games);
    expect(share).toBe(count / games);
    expect(ci95[0]).toBeLessThan(ci95[1]);
    for (const p of ci95) expect((share - p) ** 2).toBeCloseTo((1.959964 ** 2 * p * (1 - p)) / games, 7);
  });
});

describe('summaries', () => {
  const amounts = fc.array(
    fc.oneof(
      fc.integer({ min: -3, max: 3 }),
      fc.integer().map((value) => value / 977),
    ),
    { minLength: 2, maxLength: 200 },
  );

  it('match the plain formulas however the values are split, with quantiles within 0.1%', () => {
    fc.assert(
      fc.property(amounts, fc.nat(), (values, at) => {
        const n = values.length;
        const cut = at % (n + 1);
        const summary = summaryOf(mergeSamples(sampleOf(values.slice(0, cut)), sampleOf(values.slice(cut))));
        const mean = values.reduce((sum, value) => sum + value) / n;
        const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (n - 1);
        expect(summary.n).toBe(n);
        expect(summary.mean).toBeCloseTo(mean, 6);
        expect(summary.se).toBeCloseTo(Math.sqrt(variance / n), 6);
        const sorted = values.toSorted((a, b) => a - b);
        expect([summary.quantiles.min, summary.quantiles.max]).toEqual([sorted[0], sorted[n - 1]]);
        for (const [name, percent] of Object.entries({ p2_5: 2.5, p25: 25, p50: 50, p75: 75, p97_5: 97.5 })) {
          const exact = sorted[Math.ceil((percent * n) / 100) - 1];
          expect(Math.abs(summary.quantiles[name] - exact)).toBeLessThanOrEqual(Math.abs(exact) / 1000);
        }
      }),
    );
  });

  it('keep whole numbers to 2,048 exact', () => {
    expect(summaryOf(sampleOf([1, 1025, 2047, 2048])).quantiles).toMatchObject({ p25: 1, p50: 1025, p75: 2047 });
  });

  it('keep their accuracy far from zero', () => {
    expect(summaryOf(sampleOf([1e12 + 1, 1e12 + 2, 1e12 + 3])).se).toBeCloseTo(Math.sqrt(1 / 3), 12);
  });

  it('skip undefined values, and give no error for a single one', () => {
    expect(summaryOf(sampleOf([Number.NaN, 3]))).toMatchObject({ n: 1, mean: 3, se: null, ci95: null });
    expect(summaryOf(sampleOf([Number.NaN]))).toEqual({ n: 0, mean: null, se: null, ci95: null, quantiles: null });
  });
});
