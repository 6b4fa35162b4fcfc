import { landTax, onBankruptcy, players, RENTS, Rule, SALARIES } from './settings';
import { ARRIVALS, BALANCES, handOverLand, LAPS, NOBODY, OUT, OWNERS, POSITIONS, STEP, slot } from './table';
import { SEATS } from './turn-order';

export let active: i32;
/** Rolls that eliminated seats have used up. */
export let skipped: i64;
/** Whether a bankruptcy has ended the game. */
export let stopped: bool;
let pot: f64;

export function startTurns(): void {
  active = players;
  skipped = 0;
  stopped = false;
  pot = 0;
}

/** Plays `count` rolls, from this place in the order. Returns the number used, which is fewer if the game stops. */
export function playTurns<Money>(place: i32, rolls: usize, count: i32): i32 {
  // Each call becomes a copy of the loop, without the other rules' branches.
  if (onBankruptcy === Rule.Stop) return inline.always(playUnder<Money>(Rule.Stop, place, rolls, count));
  if (onBankruptcy === Rule.Continue) return inline.always(playUnder<Money>(Rule.Continue, place, rolls, count));
  if (onBankruptcy === Rule.Debt) return inline.always(playUnder<Money>(Rule.Debt, place, rolls, count));
  return inline.always(playUnder<Money>(Rule.LandToBank, place, rolls, count));
}

/** Dice make any branch on a square or an owner unpredictable, so tables and selects stand in for those. */
function playUnder<Money>(rule: Rule, place: i32, rolls: usize, count: i32): i32 {
  const eliminates = rule === Rule.LandToBank;
  const end = rolls + count;
  for (let roll = rolls, at = place * STEP; roll < end; roll++, at += STEP) {
    const seat = load<i32>(at, SEATS);
    const position = load<i32>(seat, POSITIONS);
    if (eliminates && position === OUT) {
      skipped++;
      continue;
    }
    const distance = position + load<u8>(roll);
    const square = load<i32>(distance, ARRIVALS);
    store<i32>(seat, square, POSITIONS);
    const salary = load<Money>(slot<Money>(distance), LAPS) * load<Money>(slot<Money>(seat), SALARIES);
    const balance = load<Money>(slot<Money>(seat), BALANCES) + salary;

    const holder = load<i32>(square, OWNERS);
    const owner = select<i32>(seat, holder, holder === NOBODY);
    store<i32>(square, owner, OWNERS);
    const due = rentOn<Money>(square, owner !== seat);

    if ((rule === Rule.Stop || eliminates) && due > balance && owner !== seat) {
      pay<Money>(seat, owner, balance, balance);
      goBankrupt(seat, owner);
      if (stopped) return i32(roll + 1 - rolls);
    } else pay<Money>(seat, owner, balance, rule === Rule.Continue ? lesser<Money>(due, balance) : due);
  }
  return count;
}

/** In whole numbers, paying rent to oneself changes nothing. Fractions would be rounded and taxed, so they are masked. */
function rentOn<Money>(square: i32, isAnothers: bool): Money {
  if (isInteger<Money>()) return load<Money>(square, RENTS);
  return reinterpret<f64>(load<i64>(slot<Money>(square), RENTS) & -i64(isAnothers)) as Money;
}

/** `min` on floats branches, to look for NaN. */
function lesser<Money>(a: Money, b: Money): Money {
  if (isInteger<Money>()) return min<Money>(a, b);
  return f64x2.extract_lane(f64x2.pmin(f64x2.splat(a as f64), f64x2.splat(b as f64)), 0) as Money;
}

function pay<Money>(seat: i32, owner: i32, balance: Money, paid: Money): void {
  let received = paid;
  if (isFloat<Money>()) {
    const tax = (paid as f64) * landTax;
    received -= tax as Money;
    pot += tax;
  }
  store<Money>(slot<Money>(seat), balance - paid, BALANCES);
  store<Money>(slot<Money>(owner), load<Money>(slot<Money>(owner), BALANCES) + received, BALANCES);
}

function goBankrupt(seat: i32, creditor: i32): void {
  stopped = onBankruptcy === Rule.Stop;
  if (stopped) return;
  store<i32>(seat, OUT, POSITIONS);
  handOverLand(seat, onBankruptcy === Rule.LandToCreditor ? creditor : NOBODY);
  stopped = --active === 1;
}

/** The wealth tax, then the pot in equal shares, then the income. Sums are in the plain game's order, to round alike. */
export function redistribute(taxRate: f64, income: f64): void {
  const end = players * STEP;
  let total = pot;
  for (let seat = 0; seat < end; seat += STEP) {
    const balance = load<f64>(slot<f64>(seat), BALANCES);
    const tax = (balance - lesser<f64>(balance, 0)) * taxRate;
    store<f64>(slot<f64>(seat), balance - tax, BALANCES);
    total += tax;
  }
  const share = total / active;
  for (let seat = 0; seat < end; seat += STEP) {
    if (load<i32>(seat, POSITIONS) === OUT) continue;
    store<f64>(slot<f64>(seat), load<f64>(slot<f64>(seat), BALANCES) + share + income, BALANCES);
  }
  pot = 0;
}
