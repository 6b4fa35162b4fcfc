import type { Collector, Subject } from './collector.js';
import { endings } from './endings.js';
import { lorenz } from './lorenz.js';
import { rounds } from './rounds.js';
import { seatDifferences, seats } from './seats.js';
import { differences, stats } from './stats.js';

/** In the order of a cell's keys. */
export const COLLECTORS: Collector[] = [endings, stats, differences, seats, seatDifferences, lorenz, rounds];

/** The keys of a sweep's spec that say what to report. Each collector adds its own, in its own file. */
export interface Asks {
  /** Rows by game also carry wealth by seat, and the values at each of `atRounds`. */
  detailedRows?: boolean;
  /**
   * For a tournament: from one game to the next, each player moves up a seat, with their strategy and whatever else is
   * given by seat. `seats` then follows the players, in the order given.
   */
  rotateSeats?: boolean;
}

/** What was collected from a cell's games. Each collector adds its keys, in its own file. */
export interface Collected {
  games: number;
  /** Played in all. */
  turns: number;
}

export const ASKS: NonNullable<Collector['asks']> = Object.assign({}, ...COLLECTORS.map(({ asks }) => asks));

export function collectorsFor(subject: Subject): Collector[] {
  return COLLECTORS.filter((collector) => collector.isWanted?.(subject) ?? true);
}
