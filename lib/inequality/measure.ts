import {
  type Amounts,
  type Distribution,
  distributionOf,
  hasHeadCount,
  type MeasureOptions,
  weightedSum,
} from './distribution.js';
import { giniOf } from './gini.js';
import { type LorenzCurve, lorenzAt, lorenzOf } from './lorenz.js';
import { Sum } from './sum.js';

interface Definition {
  label: string;
  /** A share of all wealth, which is shown as a percentage. */
  isShare?: boolean;
  /** What a bootstrap needs, where that is more than usual. Endless if the measure moves with the number of people. */
  rowsNeeded?: number;
  /** The shares of people at which it reads the Lorenz curve, if it needs no more of it. */
  readsAt?: number[];
  /** Its value, from what those shares of people hold. */
  fromCurve?: (held: number[]) => number | null;
  fallsWithInequality?: boolean;
  formula: (d: Distribution) => number | null;
}

// Each is arranged as a mean of terms that are never negative, so near-equal values keep their digits.
const DEFINITIONS = {
  gini: { label: 'Gini coefficient', formula: giniOf },
  giniCorrected: {
    label: 'Corrected Gini',
    formula: (d) => (hasHeadCount(d) ? (giniOf(d) * d.population) / (d.population - 1) : null),
  },
  theil: { label: 'Theil index', formula: withoutDebt((d) => meanOf(d, theilTerm)) },
  meanLogDeviation: { label: 'Mean log deviation', formula: withoutDebt((d) => meanOf(d, logDeviationTerm)) },
  atkinson05: {
    label: 'Atkinson index (0.5)',
    formula: withoutDebt((d) => {
      const shortfall = meanOf(d, (ratio, excess) => (excess / (1 + Math.sqrt(ratio))) ** 2 / 2);
      return shortfall * (2 - shortfall);
    }),
  },
  atkinson1: { label: 'Atkinson index (1)', formula: withoutDebt((d) => -Math.expm1(-meanOf(d, logDeviationTerm))) },
  atkinson2: {
    label: 'Atkinson index (2)',
    formula: withoutDebt((d) => 1 / (1 + 1 / meanOf(d, (ratio, excess) => excess ** 2 / Math.abs(ratio)))),
  },
  hoover: { label: 'Hoover index', formula: (d) => meanOf(d, (_, excess) => Math.abs(excess)) / 2 },
  coefficientOfVariation: {
    label: 'Coefficient of variation',
    formula: (d) => Math.sqrt(meanOf(d, (_, excess) => excess ** 2)),
  },
  hhi: {
    label: 'Herfindahl index',
    rowsNeeded: Number.POSITIVE_INFINITY,
    formula: (d) => (hasHeadCount(d) ? weightedSum(d, (value) => (value / d.total) ** 2) : null),
  },
  maxOverMean: {
    label: 'Richest ÷ mean wealth',
    rowsNeeded: Number.POSITIVE_INFINITY,
    formula: (d) => (d.values[d.values.length - 1] * d.population) / d.total,
  },
  top1Share: {
    label: 'Share of the richest 1%',
    isShare: true,
    rowsNeeded: 5000,
    ...ofCurve([0.99], ([rest]) => 1 - rest),
  },
  top10Share: { label: 'Share of the richest 10%', isShare: true, ...ofCurve([0.9], ([rest]) => 1 - rest) },
  bottom50Share: {
    label: 'Share of the poorest half',
    isShare: true,
    fallsWithInequality: true,
    ...ofCurve([0.5], ([half]) => half),
  },
  palma: {
    label: 'Palma ratio',
    ...ofCurve([0.4, 0.9], ([bottom40, bottom90]) => (bottom40 > 0 ? (1 - bottom90) / bottom40 : null)),
  },
} satisfies Record<string, Definition>;

export type MeasureName = keyof typeof DEFINITIONS;

export const MEASURES: Record<MeasureName, Definition> = DEFINITIONS;

export const MEASURE_NAMES = Object.keys(MEASURES) as MeasureName[];

/** A measure that is undefined or infinite for the values given is null. */
export type Measures = Record<MeasureName, number | null>;

/** Every measure of a list of amounts, and its Lorenz curve. The library's `measure` takes grouped data too. */
export function measure(values: Amounts, options?: MeasureOptions): Measures & { lorenz: LorenzCurve | null } {
  const distribution = distributionOf(values, options);
  return { ...measuresOf(distribution), lorenz: distribution && lorenzOf(distribution) };
}

export function measuresOf(distribution: Distribution | null): Measures {
  return Object.fromEntries(MEASURE_NAMES.map((name) => [name, measureOf(distribution, name)])) as Measures;
}

export function measureOf(distribution: Distribution | null, name: MeasureName): number | null {
  const value = distribution && MEASURES[name].formula(distribution);
  return Number.isFinite(value) ? value : null;
}

function ofCurve(readsAt: number[], fromCurve: (held: number[]) => number | null): Omit<Definition, 'label'> {
  return { readsAt, fromCurve, formula: (d) => fromCurve(lorenzAt(d, readsAt)) };
}

function withoutDebt(formula: (d: Distribution) => number): (d: Distribution) => number | null {
  return (d) => (d.values[0] < 0 ? null : formula(d));
}

/** The mean of a term in `ratio`, a value over the mean, and `excess`, that ratio less 1. */
function meanOf(
  { values, weights, population, total }: Distribution,
  term: (ratio: number, excess: number) => number,
): number {
  // The loops are written out, since a sweep runs them for every game, and `weightedSum` takes twice as long.
  const mean = total / population;
  // The mean is rounded, and between near-equal values that rounding is all there is: take it back out.
  const gaps = new Sum();
  for (let i = 0; i < values.length; i++) gaps.add((values[i] - mean) * (weights === null ? 1 : weights[i]));
  const rounding = gaps.value / population;
  const terms = new Sum();
  for (let i = 0; i < values.length; i++) {
    terms.add(term(values[i] / mean, (values[i] - mean - rounding) / mean) * (weights === null ? 1 : weights[i]));
  }
  return terms.value / population;
}

/** Nearer the mean than this, a series is more accurate than subtracting a logarithm. */
const SERIES_RANGE = 0.01;

function logOf(ratio: number, excess: number): number {
  return ratio < 0.5 ? Math.log(ratio) : Math.log1p(excess);
}

function logDeviationTerm(ratio: number, excess: number): number {
  if (Math.abs(excess) > SERIES_RANGE) return excess - logOf(ratio, excess);
  let series = 0;
  for (let power = 10; power >= 2; power--) series = 1 / power - excess * series;
  return excess * excess * series;
}

function theilTerm(ratio: number, excess: number): number {
  if (ratio === 0) return 1;
  if (Math.abs(excess) > SERIES_RANGE) return ratio * logOf(ratio, excess) - excess;
  return excess * excess - ratio * logDeviationTerm(ratio, excess);
}
