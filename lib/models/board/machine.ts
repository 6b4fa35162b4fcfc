import type { Dice } from '../../dice/dice.js';
import * as rolls from '../../dice/dice.js';
import * as turns from '../choices/turns.js';
import { answerInAuction, openAuction } from './auction.js';
import type { Log } from './events.js';
import * as rules from './rules.js';
import * as squares from './squares.js';
import type { BoardInPlay, BoardPlayer, BoardState, Choice, Pending } from './state.js';
import * as questions from './state.js';

// V8 folds a local constant into the loop, but loads and checks an imported name at every use.
const { facesOf, isDouble, sumOf } = rolls;
const { canSpend, RELEASE_FEE, rentOn, SALARY } = rules;
const { GO_TO_JAIL, JAIL, PRICES, TAXES } = squares;
const { ask, QUESTIONS } = questions;
const { nextTurn } = turns;

/** Runs the game until a seat must choose, the game ends, or round `last` is over. */
export function advance(state: BoardInPlay, last: number, log: Log): void {
  const { dice } = state;
  const seats = state.players.length;
  while (state.pending === null && state.endedBy === null) {
    if (state.mustRoll) rollDice(state, dice, log);
    else if (nextTurn(state, seats, last)) state.mustRoll = true;
    else return;
  }
}

/** Answers the pending question. `choice` must be one of its `choices`. */
export function answer(state: BoardState, choice: Choice, log: Log): void {
  const pending = state.pending as Pending;
  const { round } = state;
  const { seat, square, price } = pending;
  const player = state.players[seat];
  state.pending = null;
  if (state.auction !== null) answerInAuction(state, state.auction, pending, choice, log);
  else if (choice === 'auction') openAuction(state, pending, log);
  else if (choice === 'decline') log?.push({ round, seat, type: 'decline', square, price });
  else if (choice === 'buy') {
    player.cash -= price;
    state.owners[square] = seat;
    log?.push({ round, seat, type: 'buy', square, price });
    if (--state.unsold === 0) state.endedBy = 'all-sold';
  } else if (choice === 'pay') {
    player.cash -= price;
    player.inJail = false;
    log?.push({ round, seat, type: 'release', paid: price });
  } else if (choice === 'stay') log?.push({ round, seat, type: 'stay' });
}

function rollDice(state: BoardState, dice: Dice, log: Log): void {
  const { round, seat } = state;
  const player = state.players[seat];
  const roll = dice.roll();
  state.rolls++;
  state.mustRoll = isDouble(roll);
  if (player.inJail) {
    player.inJail = !isDouble(roll);
    log?.push({ round, seat, type: 'jail-roll', dice: facesOf(roll), freed: !player.inJail });
    return;
  }
  const distance = player.position + sumOf(roll);
  const laps = Number(distance >= PRICES.length);
  const salary = laps * SALARY;
  player.position = distance - laps * PRICES.length;
  player.cash += salary;
  log?.push({ round, seat, type: 'move', dice: facesOf(roll), square: player.position, salary });
  land(state, player, sumOf(roll), log);
}

function land(state: BoardState, player: BoardPlayer, sum: number, log: Log): void {
  const square = player.position;
  const owner = state.owners[square];
  if (owner !== null) {
    if (owner === state.seat) ask(state, owner, QUESTIONS.auction, PRICES[square]);
    else payRent(state, player, owner, sum, log);
  } else if (PRICES[square] > 0) offerDeed(state, player, log);
  else if (TAXES[square] > 0) payTax(state, player, log);
  else if (square === GO_TO_JAIL) goToJail(state, player, log);
}

function offerDeed(state: BoardState, { position: square, cash }: BoardPlayer, log: Log): void {
  const price = PRICES[square];
  if (canSpend(cash, price)) ask(state, state.seat, QUESTIONS.buy, price);
  else log?.push({ round: state.round, seat: state.seat, type: 'cannot-afford', square, price });
}

function payRent(state: BoardState, player: BoardPlayer, owner: number, sum: number, log: Log): void {
  const square = player.position;
  const due = rentOn(square, owner, state.owners, sum);
  const paid = Math.min(due, player.cash);
  state.players[owner].cash += paid;
  log?.push({ round: state.round, seat: state.seat, type: 'rent', square, owner, due, paid });
  charge(state, player, paid, log);
}

function payTax(state: BoardState, player: BoardPlayer, log: Log): void {
  const square = player.position;
  const paid = Math.min(TAXES[square], player.cash);
  log?.push({ round: state.round, seat: state.seat, type: 'tax', square, due: TAXES[square], paid });
  charge(state, player, paid, log);
}

function goToJail(state: BoardState, player: BoardPlayer, log: Log): void {
  player.position = JAIL;
  player.inJail = true;
  state.mustRoll = false;
  log?.push({ round: state.round, seat: state.seat, type: 'jail' });
  if (canSpend(player.cash, RELEASE_FEE)) ask(state, state.seat, QUESTIONS.jail, RELEASE_FEE);
}

/** Rent and taxes are not chosen, so only they can take a player's last dollar. */
function charge(state: BoardState, player: BoardPlayer, paid: number, log: Log): void {
  player.cash -= paid;
  if (player.cash > 0) return;
  state.endedBy = 'bankruptcy';
  log?.push({ round: state.round, seat: state.seat, type: 'bankruptcy' });
}
