import { type RingRules, rentsOf, salariesOf } from '../rules.js';

/** The mean sum of two dice. */
export const MEAN_ROLL = 7;

/** A gain this small beside the terms that make it up is rounding, and counts as 0. */
const ROUNDING = 1e-12;

/** The sum of the rents of each seat's squares. */
export function rentsHeld(rules: RingRules, squaresBySeat: readonly (readonly number[])[]): number[] {
  const rents = rentsOf(rules);
  return squaresBySeat.map((squares) => squares.reduce((sum, square) => sum + rents[square], 0));
}

/** New money for each seat each round. Rents and taxes only move money about. */
export function growthOf(rules: RingRules): number[] {
  return Array.from(salariesOf(rules), (salary) => (MEAN_ROLL * salary) / rules.properties + rules.basicIncome);
}

/**
 * Each seat's mean gain per round once positions are uniform, with every square owned and every rent paid in full.
 * docs/ring-game.md derives it.
 */
export function gainsOf(rules: RingRules, held: readonly number[]): number[] {
  const { players, properties, landTax } = rules;
  const growth = growthOf(rules);
  const meanHeld = held.reduce((sum, rents) => sum + rents) / players;
  const yieldOfLand = (players - landTax * (players - 1)) / properties;
  return held.map((rents, seat) => {
    const gain = growth[seat] + yieldOfLand * (rents - meanHeld);
    return rents < meanHeld && Math.abs(gain) < ROUNDING * growth[seat] ? 0 : gain;
  });
}
