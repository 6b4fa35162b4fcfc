/** One thing that happened to one seat. Together the events account for every dollar and every deed. */
export type BoardEvent = { round: number; seat: number } & (
  | { type: 'move'; dice: [number, number]; square: number; salary: number }
  | { type: 'buy' | 'decline' | 'cannot-afford'; square: number; price: number }
  | { type: 'rent'; square: number; owner: number; due: number; paid: number }
  | { type: 'tax'; square: number; due: number; paid: number }
  | { type: 'jail' | 'stay' }
  | { type: 'release'; paid: number }
  | { type: 'jail-roll'; dice: [number, number]; freed: boolean }
  | { type: 'auction' | 'bid'; square: number; price: number }
  | { type: 'pass' | 'wait' | 'withdraw' | 'no-sale'; square: number }
  | { type: 'sale'; square: number; buyer: number; price: number }
  | { type: 'bankruptcy' }
);

/** Where events go. Null when nobody is listening, which costs nothing. */
export type Log = BoardEvent[] | null;
