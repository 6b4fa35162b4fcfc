import type { Share } from './estimate.js';

/** The 97.5th percentile of the standard normal distribution. */
const Z = 1.959963984540054;
/** From here on, Fisher's expansion agrees with the exact series to ten digits. */
const MANY_DEGREES = 1000;

/** Wilson's interval, which stays honest for shares near 0 and 1. */
export function shareOf(count: number, games: number): Share {
  const centre = count + (Z * Z) / 2;
  const reach = Z * Math.sqrt(Math.max(0, count * (1 - count / games)) + (Z * Z) / 4);
  const scale = games + Z * Z;
  return {
    share: count / games,
    ci95: [count === 0 ? 0 : (centre - reach) / scale, count === games ? 1 : (centre + reach) / scale],
  };
}

const exactMultipliers = new Map<number, number>();

/** How many standard errors a 95% interval reaches on each side, by Student's t. */
export function studentMultiplier(degrees: number): number {
  if (degrees >= MANY_DEGREES) {
    const squared = Z * Z;
    const first = (squared + 1) / 4;
    const second = ((5 * squared + 16) * squared + 3) / 96;
    const third = (((3 * squared + 19) * squared + 17) * squared - 15) / 384;
    return Z * (1 + (first + (second + third / degrees) / degrees) / degrees);
  }
  const multiplier = exactMultipliers.get(degrees) ?? solveForMultiplier(degrees);
  exactMultipliers.set(degrees, multiplier);
  return multiplier;
}

function solveForMultiplier(degrees: number): number {
  let low = 0;
  let high = Math.PI / 2;
  for (let step = 0; step < 50; step++) {
    const middle = (low + high) / 2;
    if (chanceWithin(middle, degrees) < 0.95) low = middle;
    else high = middle;
  }
  return Math.sqrt(degrees) * Math.tan(low);
}

/** P(|T| < sqrt(degrees) * tan(angle)), which is a finite series for whole degrees of freedom. */
function chanceWithin(angle: number, degrees: number): number {
  const cosine = Math.cos(angle);
  const odd = degrees % 2;
  let term = odd ? cosine : 1;
  let series = 0;
  for (let power = odd; power <= degrees - 2; power += 2) {
    series += term;
    term *= (cosine * cosine * (power + 1)) / (power + 2);
  }
  return odd ? ((angle + Math.sin(angle) * series) * 2) / Math.PI : Math.sin(angle) * series;
}
