import { distributionOf, type MeasureOptions } from './distribution.js';
import { splitByGroup } from './groups.js';
import { measureOf } from './measure.js';
import { Sum } from './sum.js';

/** `total` is the sum of the other parts. */
export interface Parts {
  total: number;
  /** Inequality inside the groups. */
  within: number;
  /** What would be left if everyone had their group's mean. */
  between: number;
}

/** A measure that is undefined for the values given has no parts. */
export interface Decomposition {
  /** `overlap` is 0 when no group's range reaches into another's. */
  gini: (Parts & { overlap: number }) | null;
  theil: Parts | null;
  meanLogDeviation: Parts | null;
}

/**
 * How much inequality lies within groups, and how much between them. `groups` names the group of each value.
 *
 * @example decompose([1, 3, 10, 30], ['a', 'a', 'b', 'b']).gini?.between // 0.409
 */
export function decompose(
  values: ArrayLike<number>,
  groups: ArrayLike<string | number>,
  options: MeasureOptions = {},
): Decomposition {
  const whole = distributionOf(values, options);
  const members = splitByGroup(values, groups, options.weights);
  if (whole === null) return { gini: null, theil: null, meanLogDeviation: null };

  // In units of the largest amount, so that no sum can overflow.
  const unit = members.reduce((most, { values }) => values.reduce((a, b) => Math.max(a, Math.abs(b)), most), 0);
  const parts = members.map(({ values, weights }) => partOf(values, weights, unit));
  const sumOver = (term: (part: Part) => number): number => sumOf(parts.map(term));
  const [people, wealth] = [sumOver((part) => part.people), sumOver((part) => part.wealth)];
  const means = distributionOf(
    parts.map((part) => part.wealth / part.people),
    { weights: parts.map((part) => part.people / people) },
  );
  const split = (name: keyof Decomposition, within: (total: number, between: number) => number): Parts | null => {
    const [total, between] = [measureOf(whole, name), measureOf(means, name)];
    return total === null || between === null ? null : { total, within: within(total, between), between };
  };
  const rest = (total: number, part: number): number => (total - part > ROUNDING * total ? total - part : 0);
  const gini = split('gini', () => sumOver((part) => part.differences) / (people * wealth));
  return {
    gini: gini && { ...gini, overlap: rest(gini.total, gini.within + gini.between) },
    theil: split('theil', rest),
    meanLogDeviation: split('meanLogDeviation', rest),
  };
}

const ROUNDING = 1e-14;

interface Part {
  people: number;
  wealth: number;
  /** The gap summed over every pair. Unlike the group's Gini, it exists even if the group has nothing, or is in debt. */
  differences: number;
}

function partOf(amounts: number[], weights: number[] | undefined, unit: number): Part {
  const people = weights ? sumOf(weights) : amounts.length;
  const values = amounts.map((amount) => amount / unit);
  const wealthOf = (list: number[]): number => sumOf(list.map((value, row) => value * (weights?.[row] ?? 1)));
  // Raising everyone alike changes no gap.
  const least = values.reduce((a, b) => Math.min(a, b));
  const raised = values.map((value) => value - least);
  const gini = measureOf(distributionOf(raised, { weights }), 'gini') ?? 0;
  return { people, wealth: wealthOf(values), differences: gini * people * wealthOf(raised) };
}

function sumOf(terms: number[]): number {
  const sum = new Sum();
  for (const term of terms) sum.add(term);
  return sum.value;
}
