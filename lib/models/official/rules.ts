import type { DeckName, Decks } from './pieces/cards.js';

export const MOST_SEATS = 8;
export const JAIL_FEE = 50;
/** The third double in a turn goes to jail, and the third miss in jail costs the fee. */
export const STRIKES = 3;
/** Of two dice. */
export const MEAN_THROW = 7;
export const OFFERS_A_TURN = 10;
/** The `buildings` of a street with a hotel. */
export const HOTEL = 5;
export const HOUSES_FOR_HOTEL = 4;
export const GOALS = ['last-player', 'everyone-doubled'] as const;

export interface OwnedDeed {
  square: number;
  owner: number;
  /** 0 to 4 houses, or 5 for a hotel. */
  buildings: number;
  mortgaged: boolean;
}

export interface PlayerPosition {
  cash: number;
  position?: number;
  inJail?: boolean;
  jailCards?: readonly DeckName[];
  /** Throws missed in jail so far. */
  jailRolls?: number;
  /** Out of the game already, and kept so that the other seats keep their numbers. */
  bankrupt?: boolean;
  /** What the goal `'everyone-doubled'` doubles, if not the wealth in this position. */
  openingWealth?: number;
}

/** A game between two throws, from which play can start. */
export interface Position {
  /** Who throws next. */
  seat?: number;
  players: readonly PlayerPosition[];
  deeds?: readonly (Pick<OwnedDeed, 'square' | 'owner'> & Partial<OwnedDeed>)[];
  /** What lies on Free Parking. */
  pot?: number;
  /** Land and wealth tax that is yet to be shared. */
  treasury?: number;
}

export interface OfficialRules {
  /** From 2 to 8. */
  players: number;
  maxRounds: number;
  /** These three are one for all seats, or one for each. */
  startingCash: number | number[];
  salary: number | number[];
  dice: number | number[];
  auctions: boolean;
  trading: boolean;
  doublesRollAgain: boolean;
  freeParkingPot: boolean;
  /** Paid on top of the salary for landing on Go. */
  goBonus: number;
  rentInJail: boolean;
  /** The bank's supply. */
  houses: number;
  hotels: number;
  landTax: number;
  wealthTax: number;
  basicIncome: number;
  goal: (typeof GOALS)[number];
  start?: Position;
  /** The faces of the first throws, in the order thrown. */
  rolls?: number[][];
  decks?: Partial<Decks>;
}

/** `share` of `amount`, rounded down. Dividing back finds that 35% of 180 is 63, where the product is 62.99…. */
export function shareOf(amount: number, share: number): number {
  const nearest = Math.round(amount * share);
  return nearest / amount > share ? nearest - 1 : nearest;
}
