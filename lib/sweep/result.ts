import type { Seed } from '../dice/seed.js';
import type { Spec, TypesOf } from '../game/spec.js';
import type { MeasureName } from '../inequality/measure.js';
import type { Ending } from '../models/endings.js';
import type { Traits } from '../models/match.js';
import type { BasicRules } from '../models/model.js';
import type { Estimate, Interval, Share, Summary } from '../statistics/estimate.js';

// In these types, `Own` names the user's statistics, and `ByRound` those of them that are round statistics. `GameRules`
// are the options of the game played.

type WithoutSeed<Each> = Each extends unknown ? Omit<Each, 'seed' | 'choices'> : never;

/** The rules of a ring or board game, less what belongs to a single game. */
export type Rules = WithoutSeed<Spec>;

export type RulesFor<Choice> = [TypesOf<Choice>] extends [never] ? Rules : WithoutSeed<TypesOf<Choice>['spec']>;

/** `gini`, `maxOverMean`, and those that the sweep's `measures` asked for. */
export type MeasureSummaries = Record<'gini' | 'maxOverMean', Summary> & Partial<Record<MeasureName, Summary>>;

export type Stats<Own extends string = never> = MeasureSummaries & { rounds: Summary } & Record<Own, Summary>;
export type StatName = keyof Stats;

export interface SeatStats {
  /** With `rotateSeats`, a player's place in the lists given, since each sits in every seat in turn. */
  seat: number;
  /** With `rotateSeats`, in a game that has strategies. */
  strategy?: string;
  /** A tie is split among the winners, so these add up to 1. */
  winShare: Share;
  /** Games in which this seat alone won. */
  outrightWinShare: Share;
  /** The seat's share of all wealth at the end. */
  wealthShare: Estimate;
  /** In a comparison, for the seats that the baseline has too: each figure less the baseline's, game by game. */
  difference?: Record<'winShare' | 'outrightWinShare' | 'wealthShare', Estimate>;
}

/** The wealth share of the poorest `populationShare`, over games. There is a point for each player, or each 1% past 100 players. */
export type MeanLorenz<Point extends Estimate = Estimate> = ({ populationShare: number } & Point)[];

export interface RoundStats<ByRound extends string = never> {
  round: number;
  /** Games that played this round in full and were not ended in it. Reaching `maxRounds` does not count as an end. */
  running: Share;
  /** Over those games only. */
  whileRunning: MeasureSummaries & Record<ByRound, Summary>;
  /** Over all games, with the final values of those that have ended. */
  carriedForward: MeasureSummaries & Record<ByRound, Summary>;
  /** Carried forward too. Present when the sweep asks for `lorenz`. */
  lorenz?: MeanLorenz;
}

export interface Cell<Own extends string = never, GameRules = Rules, ByRound extends string = never> {
  /** A model or strategy of your own is only named here. */
  spec: GameRules;
  games: number;
  /** Played in all. */
  turns: number;
  /** The share of games for each reason. */
  endedBy: Record<Ending, number>;
  /** Wilson's 95% interval for each of those shares. */
  endedByCi95: Record<Ending, Interval>;
  stats: Stats<Own>;
  /** With `bySeat`. */
  seats?: SeatStats[];
  /** With `lorenz`. */
  lorenz?: MeanLorenz<Summary>;
  /** With `atRounds`. Rounds past this cell's `maxRounds` were never played, and are left out. */
  atRounds?: RoundStats<ByRound>[];
  /** The labels that your model gives its options, for charts. */
  labels?: Record<string, string>;
  /** Present when game k was played with every list by seat moved up k seats. */
  rotateSeats?: true;
  /** In a comparison: the rule set's name. The first is `'baseline'`. */
  name?: string;
  /** In a comparison, for all but the baseline: this rule set's value less the baseline's, game by game. */
  difference?: Stats<Own>;
}

export interface SweepResult<Own extends string = never, GameRules = Rules, ByRound extends string = never> {
  /** Raised when a stored result would need a migration. */
  formatVersion: 1;
  /** Of the library that played it. A result that was saved before version 0.3 has none. */
  version?: string;
  seed: Seed;
  /** One for each combination in `vary`, with its last key changing fastest. */
  cells: Cell<Own, GameRules, ByRound>[];
}

type RowMeasures = Record<'gini' | 'maxOverMean', number | null> & Partial<Record<MeasureName, number | null>>;

/** One game of a sweep. `play({ ...spec, seed })` replays it. */
export interface GameRow<Own extends string = never, GameRules = Rules, ByRound extends string = never> {
  /** The index of its cell. */
  cell: number;
  spec: GameRules;
  game: number;
  seed: string;
  endedBy: Ending;
  rounds: number;
  measures: RowMeasures & Record<Own, number | null>;
  /** With `detailedRows`: by seat, at the end. */
  wealth?: number[];
  /** With `detailedRows`, for a model that has them. */
  traits?: Traits;
  /** With `detailedRows`: after each of `atRounds`, or as the game ended if it was over by then. */
  atRounds?: { round: number; measures: RowMeasures & Record<ByRound, number | null>; wealth: number[] }[];
}

// The same, of whichever game.
export type AnyCell = Cell<never, BasicRules>;
export type AnySweep = SweepResult<never, BasicRules>;
export type AnyGameRow = GameRow<never, BasicRules>;
