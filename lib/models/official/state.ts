import type { Offer, OfficialQuestion } from './actions.js';
import type { DebtReason } from './events.js';
import type { DeckName } from './pieces/cards.js';
import { type Deed, type DeedSet, lowestIn } from './pieces/deeds.js';
import type { Throws } from './pieces/throws.js';
import { MORTGAGES, PRICES, total, WHOLE_GROUPS } from './pieces/totals.js';
import type { OfficialRules } from './rules.js';

/** The owner of an unsold deed, and the creditor of a tax. */
export const BANK = -1;

export interface Player {
  readonly seat: number;
  readonly salary: number;
  readonly dice: number;
  cash: number;
  position: number;
  inJail: boolean;
  jailRolls: number;
  jailCards: DeckName[];
  deeds: DeedSet;
  /** The part of `deeds` that makes whole colour groups. */
  wholeGroups: DeedSet;
  active: boolean;
  /** 0 for a player who was out before the `start`. */
  bankruptIn: number | null;
  openingWealth: number;
  /** By seat: the last round in which that seat refused this player's offer, or 0. */
  refusedIn: number[];
}

/** A deck as a ring, whose bottom card is the one before `top`. */
export interface Pile {
  cards: number[];
  top: number;
}

export interface Debt {
  type: 'debt';
  seat: number;
  creditor: number;
  amount: number;
  reason: DebtReason;
}

export interface Auction {
  type: 'auction';
  /** Who declined the deed, or went bankrupt with it. Bids are taken, and ties won, in order from here. */
  seat: number;
  square: number;
  /** By seat, with null until that seat has bid. */
  bids: (number | null)[];
}

/** What must be settled before the turn goes on. The move is the one that waits for the fee after a third miss. */
export type Task = Debt | Auction | { type: 'move'; seat: number; roll: number };

export type OfficialEnding = 'last-player' | 'round-limit' | 'everyone-doubled';

/** An official game in progress. */
export interface OfficialState {
  readonly rules: OfficialRules;
  readonly throws: Throws;
  /** A bit for each seat whose bot `onlyImproves`. */
  onlyImprove: number;
  /** The round in play, from 1. It is 0 before the first throw. */
  round: number;
  /** Whose turn it is. Between rounds it equals the number of players. */
  seat: number;
  /** What that seat does once the agenda is clear. */
  step: 'jail' | 'roll' | 'manage' | 'done';
  /** In this turn. */
  doubles: number;
  offers: number;
  /** The first is the most urgent. */
  agenda: Task[];
  /** What the game is waiting for, and from which seat. */
  question: OfficialQuestion | null;
  asked: number;
  offer: Offer | null;
  players: Player[];
  /** By square. */
  owners: number[];
  buildings: number[];
  mortgaged: DeedSet;
  /** What the bank has left. */
  houses: number;
  hotels: number;
  decks: Record<DeckName, Pile>;
  pot: number;
  treasury: number;
  activePlayers: number;
  endedBy: OfficialEnding | null;
  turns: number;
  rolls: number;
}

export function ask(state: OfficialState, seat: number, question: OfficialQuestion): void {
  state.question = question;
  state.asked = seat;
}

/** The only way that a deed changes hands. */
export function transfer(state: OfficialState, { square, bit }: Deed, owner: number): void {
  const previous = state.owners[square];
  state.owners[square] = owner;
  if (previous !== BANK) hold(state.players[previous], state.players[previous].deeds & ~bit);
  if (owner !== BANK) hold(state.players[owner], state.players[owner].deeds | bit);
}

function hold(player: Player, deeds: DeedSet): void {
  player.deeds = deeds;
  player.wholeGroups = total(WHOLE_GROUPS, deeds);
}

/** Cash, deeds at list price or else at their mortgage, and buildings at cost. */
export function wealthOf(state: OfficialState, { cash, deeds, wholeGroups }: Player): number {
  const { mortgaged } = state;
  return (
    cash + total(PRICES, deeds & ~mortgaged) + total(MORTGAGES, deeds & mortgaged) + costOfBuildings(state, wholeGroups)
  );
}

export function costOfBuildings({ buildings }: OfficialState, streets: DeedSet): number {
  let cost = 0;
  for (let rest = streets; rest !== 0; rest &= rest - 1) {
    const { square, group } = lowestIn(rest);
    cost += buildings[square] * group.houseCost;
  }
  return cost;
}

/** The active players in seat order, from `first`. */
export function activeFrom({ players }: OfficialState, first: number): Player[] {
  const active = [];
  for (let step = 0; step < players.length; step++) {
    const player = players[(first + step) % players.length];
    if (player.active) active.push(player);
  }
  return active;
}
