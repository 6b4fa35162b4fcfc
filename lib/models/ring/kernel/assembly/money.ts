import { LAPS, SQUARES } from './moves';
import { landTax, players, RENTS, SALARIES, STARTING_CASH, WIDE } from './settings';

/** By seat. */
export const BALANCES = memory.data(WIDE, 16);
/** By seat, a mask as wide as money: every bit is set once the seat is out, and holds nothing. */
export const ELIMINATED = memory.data(WIDE, 16);

export function dealCash<Money>(): void {
  for (let at = 0, end = players * sizeof<Money>(); at < end; at += 16) {
    v128.store(at, v128.load(at, STARTING_CASH), BALANCES);
    v128.store(at, i32x4.splat(0), ELIMINATED);
  }
}

export function eliminate<Money>(seat: i32): void {
  if (isInteger<Money>()) store<i32>(seat, -1, ELIMINATED);
  else store<i64>(seat, -1, ELIMINATED);
}

/** The seat's balance, with this turn's salary. */
export function cashIn<Money>(turn: i32, seat: i32): Money {
  return load<Money>(seat, BALANCES) + (load<i32>(turn, LAPS) as Money) * load<Money>(seat, SALARIES);
}

/** In whole numbers, paying rent to oneself changes nothing. Fractions would be rounded and taxed, so they are masked. */
export function rentIn<Money>(turn: i32, seat: i32, owner: i32): Money {
  const square = load<i32>(turn, SQUARES);
  if (isInteger<Money>()) return load<Money>(square, RENTS);
  return reinterpret<f64>(load<i64>(square, RENTS) & -i64(owner !== seat)) as Money;
}

/** Returns the pot, with the land tax added. */
export function pay<Money>(seat: i32, cash: Money, owner: i32, paid: Money, pot: f64): f64 {
  const tax = isFloat<Money>() ? (paid as f64) * landTax : 0;
  store<Money>(seat, cash - paid, BALANCES);
  store<Money>(owner, load<Money>(owner, BALANCES) + (paid - (tax as Money)), BALANCES);
  return isFloat<Money>() ? pot + tax : pot;
}

/** `min` on floats branches, to look for NaN. */
export function lesser<Money>(a: Money, b: Money): Money {
  if (isInteger<Money>()) return min<Money>(a, b);
  return f64x2.extract_lane(f64x2.pmin(f64x2.splat(a as f64), f64x2.splat(b as f64)), 0) as Money;
}

/** The wealth tax, then the pot in equal shares, then the income. Sums are in the plain game's order, to round alike. */
export function redistribute(pot: f64, taxRate: f64, income: f64, active: i32): void {
  const end = players * 8;
  const rate = f64x2.splat(taxRate);
  let total = pot;
  let seat = 0;
  do {
    total += f64x2.extract_lane(wealthTaxOn(v128.load64_zero(seat, BALANCES), rate), 0);
    seat += 8;
  } while (seat < end);
  const share = f64x2.splat(total / active);
  seat = 0;
  do {
    const balances = v128.load64_lane(seat, v128.load64_zero(seat, BALANCES), 1, BALANCES + 8);
    const after = f64x2.add(f64x2.add(f64x2.sub(balances, wealthTaxOn(balances, rate)), share), f64x2.splat(income));
    v128.store(seat, v128.andnot(after, v128.load(seat, ELIMINATED)), BALANCES);
    seat += 16;
  } while (seat < end);
}

function wealthTaxOn(balances: v128, rate: v128): v128 {
  return f64x2.mul(f64x2.pmax(f64x2.splat(0), balances), rate);
}
