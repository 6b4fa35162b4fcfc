import { InputError } from '../../input/input-error.js';
import { nameField } from '../../input/validate.js';
import type { Summary } from '../../statistics/estimate.js';
import { formatExact } from '../wording/format.js';
import { gapBetween } from '../wording/precision.js';
import { dusted, type Point } from './estimate.js';
import { extent } from './numbers.js';

export interface SpreadOptions {
  /** `'mean'`, the default, is the 95% interval of the mean. `'games'` holds the middle 95% of single games. */
  band?: 'mean' | 'games';
  /** The default is `'mean'`. A median's band is always `'games'`. */
  average?: 'mean' | 'median';
}

export const BAND_FIELD = nameField(['mean', 'games']);
export const AVERAGE_FIELD = nameField(['mean', 'median']);
export const SPREAD_FIELDS = { band: BAND_FIELD, average: AVERAGE_FIELD };

export function pointOfSummary({ mean, ci95, quantiles }: Summary, { band, average }: SpreadOptions): Point {
  if (average === 'median' && band === 'mean') throw new InputError('band', "A median's band must be 'games'.");
  if (average !== 'median' && band !== 'games') return dusted({ y: mean, interval: ci95 });
  return dusted({
    y: average === 'median' ? (quantiles?.p50 ?? null) : mean,
    interval: quantiles && [quantiles.p2_5, quantiles.p97_5],
  });
}

export const WILSON_NOTE = 'Shares, with 95% Wilson intervals';

export function describeSpread({ band, average }: SpreadOptions): string {
  if (average === 'median') return 'Medians, with the middle 95% of games';
  return band === 'games' ? 'Means, with the middle 95% of games' : 'Means, with 95% intervals of the mean';
}

/** For a chart with no room to draw its intervals. */
export function describeWidest(points: Point[], percent: boolean): string | false {
  const reaches = points.flatMap(({ y, interval }) =>
    y === null ? [] : (interval ?? []).map((end) => gapBetween(y, end)),
  );
  if (reaches.length === 0) return false;
  const reach = extent(reaches)[1] * (percent ? 100 : 1);
  // Rounded up, so that the claim holds.
  const unit = 10 ** (Math.floor(Math.log10(reach || 1)) - 1);
  return `Every 95% interval is within ±${formatExact(Math.ceil(reach / unit) * unit)}${percent ? ' percentage points' : ''}`;
}
