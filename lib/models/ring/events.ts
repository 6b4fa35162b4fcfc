/** One thing that happened to one seat. Together the events account for every dollar. */
export type RingEvent = { round: number; seat: number } & (
  | { type: 'move'; dice: [number, number]; square: number; salary: number }
  | { type: 'claim'; square: number }
  /** The owner gets `paid - tax`, and the pot gets `tax`. */
  | { type: 'rent'; square: number; owner: number; due: number; paid: number; tax: number }
  | { type: 'bankruptcy'; eliminated: boolean }
  | { type: 'redistribution'; wealthTax: number; potShare: number; income: number }
);
