import * as v from 'valibot';
import type { Seed } from '../dice/seed.js';
import type { Amounts, MeasureOptions } from '../inequality/distribution.js';
import { isGroupedData } from '../inequality/grouped.js';
import { MEASURE_NAMES, type MeasureName } from '../inequality/measure.js';
import { InputError } from '../input/input-error.js';
import { badValue, countField, field, oneOf, validate } from '../input/validate.js';
import type { SurveyLabels } from './design.js';
import { type Bootstrap, Resampler } from './resampler.js';

export type { Bootstrap };

export interface BootstrapOptions extends MeasureOptions, SurveyLabels {
  /** The default is 12345. */
  seed?: Seed;
  /** The default is 1,000. */
  resamples?: number;
  /** Called after each resample, with the share of the work that is done. */
  onProgress?: (progress: { fraction: number }) => void;
}

export const RESAMPLING_FIELDS = {
  seed: field(v.union([v.number(), v.string()]), 'a number or text', 12345),
  resamples: countField(1_000_000, 1000, 20),
};

/**
 * Estimates the error of a measure by drawing the rows again and again, with replacement. Each row keeps its weight.
 * With `clusters` or `strata`, it draws whole clusters within each stratum.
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
  const lists = { weights: v.unknown(), clusters: v.unknown(), strata: v.unknown() };
  const { seed, resamples, onProgress, ...survey } = validate<BootstrapOptions & { seed: Seed; resamples: number }>(
    { ...RESAMPLING_FIELDS, ...lists, onProgress: field(v.function(), 'a function') },
    options,
    "bootstrap's options",
  );
  if (isGroupedData(values)) {
    throw new InputError('values', 'Shares and brackets have no people to draw again. measure() gives their bounds.');
  }
  const resampler = new Resampler({ values, ...survey }, [name], seed);
  for (let done = 1; done <= resamples; done++) {
    resampler.draw();
    onProgress?.({ fraction: done / resamples });
  }
  return resampler.results()[0][0];
}
