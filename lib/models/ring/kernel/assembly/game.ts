import { MOST_ROLLS, startDice, takeRolls } from './dice';
import { basicIncome, Order, players, redistributes, turnOrder, wealthTax } from './settings';
import { clearTable } from './table';
import { reorder, startOrder } from './turn-order';
import { playTurns, redistribute, startTurns, stopped } from './turns';

/** Rolls used in this game. A round takes one for each seat, eliminated or not. */
export let rolled: i64;
/** The place in the order of the seat that plays next. */
let place: i32;

export function startGame<Money>(stream: u32): void {
  rolled = 0;
  place = 0;
  startDice(stream);
  startOrder(stream);
  startTurns();
  clearTable<Money>();
}

/** Plays until `lastRoll` rolls are used, or the game stops. */
export function playUntil<Money>(lastRoll: i64): void {
  const reorders = turnOrder !== Order.Fixed;
  const breaksAtRounds = reorders || redistributes;
  while (!stopped && rolled < lastRoll) {
    if (reorders && place === 0) reorder(rolled === 0);
    let count = i32(min<i64>(lastRoll - rolled, MOST_ROLLS));
    if (breaksAtRounds) count = min(count, players - place);
    const used = playTurns<Money>(place, takeRolls(count), count);
    rolled += used;
    place = (place + used) % players;
    if (!redistributes) continue;
    if (stopped) redistribute(0, 0);
    else if (place === 0) redistribute(wealthTax, basicIncome);
  }
}
