import { claim, handOverLand, NOBODY } from './land';
import { cashIn, ELIMINATED, eliminate, lesser, pay, redistribute, rentIn } from './money';
import { SEATS, SQUARES } from './moves';
import { basicIncome, onBankruptcy, players, Rule, STEP, wealthTax } from './settings';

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

/** A round that a bankruptcy cut short shares the pot, but has no wealth tax or income. */
export function endRound(): void {
  redistribute(pot, stopped ? 0 : wealthTax, stopped ? 0 : basicIncome, active);
  pot = 0;
}

/** Settles the moves from turn `first` up to `end`. Returns where it got to, which is sooner if the game stops. */
export function playTurns<Money>(first: i32, end: i32): i32 {
  const rule = onBankruptcy;
  let turn = first;
  do {
    // Each call becomes a copy of the loop, without the other rules' branches.
    if (rule === Rule.Stop) turn = inline.always(playPairs<Money>(Rule.Stop, turn, end));
    else if (rule === Rule.Continue) turn = inline.always(playPairs<Money>(Rule.Continue, turn, end));
    else if (rule === Rule.Debt) turn = inline.always(playPairs<Money>(Rule.Debt, turn, end));
    if (turn === end) break;
    playTurn<Money>(rule, turn);
    turn += STEP;
  } while (turn < end && !stopped);
  return turn;
}

function playTurn<Money>(rule: Rule, turn: i32): void {
  const seat = load<i32>(turn, SEATS);
  if (load<i32>(seat, ELIMINATED) !== 0) {
    skipped++;
    return;
  }
  const owner = claim(load<i32>(turn, SQUARES), seat);
  const cash = cashIn<Money>(turn, seat);
  const due = rentIn<Money>(turn, seat, owner);
  pot = pay<Money>(seat, cash, owner, rule === Rule.Debt ? due : lesser<Money>(due, cash), pot);
  if (rule === Rule.Continue || rule === Rule.Debt || due <= cash || owner === seat) return;
  stopped = rule === Rule.Stop || --active === 1;
  if (rule === Rule.Stop) return;
  eliminate<Money>(seat);
  handOverLand<Money>(seat, rule === Rule.LandToCreditor ? owner : NOBODY);
}

/**
 * The quick way, where nobody is eliminated. It returns at the first turn that may end the game, or has no partner.
 * Both owners are looked up before either is paid, since a load can stall until earlier stores know their addresses.
 */
function playPairs<Money>(rule: Rule, first: i32, end: i32): i32 {
  let turn = first;
  // A local stays in a register, where a global would not.
  let taxes = pot;
  for (const last = end - STEP; turn < last; turn += STEP) {
    const seat = load<i32>(turn, SEATS);
    const nextSeat = load<i32>(turn, SEATS + STEP);
    const nextSquare = load<i32>(turn, SQUARES + STEP);
    const owner = claim(load<i32>(turn, SQUARES), seat);
    const nextOwner = claim(nextSquare, nextSeat);

    let cash = cashIn<Money>(turn, seat);
    let due = rentIn<Money>(turn, seat, owner);
    if (rule === Rule.Stop && due > cash) break;
    taxes = pay<Money>(seat, cash, owner, rule === Rule.Continue ? lesser<Money>(due, cash) : due, taxes);

    turn += STEP;
    cash = cashIn<Money>(turn, nextSeat);
    due = rentIn<Money>(turn, nextSeat, nextOwner);
    if (rule === Rule.Stop && due > cash) break;
    taxes = pay<Money>(nextSeat, cash, nextOwner, rule === Rule.Continue ? lesser<Money>(due, cash) : due, taxes);
  }
  pot = taxes;
  return turn;
}
