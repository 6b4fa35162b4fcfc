import type { Bound, Bounds, GiniBounds, Groups } from '../../inequality/group-bounds.js';
import { MEASURES, type MeasureName, type Measures } from '../../inequality/measure.js';
import { counted } from '../../input/text.js';
import { formatNumber } from './format.js';

/** To three digits, and to the safe side, so that a bound stays one. */
export function roundedBound(value: number, bound: Bound | undefined): number {
  if (value === 0 || (bound !== 'at least' && bound !== 'at most')) return value;
  const scale = 10 ** Math.max(0, 2 - Math.floor(Math.log10(Math.abs(value))));
  return (bound === 'at least' ? Math.floor(value * scale + 1e-9) : Math.ceil(value * scale - 1e-9)) / scale;
}

/** "at least 0.736", or "0.454 to 0.493" where the `most` that it can be is known too. */
export function formatBound(value: number | null, bound: Bound | undefined, percent = false, most?: number): string {
  if (value === null || bound === undefined || bound === 'exact') return formatNumber(value, percent);
  const shown = formatNumber(roundedBound(value, bound), percent);
  return most === undefined
    ? `${bound} ${shown}`
    : `${shown} to ${formatNumber(roundedBound(most, 'at most'), percent)}`;
}

export function formatMeasure(name: MeasureName, measures: Measures & GiniBounds, bounds: Bounds = {}): string {
  const most = name === 'gini' ? measures.giniBounds?.[1] : undefined;
  return formatBound(measures[name], bounds[name], MEASURES[name].isShare, most);
}

export const GROUPS_NOTE = 'Straight lines hide the inequality within groups, so a Gini from groups is a lower bound';
export const RANGE_NOTE =
  "The Gini's lower bound gives all in a bracket its mean, and its upper bound puts them at the bracket's two ends";
export const MIDPOINTS_NOTE =
  'A bracket with no mean takes its midpoint, so the Gini is an estimate: a lower bound only if those are the true means';

/** What the measures of these groups can and cannot say. */
export function noteOnGroups({ values, hasMidpoints, widestGaps }: Groups): string {
  const groups = counted(values.length, hasMidpoints || widestGaps ? 'bracket' : 'group');
  const hidden = `The data show ${groups}, and hide the inequality within each`;
  if (hasMidpoints) return `${hidden}. ${MIDPOINTS_NOTE}.`;
  if (widestGaps) return `${hidden}. ${RANGE_NOTE}.`;
  return `${hidden}, so the Gini is a lower bound. A share with no bound holds if the groups are ranked by the amount itself.`;
}
