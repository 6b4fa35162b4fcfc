import { KEYS } from './settings';
import { DRAWS, draw, restart } from './sfc32';
import { STEP } from './table';

/** The most rolls taken at once. More would be wasted in a short game. */
export const MOST_ROLLS: i32 = 32;
const TWO_ROLLS: u32 = 36 * 36;
const FOUR_ROLLS: u32 = TWO_ROLLS * TWO_ROLLS;
const FAIR_LIMIT: u32 = (1 << 30) - ((1 << 30) % FOUR_ROLLS);

const DICE = memory.data(16, 16);
const PAIRS = memory.data(TWO_ROLLS * 2, 16);
/** A byte for each roll: its sum, in steps. */
const ROLLS = memory.data(4 * MOST_ROLLS, 16);
let next: usize = 0;
let end: usize = 0;

export function makeDice(): void {
  for (let pair: u32 = 0; pair < TWO_ROLLS; pair++) {
    store<u16>(pair * 2, sumOf(pair % 36) | (sumOf(pair / 36) << 8), PAIRS);
  }
}

function sumOf(faces: u32): u32 {
  return (faces / 6 + (faces % 6) + 2) * STEP;
}

export function startDice(stream: u32): void {
  restart(DICE, KEYS, stream);
  next = end = ROLLS;
}

/** The address of the next `count` rolls. */
export function takeRolls(count: i32): usize {
  if (next + count > end) refill();
  next += count;
  return next - count;
}

function refill(): void {
  v128.store(ROLLS, v128.load(next));
  v128.store(ROLLS, v128.load(next, 16), 16);
  let at = ROLLS + end - next;
  do {
    draw(DICE, MOST_ROLLS / 4);
    for (let from = 0; from < MOST_ROLLS; from += 4) {
      const drawn = load<u32>(from, DRAWS);
      if (drawn >= FAIR_LIMIT) continue;
      const rest = drawn / TWO_ROLLS;
      store<u16>(at, load<u16>((drawn - rest * TWO_ROLLS) * 2, PAIRS));
      store<u16>(at, load<u16>((rest % TWO_ROLLS) * 2, PAIRS), 2);
      at += 4;
    }
  } while (at < ROLLS + MOST_ROLLS);
  next = ROLLS;
  end = at;
}
