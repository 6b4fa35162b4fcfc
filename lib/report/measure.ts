import type { LorenzData } from '../charts/lorenz/lorenz.js';
import { isMeasuredCurve, type WeightedValues } from '../charts/lorenz/own-data.js';
import { cellsOf, checkAwaited, isSweepData, notComputed } from '../charts/reading/cells.js';
import { isList, isRecord } from '../charts/reading/numbers.js';
import { noteOnGroups } from '../charts/wording/bound-words.js';
import type { Amounts, MeasureOptions } from '../inequality/distribution.js';
import { type Bounds, type GiniBounds, type Groups, measureGroups } from '../inequality/group-bounds.js';
import { groupsOf } from '../inequality/grouped.js';
import { type LorenzCurve, lorenz } from '../inequality/lorenz.js';
import { type Measures, measure as measureAmounts, measuresOf } from '../inequality/measure.js';
import { InputError } from '../input/input-error.js';

type WithCurve = Measures & { lorenz: LorenzCurve | null };

/** What grouped data adds to its measures. */
interface Caveats extends GiniBounds {
  /** For each measure, whether the people's own is `'at least'` this, `'at most'`, `'about'` or `'exact'`. */
  bounds?: Bounds;
  /** The same in words. */
  note?: string;
}

/**
 * Every inequality measure of shares, brackets, a table, or anything else that has one Lorenz curve.
 * Groups hide the inequality within them, so their Gini is a lower bound.
 *
 * @example measure({ groupShares: [5, 10, 15, 23, 47] }).gini // 0.388
 * @example measure({ brackets: [{ from: 0, to: 20, count: 9, mean: 10 }, { from: 20, count: 1, mean: 90 }] }).giniBounds
 */
export function measure(data: Exclude<LorenzData, Amounts>): WithCurve & Caveats;
/**
 * Every inequality measure, and the Lorenz curve.
 *
 * @example measure([100, 300]).maxOverMean // 1.5
 * @example measure([10, 90], { weights: [9, 1] }).top10Share // 0.5
 */
export function measure(values: Amounts, options?: MeasureOptions): WithCurve;
export function measure(data: unknown, options?: MeasureOptions): WithCurve & Caveats {
  checkAwaited(data);
  const groups = groupsOf(data) ?? groupsOfCurve(data);
  const isWhole = groups || isMeasuredCurve(data) || (isRecord(data) && isList(data.values));
  if (!isWhole) return measureAmounts(data as Amounts, options);
  for (const [key] of Object.entries(options ?? {}).filter(([, value]) => value !== undefined)) {
    throw new InputError(key, `${key} is for one list of amounts. A table or grouped data holds its own weights.`);
  }
  if (groups) {
    const { measures, bounds } = measureGroups(groups);
    const curve = lorenz(groups.values, { weights: groups.weights });
    return { ...measures, lorenz: curve, bounds, note: noteOnGroups(groups) };
  }
  if (isMeasuredCurve(data)) return { ...measuresOf(null), lorenz: null };
  const { values, weights } = data as WeightedValues;
  return measureAmounts(values, { weights });
}

/** A curve that is already worked out is measured by its points. */
function groupsOfCurve(data: unknown): Groups | null {
  if (isMeasuredCurve(data)) {
    const groups = groupsOf(data.lorenz);
    return groups && data.bounds?.gini === 'about' ? { ...groups, hasMidpoints: true } : groups;
  }
  if (!isSweepData(data)) return null;
  const [{ lorenz: means }, other] = cellsOf(data);
  if (other) throw new InputError('values', 'This sweep has a curve for each cell. Measure one of its cells.');
  if (!means) throw notComputed('lorenz', 'true');
  return groupsOf(means.map(({ populationShare, mean }) => [populationShare, mean]));
}
