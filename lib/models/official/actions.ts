import type { DeckName } from './pieces/cards.js';

/** What one side of a trade hands over. */
export interface Goods {
  deeds?: readonly number[];
  jailCards?: readonly DeckName[];
  cash?: number;
}

export interface Offer {
  to: number;
  give: Goods;
  take: Goods;
}

/** What the maker of an offer would pay, less what they would be paid. */
export function netCash({ give, take }: Offer): number {
  return (give.cash ?? 0) - (take.cash ?? 0);
}

export const PLAIN_ACTIONS = ['buy', 'decline', 'use-card', 'pay', 'roll', 'done', 'accept', 'refuse'] as const;
export const DEED_ACTIONS = ['lift', 'build', 'sell', 'mortgage'] as const;
export type DeedAction = (typeof DEED_ACTIONS)[number];

export function isDeedAction(type: string): type is DeedAction {
  return (DEED_ACTIONS as readonly string[]).includes(type);
}

type Plain<Type> = Type extends string ? { type: Type } : never;

/** A player's answer in the official game. */
export type OfficialAction =
  | Plain<(typeof PLAIN_ACTIONS)[number]>
  | { type: DeedAction; square: number }
  | { type: 'bid'; amount: number }
  | ({ type: 'offer' } & Offer);

/** The types of action that answer each question. The last is the one that does least. */
export const ANSWERS = {
  /** At the start of a turn in jail. */
  jail: ['use-card', 'pay', 'sell', 'mortgage', 'roll'],
  /** On an unowned deed. */
  buy: ['buy', 'sell', 'mortgage', 'decline'],
  /** The most that the seat would pay at auction. */
  bid: ['bid'],
  /** How to raise what the seat owes. The debt is paid as soon as the cash is there. */
  debt: ['sell', 'mortgage'],
  /** After the seat's throws, until it is done. */
  manage: ['offer', 'lift', 'build', 'sell', 'mortgage', 'done'],
  /** Another seat's offer of a trade. */
  offer: ['accept', 'refuse'],
} as const satisfies Record<string, readonly OfficialAction['type'][]>;

export type OfficialQuestion = keyof typeof ANSWERS;
