import { gini } from '../../inequality/gini.js';
import { type LorenzCurve, lorenz } from '../../inequality/lorenz.js';
import { InputError } from '../../input/input-error.js';
import { badValue, oneOf } from '../../input/validate.js';
import { isList, isRecord } from '../reading/numbers.js';
import { formatNumber } from '../wording/format.js';
import { type Curve, curveOfPairs, curveOfValues } from './curves.js';

/** Each row's wealth, and how many people hold it. */
export interface WeightedValues {
  values: ArrayLike<number>;
  weights: ArrayLike<number> | undefined;
}

/** Shares as statistical offices publish them, in percent or as fractions. */
export interface GroupedShares {
  /** What each group holds. */
  groupShares: readonly number[];
  /** How large each group is. The default is equal groups, such as fifths. */
  groupSizes?: readonly number[];
  /** The published Gini, to show in place of the lower bound that the groups give. */
  gini?: number;
}

/** `[populationShare, wealthShare]` pairs. The ends may be left out. */
export type LorenzPoints = readonly (readonly number[])[];

/** A curve that is already worked out, such as the result of `measure`. */
export interface MeasuredCurve {
  lorenz: LorenzPoints | null;
  gini: number | null;
}

export type OwnData = ArrayLike<number> | WeightedValues | GroupedShares | LorenzPoints | MeasuredCurve;

/** Null for anything else, such as an object of curves by name. */
export function curveOfOwnData(name: string, data: unknown): Curve | null {
  if (isList(data) && typeof data[0] === 'number') return curveOfValues(name, data as ArrayLike<number>);
  if (isPoints(data)) {
    const pairs = checkedPoints(data);
    return { ...curveOfPairs(name, pairs, giniUnder(pairs)), basis: 'points' };
  }
  if (!isRecord(data)) return null;
  if ('groupShares' in data) return curveOfGroups(name, data);
  if ('values' in data && 'weights' in data) {
    const { values, weights } = data as unknown as WeightedValues;
    return curveOfValues(name, values, weights);
  }
  if ((isPoints(data.lorenz) || data.lorenz === null) && (data.gini === null || Number.isFinite(data.gini))) {
    return curveOfPairs(name, data.lorenz ? checkedPoints(data.lorenz) : [], data.gini as number | null);
  }
  return null;
}

function isPoints(data: unknown): data is unknown[] {
  return Array.isArray(data) && Array.isArray(data[0]) && typeof data[0][0] === 'number';
}

/** Published shares are rounded, so they may miss their total, or a straight line, by this much. */
const ROUNDING = 0.011;

function checkedPoints(points: unknown[]): LorenzCurve {
  const pairs: LorenzCurve = [[0, 0]];
  for (const [index, point] of points.entries()) {
    const [x, y, ...rest] = Array.isArray(point) ? point : [];
    const isPair = Number.isFinite(x) && Number.isFinite(y) && rest.length === 0;
    const refuse = (allows: string): InputError => badValue(`Lorenz point ${index}`, allows, point);
    if (!isPair || x < 0 || x > 1 + 1e-9) throw refuse('[share of people, share of wealth], as fractions of 1');
    if (x < pairs[pairs.length - 1][0]) throw refuse('further along than the one before it');
    if (y > x + ROUNDING) throw refuse('on or under the line of equality, with the poorest first');
    if (x === 1 && y < 1 - ROUNDING) throw refuse('[1, 1], since shares add up along the curve');
    if (index > 0 || x > 0) pairs.push([x, y]);
  }
  return pairs[pairs.length - 1][0] < 1 ? [...pairs, [1, 1]] : pairs;
}

/** One less twice the area under straight lines through the points. */
function giniUnder(pairs: LorenzCurve): number {
  const gini = pairs.slice(1).reduce((rest, [x, y], index) => rest - (x - pairs[index][0]) * (y + pairs[index][1]), 1);
  return Math.abs(gini) < 1e-12 ? 0 : gini;
}

function curveOfGroups(name: string, data: Record<string, unknown>): Curve {
  const { groupShares, groupSizes, gini: published, ...unknown } = data;
  const keys = ['groupShares', 'groupSizes', 'gini'];
  for (const key of Object.keys(unknown)) throw badValue('A key of grouped shares', oneOf(keys), key);
  const shares = partsOfAWhole(groupShares, 'groupShares');
  const weights = groupSizes === undefined ? shares.map(() => 1) : partsOfAWhole(groupSizes, 'groupSizes');
  if (weights.length !== shares.length || weights.some((size) => size <= 0)) {
    throw badValue('groupSizes', `a size above zero for each of the ${shares.length} groups`, groupSizes);
  }
  const means = shares.map((share, group) => share / weights[group]);
  const [pairs, bound] = [lorenz(means, { weights }) ?? [], gini(means, { weights }) ?? 0];
  if (published === undefined) return { ...curveOfPairs(name, pairs, bound), basis: 'groups' };
  if (typeof published !== 'number' || !(published >= bound - ROUNDING && published < 2)) {
    throw badValue('gini', `a fraction of at least ${formatNumber(bound)}, which these groups imply`, published);
  }
  return { ...curveOfPairs(name, pairs, published), basis: 'published' };
}

/** A total of neither 1 nor 100 means a missing group, or running totals. */
function partsOfAWhole(parts: unknown, key: string): number[] {
  if (!Array.isArray(parts) || !parts.every(Number.isFinite)) throw badValue(key, 'a list of numbers', parts);
  const total = parts.reduce((sum, part) => sum + part, 0);
  if ([1, 100].some((whole) => Math.abs(total / whole - 1) <= 2 * ROUNDING)) return parts;
  const fix = 'Give every group once, and no running totals';
  throw new InputError(key, `${key} must add up to 1 or to 100, but add up to ${formatNumber(total)}. ${fix}.`);
}
