import type { DebtReason, Log } from '../events.js';
import { type DeckName, jailCardOf } from '../pieces/cards.js';
import { deedsIn, squaresIn } from '../pieces/deeds.js';
import { shareOf } from '../rules.js';
import { ask, BANK, type Debt, type OfficialState, type Player, transfer } from '../state.js';
import { auctionOf } from './auction.js';
import { interestOn, raisableBy, sellDownTo } from './estate.js';

export function debtOf(debtor: Player, creditor: number, amount: number, reason: DebtReason): Debt {
  return { type: 'debt', seat: debtor.seat, creditor, amount, reason };
}

/** Takes the money now if it is there, and otherwise makes the debt the first thing on the agenda. */
export function charge(
  state: OfficialState,
  debtor: Player,
  creditor: number,
  amount: number,
  reason: DebtReason,
  log: Log,
): void {
  if (amount === 0) return;
  if (debtor.cash < amount) state.agenda.unshift(debtOf(debtor, creditor, amount, reason));
  else if (reason === 'rent') payRent(state, debtor, creditor, amount, log);
  else pay(state, debtor, creditor, amount, reason, log);
}

function payRent(state: OfficialState, tenant: Player, owner: number, due: number, log: Log): void {
  const tax = state.rules.landTax === 0 ? 0 : shareOf(due, state.rules.landTax);
  tenant.cash -= due;
  state.players[owner].cash += due - tax;
  state.treasury += tax;
  log?.push({
    round: state.round,
    seat: tenant.seat,
    type: 'rent',
    square: tenant.position,
    owner,
    due,
    paid: due,
    tax,
  });
}

function pay(
  state: OfficialState,
  debtor: Player,
  creditor: number,
  amount: number,
  reason: Exclude<DebtReason, 'rent'>,
  log: Log,
): void {
  const to = creditor !== BANK ? creditor : state.rules.freeParkingPot && reason !== 'interest' ? 'pot' : 'bank';
  debtor.cash -= amount;
  if (to === 'pot') state.pot += amount;
  else if (to !== 'bank') state.players[to].cash += amount;
  log?.push({ round: state.round, seat: debtor.seat, type: 'payment', reason, to, amount });
}

/** The debt at the head of the agenda is paid, or asks for money to be raised, or ruins the debtor. */
export function pursue(state: OfficialState, debt: Debt, log: Log): void {
  const debtor = state.players[debt.seat];
  if (debtor.cash >= debt.amount) {
    state.agenda.shift();
    charge(state, debtor, debt.creditor, debt.amount, debt.reason, log);
  } else if (raisableBy(state, debtor) >= debt.amount) ask(state, debt.seat, 'debt');
  else goBankrupt(state, debtor, debt, log);
}

export function returnJailCard(state: OfficialState, deck: DeckName): void {
  const pile = state.decks[deck];
  pile.cards.splice(pile.top++, 0, jailCardOf(deck));
}

function goBankrupt(state: OfficialState, debtor: Player, { creditor, amount, reason }: Debt, log: Log): void {
  const { seat, deeds } = debtor;
  for (const deed of deedsIn(deeds)) {
    sellDownTo(state, debtor, deed, 0, log);
    transfer(state, deed, creditor);
  }
  const { cash, jailCards, position: square } = debtor;
  const to = creditor === BANK ? 'bank' : creditor;
  log?.push({
    round: state.round,
    seat,
    type: 'bankruptcy',
    to,
    reason,
    square,
    due: amount,
    cash,
    deeds: squaresIn(deeds),
  });
  debtor.cash = 0;
  debtor.jailCards = [];
  debtor.inJail = false;
  debtor.jailRolls = 0;
  debtor.active = false;
  debtor.bankruptIn = state.round;
  state.agenda = state.agenda.filter((task) => task.seat !== seat && !(task.type === 'debt' && task.creditor === seat));
  if (seat === state.seat) state.step = 'done';
  if (--state.activePlayers === 1) state.endedBy = 'last-player';

  if (creditor === BANK) {
    state.mortgaged &= ~deeds;
    for (const deck of jailCards) returnJailCard(state, deck);
    if (state.rules.auctions) state.agenda.unshift(...squaresIn(deeds).map((lot) => auctionOf(state, seat, lot)));
  } else {
    const heir = state.players[creditor];
    heir.cash += cash;
    heir.jailCards = [...heir.jailCards, ...jailCards].sort();
    if (state.endedBy === null) charge(state, heir, BANK, interestOn(state, deeds), 'interest', log);
  }
}
