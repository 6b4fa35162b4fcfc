import type { Dice } from '../../dice/dice.js';
import { type Owners, STARTING_CASH } from './rules.js';
import { BOARD_SQUARES, DEED_COUNT, PRICES } from './squares.js';

/** The answers to each question. All of a question's answers are legal whenever it is asked. */
export const CHOICES = {
  /** An unowned deed, at `price`. */
  buy: ['buy', 'decline'],
  /** Release from jail, at `price`. */
  jail: ['pay', 'stay'],
  /** Whether to auction one's own deed, from `price`. */
  auction: ['auction', 'keep'],
  /** Whether to bid `price`. */
  bid: ['bid', 'pass'],
  /** The seller's answer to a bid of `price`. */
  offer: ['accept', 'wait', 'withdraw'],
} as const;

export type Question = keyof typeof CHOICES;
export type Choice = (typeof CHOICES)[Question][number];

/** The question that a game is waiting on. */
export interface Pending {
  seat: number;
  choices: readonly Choice[];
  question: Question;
  square: number;
  price: number;
}

export interface BoardPlayer {
  position: number;
  cash: number;
  inJail: boolean;
}

/** The player whose turn it is sells the deed that they stand on. */
export interface Auction {
  /** The last bid, or the list price before the first. */
  price: number;
  highBidder: number | null;
  /** Those still in, with the next to be asked first. */
  bidders: number[];
}

export type BoardEnding = 'bankruptcy' | 'all-sold' | 'round-limit';

/** A board game in progress, as plain data. */
export interface BoardState {
  maxRounds: number;
  /** The round in play, from 1. It is 0 before the first roll. */
  round: number;
  /** Whose turn it is. Between rounds it equals the number of players. */
  seat: number;
  /** Whether that player has still to roll: at the start of their turn, or after a double. */
  mustRoll: boolean;
  players: BoardPlayer[];
  owners: Owners;
  unsold: number;
  auction: Auction | null;
  pending: Pending | null;
  endedBy: BoardEnding | null;
  turns: number;
  rolls: number;
}

/** With the dice, which no player sees. */
export type BoardInPlay = BoardState & { dice: Dice };

const NO_OWNERS: BoardState['owners'] = BOARD_SQUARES.map(() => null);

export function newBoardState(seats: number, maxRounds: number, dice: Dice): BoardInPlay {
  const players: BoardPlayer[] = [];
  while (players.length < seats) players.push({ position: 0, cash: STARTING_CASH, inJail: false });
  return {
    maxRounds,
    round: 0,
    seat: seats,
    mustRoll: false,
    players,
    owners: NO_OWNERS.slice(),
    unsold: DEED_COUNT,
    auction: null,
    pending: null,
    endedBy: null,
    turns: 0,
    rolls: 0,
    dice,
  };
}

/** Each question with its answers. Looking them up by name at every landing would slow a sweep. */
export const QUESTIONS = Object.fromEntries(
  Object.entries(CHOICES).map(([question, choices]) => [question, { question, choices }]),
) as unknown as Record<Question, Pick<Pending, 'question' | 'choices'>>;

export function ask(
  state: BoardState,
  seat: number,
  { question, choices }: (typeof QUESTIONS)[Question],
  price: number,
): void {
  state.pending = { seat, choices, question, square: state.players[state.seat].position, price };
}

/** Cash plus the list price of deeds, by seat. */
export function wealthOf({ players, owners }: BoardState, wealth: Float64Array): Float64Array {
  for (let seat = 0; seat < players.length; seat++) wealth[seat] = players[seat].cash;
  for (let square = 0; square < owners.length; square++) {
    const owner = owners[square];
    if (owner !== null) wealth[owner] += PRICES[square];
  }
  return wealth;
}
