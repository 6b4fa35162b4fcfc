import { InputError } from '../input/input-error.js';
import { badValue, oneOf } from '../input/validate.js';
import { type Bracket, groupsOfBrackets } from './brackets.js';
import { gini } from './gini.js';
import type { Groups } from './group-bounds.js';
import type { LorenzCurve } from './lorenz.js';

/** Shares as statistical offices publish them, in percent or as fractions. */
export interface GroupedShares {
  /** What each group holds. */
  groupShares: readonly number[];
  /** How large each group is. The default is equal groups, such as fifths. */
  groupSizes?: readonly number[];
  /** The published Gini, for a figure to show in place of the lower bound that the groups give. */
  gini?: number;
}

/** `[populationShare, wealthShare]` pairs. The ends may be left out. */
export type LorenzPoints = readonly (readonly number[])[];

/** Figures that tell of groups of people, and not of each person. */
export type GroupedData = GroupedShares | { brackets: readonly Bracket[] } | LorenzPoints;

/** Published shares are rounded, so they may miss their total, or a straight line, by this much. */
export const ROUNDING = 0.011;

export function isPoints(data: unknown): data is unknown[] {
  return Array.isArray(data) && Array.isArray(data[0]) && typeof data[0][0] === 'number';
}

export function isGroupedData(data: unknown): boolean {
  const { groupShares, brackets } = Object(data);
  // Among several curves by name, one may be called "brackets": amounts, points, or a sweep's cells.
  const isCurve = (first: unknown): boolean =>
    typeof first === 'number' || Array.isArray(first) || 'stats' in Object(first);
  const hasBrackets = Array.isArray(brackets) && !isCurve(brackets[0]);
  return groupShares !== undefined || hasBrackets || isPoints(data);
}

/** The groups in grouped data, or in a table that was read as such. Null for anything else. */
export function groupsOf(data: unknown): Groups | null {
  const { values, weights, grouped, lowerBound } = Object(data);
  if (isGroupedData(grouped) && values) return groupsOf(grouped);
  if (lowerBound === true && values) return { values, weights };
  if (!isGroupedData(data)) return null;
  if (isPoints(data)) return groupsOfPoints(checkedPoints(data));
  const record = data as Record<string, unknown>;
  const keys = 'groupShares' in record ? ['groupShares', 'groupSizes', 'gini'] : ['brackets'];
  const unknown = Object.keys(record).find((key) => !keys.includes(key));
  if (unknown !== undefined) throw badValue('A key of grouped data', oneOf(keys), unknown);
  return 'groupShares' in record ? groupsOfShares(record) : groupsOfBrackets(record.brackets as unknown[]);
}

export function checkedPoints(points: unknown[]): LorenzCurve {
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

function groupsOfPoints(pairs: LorenzCurve): Groups {
  // A point that is given twice marks off nobody.
  const ends = pairs.filter(([x], index) => index === 0 || (x > 0 && x !== pairs[index + 1]?.[0]));
  const weights = ends.slice(1).map(([x], index) => x - ends[index][0]);
  return { values: weights.map((size, index) => (ends[index + 1][1] - ends[index][1]) / size), weights };
}

function groupsOfShares({ groupShares, groupSizes, gini: published }: Record<string, unknown>): Groups {
  const shares = partsOfAWhole(groupShares, 'groupShares');
  const weights = groupSizes === undefined ? shares.map(() => 1) : partsOfAWhole(groupSizes, 'groupSizes');
  if (weights.length !== shares.length || weights.some((size) => size <= 0)) {
    throw badValue('groupSizes', `a size above zero for each of the ${shares.length} groups`, groupSizes);
  }
  const values = shares.map((share, group) => share / weights[group]);
  if (published === undefined) return { values, weights };
  const bound = gini(values, { weights }) ?? 0;
  if (typeof published !== 'number' || !(published >= bound - ROUNDING && published < 2)) {
    throw badValue('gini', `a fraction of at least ${bound.toFixed(3)}, which these groups imply`, published);
  }
  return { values, weights, published };
}

/** A total of neither 1 nor 100 means a missing group, or running totals. */
function partsOfAWhole(parts: unknown, key: string): number[] {
  if (!Array.isArray(parts) || !parts.every(Number.isFinite)) throw badValue(key, 'a list of numbers', parts);
  const total = parts.reduce((sum, part) => sum + part, 0);
  if ([1, 100].some((whole) => Math.abs(total / whole - 1) <= 2 * ROUNDING)) return parts;
  const fix = 'Give every group once, and no running totals';
  throw new InputError(
    key,
    `${key} must add up to 1 or to 100, but add up to ${Number(total.toPrecision(6))}. ${fix}.`,
  );
}
