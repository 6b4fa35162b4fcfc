import { KEYS, NARROW } from './settings';
import { DRAWS, draw, restart } from './sfc32';

const TWO_ROLLS: u32 = 36 * 36;
const FOUR_ROLLS: u32 = TWO_ROLLS * TWO_ROLLS;
const FAIR_LIMIT: u32 = (1 << 30) - ((1 << 30) % FOUR_ROLLS);

const DICE = memory.data(16, 16);
/** By turn, a byte: the sum of the dice. */
export const ROLLS = memory.data(NARROW, 16);
/** A draw gives four rolls, so up to three are left over, behind those that were taken. */
let taken: i32;
let spare: i32;

export function startDice(stream: u32): void {
  restart(DICE, KEYS, stream);
  spare = 0;
}

/** Puts the next `count` rolls in ROLLS. */
export function roll(count: i32): void {
  store<u32>(ROLLS, load<u32>(taken, ROLLS));
  const first = spare;
  const draws = (count - first + 3) >> 2;
  draw(DICE, draws, FAIR_LIMIT);
  let at = 0;
  do {
    v128.store(first + at, rollsIn(v128.load(at, DRAWS)), ROLLS);
    at += 16;
  } while (at < draws * 4);
  taken = count;
  spare = first + draws * 4 - count;
}

/** Four draws as sixteen rolls. The eight dice of a draw are its last digits in base 6. */
function rollsIn(draws: v128): v128 {
  const rest = quotients(draws);
  const low = i32x4.sub(draws, i32x4.mul(rest, i32x4.splat(TWO_ROLLS)));
  const high = i32x4.sub(rest, i32x4.mul(quotients(rest), i32x4.splat(TWO_ROLLS)));
  const pairs = v128.or(low, i32x4.shl(high, 16));
  // A multiplication and a shift divide these small numbers exactly: by 36 here, and by 6 below.
  const second = i16x8.shr_u(i16x8.mul(i16x8.shr_u(pairs, 2), i16x8.splat(57)), 9);
  const first = i16x8.sub(pairs, i16x8.mul(second, i16x8.splat(36)));
  return i8x16.add(v128.or(digitSums(first), i16x8.shl(digitSums(second), 8)), i8x16.splat(2));
}

function digitSums(rolls: v128): v128 {
  const sixes = i16x8.shr_u(i16x8.mul(rolls, i16x8.splat(43)), 8);
  return i16x8.sub(rolls, i16x8.mul(sixes, i16x8.splat(5)));
}

/** Each lane over TWO_ROLLS, rounded down. The quotient in f32, rounded to the nearest, is that or one more. */
function quotients(values: v128): v128 {
  // Adding 2^23 leaves a whole number in the low bits.
  const shift = f32x4.splat(2 ** 23);
  const inexact = f32x4.mul(f32x4.convert_i32x4_s(values), f32x4.splat(1 / f32(TWO_ROLLS)));
  const nearest = i32x4.sub(f32x4.add(inexact, shift), shift);
  return i32x4.add(nearest, i32x4.gt_s(i32x4.mul(nearest, i32x4.splat(TWO_ROLLS)), values));
}
