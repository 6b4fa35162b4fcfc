import { MOST_ROLLS } from './dice';
import { KEYS, NARROW, Order, players, turnOrder } from './settings';
import { DRAWS, draw, MOST_DRAWS, restart } from './sfc32';
import { STEP } from './table';

const CHANCE = memory.data(16, 16);
/** The seats in this round's order. It repeats past its end, so that a fixed order can run on into the next round. */
export const SEATS = memory.data(NARROW, 16);

export function seatInOrder(): void {
  for (let place = 0; place < players + MOST_ROLLS; place++) store<i32>(place * STEP, (place % players) * STEP, SEATS);
}

export function startOrder(stream: u32): void {
  if (turnOrder === Order.Fixed) return;
  for (let seat = 0; seat < players * STEP; seat += STEP) store<i32>(seat, seat, SEATS);
  if (turnOrder === Order.Shuffle) restart(CHANCE, KEYS + 16, stream);
}

/** Turns last round's order into this round's. */
export function reorder(isFirstRound: bool): void {
  const last = (players - 1) * STEP;
  if (turnOrder === Order.Shuffle) shuffle();
  else if (isFirstRound) return;
  else if (turnOrder === Order.Snake) for (let at = 0; at < last - at; at += STEP) swap(at, last - at);
  else rotate(last);
}

function shuffle(): void {
  for (let left: u32 = players; left > 1; ) {
    const count = min<i32>(left - 1, MOST_DRAWS);
    draw(CHANCE, count);
    for (let at = 0; at < count * 4; at += 4) {
      const drawn = load<u32>(at, DRAWS);
      const picked = drawn % left;
      if (drawn - picked + left <= 1 << 30) swap(picked * STEP, --left * STEP);
    }
  }
}

function rotate(last: i32): void {
  const first = load<i32>(SEATS);
  for (let at = 0; at < last; at += STEP) store<i32>(at, load<i32>(at, SEATS + STEP), SEATS);
  store<i32>(last, first, SEATS);
}

function swap(one: i32, other: i32): void {
  const seat = load<i32>(one, SEATS);
  store<i32>(one, load<i32>(other, SEATS), SEATS);
  store<i32>(other, seat, SEATS);
}
