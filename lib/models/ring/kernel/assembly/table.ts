import { NARROW, players, properties, STARTING_CASH, WIDE } from './settings';

// Seats and squares are known by their offsets in a table of i32: 0, 4, 8 and so on. That saves a shift at each use.
export const STEP: i32 = 4;
export const NOBODY: i32 = -1;
/** The position of an eliminated seat. */
export const OUT: i32 = -1;
const HIGHEST_SUM = 12;

/** By seat. */
export const BALANCES = memory.data(WIDE, 16);
export const POSITIONS = memory.data(NARROW, 16);
/** By square. */
export const OWNERS = memory.data(NARROW, 16);
/** By a position plus a roll: the square reached, and the laps made on the way, as money. */
export const ARRIVALS = memory.data(NARROW, 16);
export const LAPS = memory.data(WIDE, 16);

/** The offset of a seat or a square in a table of money. */
export function slot<Money>(offset: i32): i32 {
  return offset * (sizeof<Money>() / STEP);
}

export function layOutRing<Money>(): void {
  for (let distance = 0; distance < properties + HIGHEST_SUM; distance++) {
    store<i32>(distance * STEP, (distance % properties) * STEP, ARRIVALS);
    store<Money>(slot<Money>(distance * STEP), (distance / properties) as Money, LAPS);
  }
}

/** By vectors, since `memory.fill` and `memory.copy` are calls out of the module. */
export function clearTable<Money>(): void {
  for (let at = 0, end = players * sizeof<Money>(); at < end; at += 16) {
    v128.store(at, v128.load(at, STARTING_CASH), BALANCES);
  }
  for (let at = 0, end = players * STEP; at < end; at += 16) v128.store(at, i32x4.splat(0), POSITIONS);
  for (let at = 0, end = properties * STEP; at < end; at += 16) v128.store(at, i32x4.splat(NOBODY), OWNERS);
}

export function handOverLand(seat: i32, heir: i32): void {
  for (let at = 0, end = properties * STEP; at < end; at += 16) {
    const owners = v128.load(at, OWNERS);
    v128.store(at, v128.bitselect(i32x4.splat(heir), owners, i32x4.eq(owners, i32x4.splat(seat))), OWNERS);
  }
}
