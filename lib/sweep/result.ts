import type { Seed } from '../dice/seed.js';
import type { MeasureName } from '../inequality/measure.js';
import type { Ending } from '../models/endings.js';
import type { Estimate, Interval, Share, Summary } from '../statistics/estimate.js';
import type { Rules } from './rules.js';

/** `gini`, `maxOverMean`, and those that the sweep's `measures` asked for. */
export type MeasureSummaries = Record<'gini' | 'maxOverMean', Summary> & Partial<Record<MeasureName, Summary>>;

export type Stats = MeasureSummaries & { rounds: Summary };
export type StatName = keyof Stats;

export interface SeatStats {
  seat: number;
  /** A tie is split among the richest, so these add up to 1. */
  winShare: Share;
  /** Games in which this seat alone was richest. */
  outrightWinShare: Share;
  /** The seat's share of all wealth at the end. */
  wealthShare: Estimate;
}

/** The wealth share of the poorest `populationShare`, over games. There is a point for each player, or each 1% past 100 players. */
export type MeanLorenz<Point extends Estimate = Estimate> = ({ populationShare: number } & Point)[];

export interface RoundStats {
  round: number;
  /** Games that played this round in full and were not ended in it. Reaching `maxRounds` does not count as an end. */
  running: Share;
  /** Over those games only. */
  whileRunning: MeasureSummaries;
  /** Over all games, with the final values of those that have ended. */
  carriedForward: MeasureSummaries;
  /** Carried forward too. Present when the sweep asks for `lorenz`. */
  lorenz?: MeanLorenz;
}

export interface Cell {
  spec: Rules;
  games: number;
  /** Played in all. */
  turns: number;
  /** The share of games for each reason. */
  endedBy: Record<Ending, number>;
  /** Wilson's 95% interval for each of those shares. */
  endedByCi95: Record<Ending, Interval>;
  stats: Stats;
  /** With `bySeat`. */
  seats?: SeatStats[];
  /** With `lorenz`. */
  lorenz?: MeanLorenz<Summary>;
  /** With `atRounds`. Rounds past this cell's `maxRounds` were never played, and are left out. */
  atRounds?: RoundStats[];
  /** In a comparison: the rule set's name. The first is `'baseline'`. */
  name?: string;
  /** In a comparison, for all but the baseline: this rule set's value less the baseline's, game by game. */
  difference?: Stats;
}

export interface SweepResult {
  /** Raised when a stored result would need a migration. */
  formatVersion: 1;
  seed: Seed;
  /** One for each combination in `vary`, with its last key changing fastest. */
  cells: Cell[];
}

/** One game of a sweep. `play({ ...spec, seed })` replays it. */
export interface GameRow {
  /** The index of its cell. */
  cell: number;
  spec: Rules;
  game: number;
  seed: string;
  endedBy: Ending;
  rounds: number;
  measures: Record<'gini' | 'maxOverMean', number | null> & Partial<Record<MeasureName, number | null>>;
}
