import type { MeasureName } from '../inequality/measure.js';
import type { Traits } from './match.js';

/** Work that pauses every few milliseconds, even inside one game, so that its thread can notice a cancellation. */
export type Pausable<T> = Generator<void, T, void>;

/** Consecutive games of a sweep, and what will be read from them. */
export interface GameRun {
  /** Game k has the seed `${seed}:${k}`. */
  seed: string;
  firstGame: number;
  games: number;
  /** The rounds after which to report, ascending, before the report of the end. Round 0 is the start. */
  watched: number[];
  measures: MeasureName[];
  /** Where the Lorenz curve will be read. Empty when it will not. */
  lorenzShares: number[];
  /** False when only the measures and the curve will be read. */
  readsWealth: boolean;
  readsTraits?: boolean;
}

/** One or more consecutive games, as they stood at one stop. The arrays are reused, and may be longer than needed. */
export interface Standings {
  count: number;
  /** Played so far, in all these games together. */
  turns: number;
  rounds: ArrayLike<number>;
  /** Each game's index in `endingNames`, or -1 while it runs. */
  endings: ArrayLike<number>;
  endingNames: readonly string[];
  /** By seat, game after game. A kernel may leave it unfilled if nothing in the run needs it. */
  wealth: Float64Array;
  /** At the end, by game, where the winners are not simply the richest. */
  winners?: number[][];
  /** At the end, by game, for a model that has them. */
  traits?: Traits[];
  /** What a kernel has already worked out, with NaN where undefined. The rest is worked out from `wealth`. */
  measures?: Partial<Record<MeasureName, Float64Array>>;
  /** Likewise: the curve at each of `lorenzShares`, game after game. */
  lorenz?: Float64Array;
}

/**
 * Gets the same games at each stop in turn, and then the next games. `stop` is an index in `watched`, or its length
 * for the end. A game that has ended is reported at each later stop as it ended.
 */
export type Report = (stop: number, standings: Standings) => void;

/** A tuned copy of a game, for sweeps. A property test holds it equal to the plain one. */
export interface Kernel<Rules> {
  /** The options that it knows. Rules that move any other from its default are played by the plain game. */
  options: readonly string[];
  /** Null where it cannot play these values, or on this machine. */
  play(rules: Rules, run: GameRun, report: Report): Pausable<void> | null;
}
