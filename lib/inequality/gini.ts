import { type Amounts, type Distribution, distributionOf, type MeasureOptions } from './distribution.js';
import { Sum } from './sum.js';

/**
 * The Gini coefficient, population form: 0 when all are equal, and (n - 1) / n when one person has everything.
 * Debts can take it past 1. Null when the total is not above zero.
 *
 * @example gini([100, 300]) // 0.25
 * @example gini(play({ players: 1 })) // 0: a game's result stands for its players' wealth
 */
export function gini(values: Amounts, options?: MeasureOptions): number | null {
  const distribution = distributionOf(values, options);
  const value = distribution && giniOf(distribution);
  return Number.isFinite(value) ? value : null;
}

/** Each gap between neighbours counts once for every pair that it separates. No term is negative, so nothing cancels. */
export function giniOf({ values, weights, population, total }: Distribution): number {
  // From the top down, `richer` is the weight above each gap, and `distances` sums how far above the gap's foot it is.
  const distances = new Sum();
  const differences = new Sum();
  let richer = 0;
  for (let i = values.length - 1; i > 0; i--) {
    richer += weights === null ? 1 : weights[i];
    distances.add((values[i] - values[i - 1]) * richer);
    differences.add(distances.value * (weights === null ? 1 : weights[i - 1] / population));
  }
  return differences.value / (weights === null ? population * total : total);
}
