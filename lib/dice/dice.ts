/**
 * A throw of two dice in a byte: the sum in the low four, the first die above them.
 * It is never 0, so four of them pack into one small integer that runs out at 0.
 */
export type Roll = number;

export const ROLL_BITS = 8;
const ROLL_MASK = 0xff;
const SUM_MASK = 0b1111;
export const HIGHEST_SUM = 12;

export function rollOf(first: number, second: number): Roll {
  return (first << 4) | (first + second);
}

export function sumOf(roll: Roll): number {
  return roll & SUM_MASK;
}

export function facesOf(roll: Roll): [number, number] {
  return [roll >> 4, sumOf(roll) - (roll >> 4)];
}

export function isDouble(roll: Roll): boolean {
  return sumOf(roll) === 2 * (roll >> 4);
}

/** Every throw of two dice, each as likely as the next. */
export const ALL_ROLLS: readonly Roll[] = Array.from({ length: 36 }, (_, pair) =>
  rollOf(Math.floor(pair / 6) + 1, (pair % 6) + 1),
);

export interface RollSource {
  /** Four rolls packed together, the first in the lowest bits. */
  nextRolls(): number;
}

export class Dice {
  /** Rolls drawn from the source and not yet used. */
  unused = 0;

  constructor(private readonly source: RollSource) {}

  roll(): Roll {
    const rolls = this.unused === 0 ? this.source.nextRolls() : this.unused;
    this.unused = rolls >> ROLL_BITS;
    return rolls & ROLL_MASK;
  }
}
