import { KEYS, NARROW, Order, players, turnOrder } from './settings';
import { restart, shuffle, swap } from './sfc32';

const CHANCE = memory.data(16, 16);
/** In this round's order, a u32 for each player: the number of their square above that of their seat, 16 bits each. */
export const TOKENS = memory.data(NARROW, 16);

export function startOrder(stream: u32): void {
  let seats = i32x4(0, 1, 2, 3);
  for (let at = 0, end = players * 4; at < end; at += 16) {
    v128.store(at, seats, TOKENS);
    seats = i32x4.add(seats, i32x4.splat(4));
  }
  if (turnOrder === Order.Shuffle) restart(CHANCE, KEYS + 16, stream);
}

/** Turns last round's order into this round's. */
export function reorder(isFirstRound: bool): void {
  const last = TOKENS + (players - 1) * 4;
  if (turnOrder === Order.Shuffle) shuffle(CHANCE, TOKENS, players);
  else if (isFirstRound) return;
  else if (turnOrder === Order.Snake) reverse(last);
  else rotate(last);
}

function reverse(last: usize): void {
  for (let low = TOKENS, high = last; low < high; low += 4, high -= 4) swap(low, high);
}

function rotate(last: usize): void {
  const first = load<u32>(TOKENS);
  for (let at = TOKENS; at < last; at += 16) v128.store(at, v128.load(at, 4));
  store<u32>(last, first);
}
