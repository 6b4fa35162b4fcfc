import type { DeedAction, Offer } from './actions.js';
import type { DeckName } from './pieces/cards.js';

export type DebtReason = 'rent' | 'tax' | 'card' | 'jail-fee' | 'interest';

/** One thing that happened to one seat. Together the events account for every dollar, deed and building. */
export type OfficialEvent = { round: number; seat: number } & (
  | { type: 'move'; dice: number[]; square: number; salary: number }
  | { type: 'card'; deck: DeckName; card: number; text: string }
  | { type: 'card-move'; square: number; salary: number }
  | { type: 'utility-roll' | 'third-double'; dice: number[] }
  | { type: 'jail' }
  /** A throw in jail that missed. One that frees is a `release` and a `move`. */
  | { type: 'jail-roll'; dice: number[]; freed: false }
  | { type: 'release'; by: 'card' | 'fee' | 'double' }
  | { type: 'buy' | 'decline'; square: number; price: number }
  /** `seat` won, or opened the auction if nobody did. `bids` is by seat, with null for the bankrupt. */
  | { type: 'auction-won' | 'no-sale'; square: number; price: number; bids: (number | null)[] }
  /** The owner gets `paid` less `tax`. */
  | { type: 'rent'; square: number; owner: number; due: number; paid: number; tax: number }
  | { type: 'payment'; reason: Exclude<DebtReason, 'rent'>; to: number | 'bank' | 'pot'; amount: number }
  | { type: 'windfall'; from: 'bank' | 'pot'; amount: number }
  /** `buildings` is what then stands on the square. */
  | { type: DeedAction; square: number; amount: number; buildings: number }
  /** `seat` made the offer. */
  | ({ type: 'trade' | 'refusal' } & Offer)
  /** `cash` and `deeds` go to the creditor. `square` is where the player stands. */
  | {
      type: 'bankruptcy';
      to: number | 'bank';
      reason: DebtReason;
      square: number;
      due: number;
      cash: number;
      deeds: number[];
    }
  | { type: 'redistribution'; wealthTax: number; potShare: number; income: number }
);

/** Where events go. Null when nobody is listening, which costs nothing. */
export type Log = OfficialEvent[] | null;
