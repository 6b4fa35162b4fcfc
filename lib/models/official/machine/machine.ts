import type { OfficialAction } from '../actions.js';
import type { Log } from '../events.js';
import type { DeckName } from '../pieces/cards.js';
import { deedOn } from '../pieces/deeds.js';
import type { Throws } from '../pieces/throws.js';
import { JAIL_FEE } from '../rules.js';
import { type Auction, ask, BANK, type OfficialState, type Player, transfer } from '../state.js';
import { auctionOf, callBids } from './auction.js';
import { charge, pursue, returnJailCard } from './debts.js';
import { changeDeed, mayImprove } from './estate.js';
import { move, release, throwDice } from './moving.js';
import { passTurn } from './rounds.js';
import { answerOffer } from './trade.js';

/** Runs the game until a seat must choose, the game ends, or round `last` is over. */
export function advance(state: OfficialState, last: number, log: Log): void {
  const { throws, onlyImprove } = state;
  while (state.question === null && state.endedBy === null) {
    if (state.agenda.length > 0) attend(state, throws, log);
    else if (state.step === 'roll') throwDice(state, state.players[state.seat], throws, log);
    else if (state.step !== 'done' && !isIdle(state, onlyImprove)) ask(state, state.seat, state.step);
    else if (!passTurn(state, last, log)) return;
  }
}

function isIdle(state: OfficialState, onlyImprove: number): boolean {
  return (
    (onlyImprove & (1 << state.seat)) !== 0 && state.step === 'manage' && !mayImprove(state, state.players[state.seat])
  );
}

/** Takes the first task on the agenda one step further. */
export function attend(state: OfficialState, throws: Throws, log: Log): void {
  const task = state.agenda[0];
  if (task.type === 'debt') pursue(state, task, log);
  else if (task.type === 'auction') callBids(state, task, log);
  else {
    state.agenda.shift();
    release(state, state.players[task.seat], 'fee', log);
    move(state, state.players[task.seat], task.roll, throws, log);
  }
}

/** Answers the open question. `action` must be legal: see `whyIllegal`. */
export function act(state: OfficialState, action: OfficialAction, log: Log): void {
  // Most answers are this one, and a function this small is inlined.
  if (action.type === 'done') {
    state.question = null;
    state.step = 'done';
  } else carryOut(state, action, log);
}

function carryOut(state: OfficialState, action: Exclude<OfficialAction, { type: 'done' }>, log: Log): void {
  const { question } = state;
  state.question = null;
  const player = state.players[state.asked];
  switch (action.type) {
    case 'buy':
    case 'decline':
      answerSale(state, player, action.type, log);
      break;
    case 'bid':
      (state.agenda[0] as Auction).bids[player.seat] = action.amount;
      break;
    case 'use-card':
    case 'pay':
    case 'roll':
      answerInJail(state, player, action.type, log);
      break;
    case 'offer':
      state.offers++;
      state.offer = { to: action.to, give: action.give, take: action.take };
      ask(state, action.to, 'offer');
      break;
    case 'accept':
    case 'refuse':
      answerOffer(state, action.type === 'accept', log);
      break;
    default:
      changeDeed(state, player, action.type, deedOn(action.square), log);
      // Every other question follows from the step or the agenda, and comes up again by itself.
      if (question === 'buy') state.question = question;
  }
}

function answerSale(state: OfficialState, player: Player, type: 'buy' | 'decline', log: Log): void {
  const deed = deedOn(player.position);
  log?.push({ round: state.round, seat: player.seat, type, square: deed.square, price: deed.price });
  if (type === 'buy') {
    player.cash -= deed.price;
    transfer(state, deed, player.seat);
  } else if (state.rules.auctions) state.agenda.push(auctionOf(state, player.seat, deed.square));
}

function answerInJail(state: OfficialState, player: Player, type: 'use-card' | 'pay' | 'roll', log: Log): void {
  state.step = 'roll';
  if (type === 'roll') return;
  // The cards are kept sorted, which puts the Chance one first.
  if (type === 'use-card') returnJailCard(state, player.jailCards.shift() as DeckName);
  else charge(state, player, BANK, JAIL_FEE, 'jail-fee', log);
  release(state, player, type === 'pay' ? 'fee' : 'card', log);
}
