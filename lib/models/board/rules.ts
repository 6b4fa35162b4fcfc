import { STATIONS, STREET_RENTS, UTILITIES } from './squares.js';

/** The owner of each square's deed, or null. */
export type Owners = (number | null)[];

export const STARTING_CASH = 1500;
export const SALARY = 200;
export const RELEASE_FEE = 50;
export const BID_STEP = 10;

/** By how many of the kind the owner holds, from one. */
export const STATION_RENTS = [25, 50, 100, 200];
export const UTILITY_MULTIPLES = [4, 10];

/** A player may choose to spend only what leaves some cash. */
export function canSpend(cash: number, amount: number): boolean {
  return cash - amount > 0;
}

/** What `owner` charges on their `square` after a roll of `sum`, given who owns each square. */
export function rentOn(square: number, owner: number, owners: Owners, sum: number): number {
  if (STREET_RENTS[square] > 0) return STREET_RENTS[square];
  if (square === UTILITIES[0] || square === UTILITIES[1])
    return UTILITY_MULTIPLES[countHeld(UTILITIES, owner, owners) - 1] * sum;
  return STATION_RENTS[countHeld(STATIONS, owner, owners) - 1];
}

function countHeld(squares: readonly number[], seat: number, owners: Owners): number {
  let held = 0;
  for (let i = 0; i < squares.length; i++) held += Number((owners[squares[i]] ?? -1) === seat);
  return held;
}
