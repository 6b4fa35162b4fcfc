import { type Amounts, type Distribution, distributionOf, type MeasureOptions } from './distribution.js';
import { Sum } from './sum.js';

/** `[populationShare, wealthShare]` pairs, from [0, 0] to [1, 1]. */
export type LorenzCurve = [number, number][];

/**
 * The share of wealth held by the poorest share of people, one point for each value.
 * Null when the total is not above zero.
 *
 * @example lorenz([300, 100]) // [[0, 0], [0.5, 0.25], [1, 1]]
 */
export function lorenz(values: Amounts, options?: MeasureOptions): LorenzCurve | null {
  const distribution = distributionOf(values, options);
  return distribution && lorenzOf(distribution);
}

export function lorenzOf(distribution: Distribution): LorenzCurve | null {
  const curve = [...lorenzPoints(distribution)];
  return curve.every(([, share]) => Number.isFinite(share)) ? curve : null;
}

/** One at a time, since a figure keeps few of a long list's. */
export function* lorenzPoints({ values, weights, population, total }: Distribution): Generator<[number, number]> {
  yield [0, 0];
  const people = new Sum();
  const wealth = new Sum();
  for (let i = 0; i < values.length - 1; i++) {
    const weight = weights === null ? 1 : weights[i];
    people.add(weight);
    wealth.add(values[i] * weight);
    yield [people.value / population, wealth.value / total];
  }
  yield [1, 1];
}

/** The relative error of a count of people such as 0.4 of 35. */
export const ROUNDING = 1e-15;

/** The Lorenz curve at each of the ascending `populationShares`, joined by straight lines. */
export function lorenzAt({ values, weights, population, total }: Distribution, populationShares: number[]): number[] {
  let row = 0;
  const people = new Sum();
  const wealth = new Sum();
  return populationShares.map((share) => {
    if (share === 1) return 1;
    const poorest = share * population;
    for (; row < values.length - 1; row++) {
      const weight = weights === null ? 1 : weights[row];
      // Rounding must not spill the share onto the next person, nor leave a remainder where debts cancel wealth.
      if (people.value + weight >= poorest * (1 - ROUNDING)) break;
      people.add(weight);
      wealth.add(values[row] * weight);
    }
    const held = wealth.value + values[row] * (poorest - people.value);
    return wealth.value < 0 && Math.abs(held) < values[row] * poorest * ROUNDING ? 0 : held / total;
  });
}
