// What the driver writes before a run, and what it reads back. Every table has a fixed address, which the processor
// adds for nothing. Pages that a game does not touch take no memory.

/** The most players, the most squares, and the most balances in one batch's records. */
export const CAPACITY: i32 = 1 << 16;
/** The most games in a batch. */
export const BATCH: i32 = 256;
export const MOST_SHARES: i32 = 128;
/** Room past the end of a table, for a roll beyond the last square or a vector beyond the last seat. */
const MARGIN: i32 = 200;
/** The sizes in bytes of a table of i32, and of one that may hold f64. */
export const NARROW: i32 = (CAPACITY + MARGIN) * 4;
export const WIDE: i32 = 2 * NARROW;

/** In the order of `BANKRUPTCY_RULES`. */
export enum Rule {
  Stop,
  Continue,
  Debt,
  LandToCreditor,
  LandToBank,
}

/** In the order of `TURN_ORDERS`. */
export enum Order {
  Fixed,
  Shuffle,
  Rotate,
  Snake,
}

export let players: i32;
export let properties: i32;
export let maxRounds: f64;
export let onBankruptcy: Rule;
export let turnOrder: Order;
export let landTax: f64;
export let wealthTax: f64;
export let basicIncome: f64;
export let redistributes: bool;
/** Money is i32 if so, and otherwise f64. */
export let wholeMoney: bool;
export let wantsTheil: bool;
export let shareCount: i32;

/** Four words for the dice, then four for shuffles. */
export const KEYS = memory.data(32, 16);
/** Money, by seat. */
export const STARTING_CASH = memory.data(WIDE, 16);
export const SALARIES = memory.data(WIDE, 16);
/** Money, by square. */
export const RENTS = memory.data(WIDE, 16);
/** The f64 rounds after which to record each game. */
export const STOPS = memory.data(WIDE, 16);
/** The f64 shares of the players at which to read the Lorenz curve. */
export const SHARES = memory.data(MOST_SHARES * 8, 16);
