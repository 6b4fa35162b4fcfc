import type { Summary } from '../../statistics/estimate.js';
import { type Sample, Sampler, summaryOf } from '../../statistics/sample.js';

// What several collectors do with columns of values, one for each game.

export function samplersFor(columns: readonly unknown[], kind: 'mean' | 'quantiles'): Sampler[] {
  return columns.map(() => new Sampler(kind));
}

/** Adds the first `count` values, or every `step`th from `first` on. */
export function addColumn(sampler: Sampler, values: ArrayLike<number>, count: number, first = 0, step = 1): void {
  for (let game = 0; game < count; game++) sampler.add(values[first + game * step]);
}

/** `values` has an entry for each sampler, game after game. */
export function addRows(samplers: Sampler[], values: Float64Array, count: number): void {
  for (let column = 0; column < samplers.length; column++) {
    addColumn(samplers[column], values, count, column, samplers.length);
  }
}

export function samplesOf(samplers: Sampler[]): Sample[] {
  return samplers.map((sampler) => sampler.sample());
}

export function namedSamples(names: readonly string[], samplers: Sampler[]): Record<string, Sample> {
  return Object.fromEntries(names.map((name, index) => [name, samplers[index].sample()]));
}

export function summariesOf<T extends Record<string, Summary>>(samples: Record<string, Sample>): T {
  return Object.fromEntries(Object.entries(samples).map(([name, sample]) => [name, summaryOf(sample)])) as T;
}

/** Of a column of rows, less `baseline` where that is given. A game with a null in either is skipped. */
export function sampleOfColumn(values: (number | null)[], baseline?: (number | null)[]): Sample {
  const sampler = new Sampler('quantiles');
  for (let game = 0; game < values.length; game++) {
    sampler.add((values[game] ?? Number.NaN) - (baseline ? (baseline[game] ?? Number.NaN) : 0));
  }
  return sampler.sample();
}
