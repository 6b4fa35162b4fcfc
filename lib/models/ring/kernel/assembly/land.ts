import { properties, WIDE } from './settings';

export const NOBODY: i32 = -1;
/** By square, an i32 seat. */
const OWNERS = memory.data(WIDE, 16);

/** By vectors, since `memory.fill` is a call out of the module. */
export function clearLand<Money>(): void {
  const nobody = i32x4.splat(NOBODY);
  const end = properties * sizeof<Money>();
  let at = 0;
  do {
    v128.store(at, nobody, OWNERS);
    v128.store(at, nobody, OWNERS + 16);
    at += 32;
  } while (at < end);
}

/** The square's owner, who is `seat` if it was free. Dice would make a branch unpredictable. */
export function claim(square: i32, seat: i32): i32 {
  const holder = load<i32>(square, OWNERS);
  const owner = select<i32>(seat, holder, holder === NOBODY);
  store<i32>(square, owner, OWNERS);
  return owner;
}

export function handOverLand<Money>(seat: i32, heir: i32): void {
  for (let at = 0, end = properties * sizeof<Money>(); at < end; at += 16) {
    const owners = v128.load(at, OWNERS);
    v128.store(at, v128.bitselect(i32x4.splat(heir), owners, i32x4.eq(owners, i32x4.splat(seat))), OWNERS);
  }
}
