import * as v from 'valibot';
import { luckOf, type Seed } from '../dice/seed.js';
import type { Sfc32 } from '../dice/sfc32.js';
import type { Amounts } from '../inequality/distribution.js';
import { bringIntoRange, checkedRows, type MeasureOptions, type Rows, totalled } from '../inequality/distribution.js';
import { MEASURE_NAMES, type MeasureName, measureOf } from '../inequality/measure.js';
import { badValue, countField, field, oneOf, validate } from '../input/validate.js';
import { warningFor } from './bootstrap-warning.js';
import type { Interval } from './estimate.js';
import { Sampler } from './sample.js';

export interface BootstrapOptions extends MeasureOptions {
  /** The default is 12345. */
  seed?: Seed;
  /** The default is 1,000. */
  resamples?: number;
  /** Called after each resample, with the share of the work that is done. */
  onProgress?: (progress: { fraction: number }) => void;
}

/** A measure of a sample, and how far it might be from that of the population that the sample came from. */
export interface Bootstrap {
  measure: MeasureName;
  value: number | null;
  /** The standard deviation of the measure over the resamples. */
  se: number | null;
  /** The middle 95% of the resamples. */
  ci95: Interval | null;
  /** The number of rows. */
  n: number;
  /** Those in which the measure was defined. */
  resamples: number;
  /** Present when the interval should not be trusted, and says why. */
  warning?: string;
}

export const RESAMPLING_FIELDS = {
  seed: field(v.union([v.number(), v.string()]), 'a number or text', 12345),
  resamples: countField(1_000_000, 1000, 20),
};

/**
 * Estimates the error of a measure by drawing the rows again and again, with replacement. Each row keeps its weight.
 *
 * @example const { value, ci95, warning } = bootstrap([1, 4, 9, 2, 6, 20, 5, 13], 'gini', { seed: 'demo' });
 */
export function bootstrap(
  values: Amounts,
  measure: MeasureName | (string & {}) = 'gini',
  options: BootstrapOptions = {},
): Bootstrap {
  const name = MEASURE_NAMES.find((name) => name === measure);
  if (name === undefined) throw badValue('measure', oneOf(MEASURE_NAMES), measure);
  const fields = { ...RESAMPLING_FIELDS, weights: v.unknown(), onProgress: field(v.function(), 'a function') };
  const { weights, seed, resamples, onProgress } = validate<BootstrapOptions & { seed: Seed; resamples: number }>(
    fields,
    options,
    "bootstrap's options",
  );
  const resampler = new Resampler(values, weights, [name], seed);
  for (let done = 1; done <= resamples; done++) {
    resampler.draw();
    onProgress?.({ fraction: done / resamples });
  }
  return resampler.results()[0];
}

/** Sorts once. A resample is then a count of how often each row was drawn, which is in order already. */
export class Resampler {
  private readonly rows: Rows;
  private readonly drawn: Rows;
  private readonly counts: Int32Array;
  private readonly random: Sfc32;
  private readonly readings: number[][];
  private draws = 0;

  constructor(
    values: Amounts,
    weights: ArrayLike<number> | undefined,
    private readonly names: MeasureName[],
    seed: Seed,
  ) {
    this.rows = checkedRows(values, { weights });
    bringIntoRange(this.rows.values);
    this.drawn = { values: this.rows.values.slice(), weights: this.rows.weights?.slice() ?? null };
    this.counts = new Int32Array(this.rows.values.length);
    this.random = luckOf(seed).startChance();
    this.readings = names.map(() => []);
  }

  draw(): void {
    const { rows, drawn, counts, random } = this;
    counts.fill(0);
    for (let i = 0; i < counts.length; i++) counts[random.below(counts.length)]++;
    for (let row = 0, at = 0; row < counts.length; row++) {
      for (const end = at + counts[row]; at < end; at++) {
        drawn.values[at] = rows.values[row];
        if (drawn.weights && rows.weights) drawn.weights[at] = rows.weights[row];
      }
    }
    const distribution = totalled(drawn);
    for (const [index, name] of this.names.entries()) {
      const value = measureOf(distribution, name);
      if (value !== null) this.readings[index].push(value);
    }
    this.draws++;
  }

  results(): Bootstrap[] {
    const whole = totalled(this.rows);
    const n = this.counts.length;
    return this.names.map((measure, index) => {
      const [value, readings] = [measureOf(whole, measure), this.readings[index]];
      const resamples = readings.length;
      if (value === null) return { measure, value, se: null, ci95: null, n, resamples };
      const spread = n > 1 && resamples > 1 ? spreadOf(readings) : { se: null, ci95: null };
      const warning = warningFor(measure, this.rows, 1 - resamples / this.draws);
      return { measure, value, ...spread, n, resamples, ...(warning && { warning }) };
    });
  }
}

function spreadOf(readings: number[]): { se: number; ci95: Interval } {
  const sampler = new Sampler('mean');
  for (const reading of readings) sampler.add(reading);
  const sorted = Float64Array.from(readings).sort();
  const outside = Math.max(0, Math.floor(0.025 * (sorted.length + 1)) - 1);
  return {
    se: Math.sqrt(sampler.sample().squares / (sorted.length - 1)),
    ci95: [sorted[outside], sorted[sorted.length - 1 - outside]],
  };
}
