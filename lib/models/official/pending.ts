import type { Goods, Offer, OfficialAction } from './actions.js';
import type { DebtReason } from './events.js';
import { legalActions } from './machine/legal.js';
import { offersLeft } from './machine/trade.js';
import { DEEDS, deedOn } from './pieces/deeds.js';
import { JAIL_FEE, type OwnedDeed, type PlayerPosition } from './rules.js';
import { type Auction, BANK, type Debt, type OfficialState, type Player, wealthOf } from './state.js';

type Asked =
  | { question: 'jail'; price: number }
  | { question: 'buy'; square: number; price: number }
  /** `price` is the list price. Any whole amount up to `most` may be bid. */
  | { question: 'bid'; square: number; price: number; most: number }
  | { question: 'debt'; amount: number; to: number | 'bank'; reason: DebtReason }
  | { question: 'manage'; offersLeft: number }
  /** Seat `from` would give `give`, and take `take`. */
  | { question: 'offer'; from: number; give: Goods; take: Goods };

/** A question for one seat. `choices` has every legal answer but offers and other bids. The last does least. */
export type OfficialPending = { seat: number; choices: OfficialAction[] } & Asked;

/** What a player at the table can see: neither the order of the cards, nor the others' bids. */
export interface OfficialView {
  round: number;
  players: (Required<PlayerPosition> & { wealth: number })[];
  deeds: OwnedDeed[];
  /** What the bank has left. */
  houses: number;
  hotels: number;
  pot: number;
  pending: OfficialPending;
}

/** The open question, which there must be. */
export function pendingOf(state: OfficialState): OfficialPending {
  return { seat: state.asked, ...asked(state), choices: legalActions(state) };
}

function asked(state: OfficialState): Asked {
  const { question, agenda } = state;
  const { position, cash } = state.players[state.asked];
  if (question === 'jail') return { question, price: JAIL_FEE };
  if (question === 'buy') return { question, square: position, price: deedOn(position).price };
  if (question === 'bid') {
    const { square } = agenda[0] as Auction;
    return { question, square, price: deedOn(square).price, most: cash };
  }
  if (question === 'debt') {
    const { amount, creditor, reason } = agenda[0] as Debt;
    return { question, amount, to: creditor === BANK ? 'bank' : creditor, reason };
  }
  if (question === 'manage') return { question, offersLeft: offersLeft(state) };
  const { give, take } = state.offer as Offer;
  return { question: 'offer', from: state.seat, ...JSON.parse(JSON.stringify({ give, take })) };
}

export function viewOf(state: OfficialState): Omit<OfficialView, 'pending'> {
  const { round, houses, hotels, pot } = state;
  const players = state.players.map((player) => ({ ...playerPosition(player), wealth: wealthOf(state, player) }));
  return { round, players, deeds: ownedDeeds(state), houses, hotels, pot };
}

export function playerPosition(player: Player): Required<PlayerPosition> {
  const { cash, position, inJail, jailCards, jailRolls, active, openingWealth } = player;
  return { cash, position, inJail, jailCards: [...jailCards], jailRolls, bankrupt: !active, openingWealth };
}

export function ownedDeeds({ owners, buildings, mortgaged }: OfficialState): OwnedDeed[] {
  return DEEDS.filter(({ square }) => owners[square] !== BANK).map(({ square, bit }) => ({
    square,
    owner: owners[square],
    buildings: buildings[square],
    mortgaged: (mortgaged & bit) !== 0,
  }));
}
