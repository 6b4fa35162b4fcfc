import { type Distribution, distributionOf } from './distribution.js';
import { MEASURE_NAMES, MEASURES, type MeasureName, type Measures, measuresOf } from './measure.js';

/** Grouped data in the one form that is measured: everyone is given their group's mean. */
export interface Groups {
  /** Each group's mean, in any unit. */
  values: ArrayLike<number>;
  /** Each group's size. */
  weights?: ArrayLike<number>;
  /** Whether some means are only the midpoints of brackets. */
  hasMidpoints?: boolean;
  /** Where the groups' ends are known: the most that each group's own Gini, times its mean, can be. */
  widestGaps?: number[];
  /** A Gini that came with the groups. */
  published?: number;
}

/** How the measure of the people stands to that of their groups: the true Gini is "at least" the one given. */
export type Bound = 'exact' | 'at least' | 'at most' | 'about';

/** A measure that is null has none. */
export type Bounds = Partial<Record<MeasureName, Bound>>;

export interface GiniBounds {
  /** For brackets with means: the least and the most that the Gini can be. */
  giniBounds?: [low: number, high: number];
}

/**
 * The true Lorenz curve passes through the groups' points, and sags below the straight lines between them. So a
 * measure is exact if it reads the curve at such points alone, and otherwise understates inequality.
 */
export function measureGroups(groups: Groups): { measures: Measures & GiniBounds; bounds: Bounds } {
  const found = distributionOf(groups.values, { weights: groups.weights });
  const distribution = found && { ...found, isHeadCount: false };
  const measures = measuresOf(distribution);
  if (distribution === null) return { measures, bounds: {} };
  const ends = endsOf(distribution);
  const boundOf = (name: MeasureName): Bound => {
    const { readsAt, fallsWithInequality } = MEASURES[name];
    if (groups.hasMidpoints) return 'about';
    if (readsAt?.every((share) => ends.some((end) => Math.abs(end - share) < 1e-9))) return 'exact';
    return fallsWithInequality ? 'at most' : 'at least';
  };
  const defined = MEASURE_NAMES.filter((name) => measures[name] !== null);
  const [low, within] = [Number(measures.gini), mostWithin(groups)];
  return {
    measures: { ...measures, ...(Number.isFinite(within) && { giniBounds: [low, low + within] }) },
    bounds: Object.fromEntries(defined.map((name) => [name, boundOf(name)])),
  };
}

/** The share of people up to the end of each group. */
function endsOf({ values, weights, population }: Distribution): number[] {
  let people = 0;
  return Array.from(values, (_, group) => {
    people += weights?.[group] ?? 1;
    return people / population;
  });
}

/** The most that inequality within the groups can add to the Gini. */
function mostWithin({ values, weights, widestGaps }: Groups): number {
  if (!widestGaps || !weights) return Number.POSITIVE_INFINITY;
  const sum = (term: (group: number) => number): number => widestGaps.reduce((all, _, group) => all + term(group), 0);
  const people = sum((group) => weights[group]);
  const mean = sum((group) => (weights[group] / people) * values[group]);
  return sum((group) => (weights[group] / people) ** 2 * widestGaps[group]) / mean;
}
