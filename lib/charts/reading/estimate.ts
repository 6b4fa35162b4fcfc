import { badValue } from '../../input/validate.js';
import type { Estimate, Interval, Share } from '../../statistics/estimate.js';
import { isShare } from '../wording/names.js';
import { sizeOf, withoutDust } from '../wording/precision.js';
import { distinct, isRecord } from './numbers.js';

export interface Point {
  y: number | null;
  interval?: Interval | null;
}

/** What `bootstrap` returns, as far as a chart needs it. */
interface Resampled {
  value: number | null;
  ci95: Interval | null;
  measure?: string;
  warning?: string;
  note?: string;
}

/** A number, or an estimate from a sweep or a bootstrap, which brings its 95% interval. Null leaves a gap. */
export type Value = number | null | Pick<Estimate, 'mean' | 'ci95'> | Share | Resampled;

export function isEstimate(value: unknown): value is Exclude<Value, number | null> {
  return isRecord(value) && 'ci95' in value && ('mean' in value || 'share' in value || 'value' in value);
}

/** Whether an estimate says of itself that it reads best as a percentage. */
export function isShareEstimate(value: unknown): boolean {
  return isEstimate(value) && ('share' in value || ('value' in value && isShare(value.measure ?? '')));
}

export function pointOf(value: Value, name = 'value'): Point {
  const point = isEstimate(value)
    ? { y: 'share' in value ? value.share : 'mean' in value ? value.mean : value.value, interval: value.ci95 }
    : { y: value };
  if (point.y === null || Number.isFinite(point.y)) return dusted(point);
  throw badValue(name, 'a finite number, null, or an estimate from a sweep or a bootstrap', point.y);
}

/** A point's value and the ends of its interval. */
export function numbersIn({ y, interval }: Point): number[] {
  return y === null ? [] : [y, ...(interval ?? [])];
}

/** Makes zero whatever is only the error of arithmetic, beside numbers of that `size` or an interval round zero. */
export function dusted<Kind extends Point>(point: Kind, size = 0): Kind {
  const { y, interval } = point;
  if (y === null) return point;
  const ends = interval?.map((end) => withoutDust(end, size));
  const reach = interval ? Math.min(-interval[0], interval[1]) : 0;
  return { ...point, y: withoutDust(y, Math.max(size, reach)), ...(ends && { interval: ends }) };
}

/** For points on one linear scale. */
export function dustedTogether<Kind extends Point>(points: Kind[]): Kind[] {
  const size = sizeOf(points.map(({ y }) => y));
  return points.map((point) => dusted(point, size));
}

/** A bootstrap's doubts about its own interval travel with it, as does what it assumes. */
export function warningsIn(values: unknown[]): string[] {
  const said = (key: 'warning' | 'note'): string[] =>
    distinct(values.flatMap((value) => (isEstimate(value) && (value as Resampled)[key]) || []));
  const warnings = said('warning');
  const doubts = warnings.length > 1 ? ['Some samples are too small for their intervals to be trusted'] : warnings;
  return [...doubts, ...said('note')];
}
