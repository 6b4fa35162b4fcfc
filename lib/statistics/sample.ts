import type { Estimate, Quantiles, Summary } from './estimate.js';
import { type Buckets, Histogram, mergeBuckets, valueAtRank } from './histogram.js';
import { studentMultiplier } from './intervals.js';

/** What is kept of many values. It is plain JSON, so it crosses threads, queues and checkpoints unchanged. */
export interface Sample {
  n: number;
  mean: number;
  /** The sum of squared distances from the mean. */
  squares: number;
  min: number;
  max: number;
  /** Empty when quantiles are not wanted. */
  buckets: Buckets;
}

/** Collects one value from each game of a chunk. */
export class Sampler {
  private n = 0;
  // Sums are taken from the first value, which keeps them accurate without a division for each game.
  private origin = Number.NaN;
  private sum = 0;
  private sumOfSquares = 0;
  private min = Number.POSITIVE_INFINITY;
  private max = Number.NEGATIVE_INFINITY;
  private readonly histogram: Histogram | null;

  constructor(kind: 'mean' | 'quantiles') {
    this.histogram = kind === 'quantiles' ? new Histogram() : null;
  }

  /** NaN stands for an undefined value, and is skipped. */
  add(value: number): void {
    if (Number.isNaN(value)) return;
    if (this.n++ === 0) this.origin = value;
    const offset = value - this.origin;
    this.sum += offset;
    this.sumOfSquares += offset * offset;
    if (value < this.min) this.min = value;
    if (value > this.max) this.max = value;
    this.histogram?.add(value);
  }

  sample(): Sample {
    const { n, sum } = this;
    if (n === 0) return { n, mean: 0, squares: 0, min: 0, max: 0, buckets: [] };
    const squares = Math.max(0, this.sumOfSquares - (sum * sum) / n);
    const buckets = this.histogram?.buckets() ?? [];
    // Adding 0 turns -0 into 0, as JSON would.
    return { n, mean: this.origin + sum / n, squares, min: this.min + 0, max: this.max + 0, buckets };
  }
}

/** The pairwise update of Chan, Golub and LeVeque. */
export function mergeSamples(a: Sample, b: Sample): Sample {
  if (a.n === 0 || b.n === 0) return a.n === 0 ? b : a;
  const n = a.n + b.n;
  const gap = b.mean - a.mean;
  return {
    n,
    mean: a.mean + (gap * b.n) / n,
    squares: a.squares + b.squares + (gap * gap * a.n * b.n) / n,
    min: Math.min(a.min, b.min),
    max: Math.max(a.max, b.max),
    buckets: mergeBuckets(a.buckets, b.buckets),
  };
}

export function estimateOf({ n, mean, squares }: Sample): Estimate {
  if (n < 2) return { n, mean: n === 0 ? null : mean, se: null, ci95: null };
  const se = Math.sqrt(squares / (n - 1) / n);
  const reach = studentMultiplier(n - 1) * se;
  return { n, mean, se, ci95: [mean - reach, mean + reach] };
}

export function summaryOf(sample: Sample): Summary {
  return { ...estimateOf(sample), quantiles: quantilesOf(sample, (rank) => valueAtRank(sample.buckets, rank)) };
}

/** `valueAt` gives the value at a rank, from 1 for the least. */
export function quantilesOf({ n, min, max }: Sample, valueAt: (rank: number) => number): Quantiles | null {
  if (n === 0) return null;
  const at = (perMille: number): number => Math.min(max, Math.max(min, valueAt(Math.ceil((perMille * n) / 1000))));
  return { min, p2_5: at(25), p25: at(250), p50: at(500), p75: at(750), p97_5: at(975), max };
}
