import { ALL_ROLLS, HIGHEST_SUM, sumOf } from '../../../dice/dice.js';
import { MEAN_ROLL } from './gains.js';

const CHANCE_OF_SUM = Array.from(
  { length: HIGHEST_SUM + 1 },
  (_, sum) => ALL_ROLLS.filter((roll) => sumOf(roll) === sum).length / ALL_ROLLS.length,
);
const ROLL_DEVIATION = Math.sqrt(35 / 6);
/** Up to here rolls are added one by one, which keeps even the smallest chance to its last digits. */
const FEW_ROUNDS = 100;
/** A sum of rolls strays this many standard deviations from its mean less than once in 1e21. */
const REACH = 10;
const NEGLIGIBLE = 1e-20;

/** The chance of standing on each square after `rounds` rolls from square 0. */
export function landingChances(squares: number, rounds: number): Float64Array {
  return rounds <= FEW_ROUNDS ? byAddingRolls(squares, rounds) : byWaves(squares, rounds);
}

/** The rounds in which the slowest wave of unevenness shrinks by a factor of e. */
export function relaxationTime(squares: number): number {
  // On a ring of more than a dozen squares the longest wave is the slowest, so a few waves are enough.
  let slowest = 0;
  for (let wave = 1; wave < Math.min(squares, HIGHEST_SUM); wave++) {
    slowest = Math.max(slowest, 1 / decayRate(wave, squares));
  }
  return slowest;
}

function byAddingRolls(squares: number, rounds: number): Float64Array {
  let travelled = Float64Array.of(1);
  for (let round = 0; round < rounds; round++) {
    const next = new Float64Array(travelled.length + HIGHEST_SUM);
    for (let distance = 0; distance < travelled.length; distance++) {
      for (let sum = 2; sum <= HIGHEST_SUM; sum++) next[distance + sum] += travelled[distance] * CHANCE_OF_SUM[sum];
    }
    travelled = next;
  }
  const chances = new Float64Array(squares);
  for (let distance = 0; distance < travelled.length; distance++) chances[distance % squares] += travelled[distance];
  return chances;
}

/**
 * The Fourier series about the mean position. It spans only the stretch of the ring that a player can have reached,
 * and there all but about two dozen waves have died out, whatever the number of rounds.
 */
function byWaves(squares: number, rounds: number): Float64Array {
  const span = Math.min(squares, 2 * Math.ceil(REACH * ROLL_DEVIATION * Math.sqrt(rounds)) + 1);
  const heights: number[] = [];
  for (let wave = 1; wave < span / 2; wave++) {
    const height = Math.exp(-rounds * decayRate(wave, span));
    if (height < NEGLIGIBLE) break;
    heights.push(height);
  }

  const chances = new Float64Array(squares);
  const centre = (MEAN_ROLL * (rounds % squares)) % squares;
  for (let offset = 0; offset <= span / 2; offset++) {
    const angle = (2 * Math.PI * offset) / span;
    const series = heights.reduce((sum, height, index) => sum + 2 * height * Math.cos((index + 1) * angle), 1);
    const chance = Math.max(0, series / span);
    chances[(centre + offset) % squares] = chance;
    chances[(centre - offset + squares) % squares] = chance;
  }
  return chances;
}

/** One roll multiplies the wave that fits `wave` times round the ring by exp(-rate). */
function decayRate(wave: number, squares: number): number {
  // One die's six faces cancel such a wave exactly.
  if ((6 * wave) % squares === 0) return Number.POSITIVE_INFINITY;
  // 1 - cos x is written as 2 sin^2(x / 2), which keeps its digits on a large ring.
  const loss = CHANCE_OF_SUM.reduce(
    (total, chance, sum) => total + 2 * chance * Math.sin((Math.PI * wave * (sum - MEAN_ROLL)) / squares) ** 2,
    0,
  );
  return -Math.log1p(-Math.min(1, loss));
}
