// What the driver writes before a run, and what it reads back. Every table has a fixed address, which the processor
// adds for nothing. Pages that a game does not touch take no memory.
//
// Seats and squares are known by their offsets in a table of money: 0, 4, 8 for i32, and 0, 8, 16 for f64. Every table
// by seat or by square is spaced likewise, and a turn is an offset in a table of i32. That saves a shift at each use.

/** The most players, and the most squares. */
export const CAPACITY: i32 = 1 << 16;
/** The most records in a batch, and the most balances in all of them. A record is one game at one stop. */
export const RECORDS: i32 = 512;
export const BALANCES_IN_A_BATCH: i32 = 8 * CAPACITY;
/** The bytes in a row of records that are sorted together: two vectors. */
export const ROW: i32 = 32;
/** The size of an i32, and so the gap between turns. */
export const STEP: i32 = 4;
export const MOST_SHARES: i32 = 128;
/** Room past the end of a table, for a vector that runs over. It also keeps the tables' starts apart in the cache. */
const MARGIN: i32 = 56;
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
export let keepsWealth: bool;
export let shareCount: i32;

/** Four words for the dice, then four for shuffles. */
export const KEYS = memory.data(32, 16);
/** Money, by seat. */
export const STARTING_CASH = memory.data(WIDE, 16);
export const SALARIES = memory.data(WIDE, 16);
/** Money, by square. */
export const RENTS = memory.data(WIDE, 16);
/** The f64 rounds after which to record each game. */
export const STOPS = memory.data(RECORDS * 8, 16);
/** The f64 shares of the players at which to read the Lorenz curve. */
export const SHARES = memory.data(MOST_SHARES * 8, 16);
