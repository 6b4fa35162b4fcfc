import type { Seed } from '../dice/seed.js';
import type { Spec, TypesOf } from '../game/spec.js';
import type { MeasureName } from '../inequality/measure.js';
import type { Ending } from '../models/endings.js';
import type { BasicRules } from '../models/model.js';
import type { Summary } from '../statistics/estimate.js';
import type { Collected } from './collectors/list.js';

export type { MeanLorenz } from './collectors/lorenz.js';
export type { RoundStats } from './collectors/rounds.js';
export type { SeatStats } from './collectors/seats.js';

// In these types, `Own` names the user's statistics, and `GameRules` are the options of the game played.

type WithoutSeed<Each> = Each extends unknown ? Omit<Each, 'seed' | 'choices'> : never;

/** The rules of a ring or board game, less what belongs to a single game. */
export type Rules = WithoutSeed<Spec>;

export type RulesFor<Choice> = [TypesOf<Choice>] extends [never] ? Rules : WithoutSeed<TypesOf<Choice>['spec']>;

/** `gini`, `maxOverMean`, and those that the sweep's `measures` asked for. */
export type MeasureSummaries = Record<'gini' | 'maxOverMean', Summary> & Partial<Record<MeasureName, Summary>>;

export type Stats<Own extends string = never> = MeasureSummaries & { rounds: Summary } & Record<Own, Summary>;
export type StatName = keyof Stats;

export interface Cell<Own extends string = never, GameRules = Rules> extends Collected {
  /** A model or strategy of your own is only named here. */
  spec: GameRules;
  stats: Stats<Own>;
  /** The labels that your model gives its options, for charts. */
  labels?: Record<string, string>;
  /** Present when game k was played with every list by seat moved up k seats. */
  rotateSeats?: true;
  /** In a comparison: the rule set's name. The first is `'baseline'`. */
  name?: string;
  /** In a comparison, for all but the baseline: this rule set's value less the baseline's, game by game. */
  difference?: Stats<Own>;
}

export interface SweepResult<Own extends string = never, GameRules = Rules> {
  /** Raised when a stored result would need a migration. */
  formatVersion: 1;
  seed: Seed;
  /** One for each combination in `vary`, with its last key changing fastest. */
  cells: Cell<Own, GameRules>[];
}

type RowMeasures = Record<'gini' | 'maxOverMean', number | null> & Partial<Record<MeasureName, number | null>>;

/** One game of a sweep. `play({ ...spec, seed })` replays it. */
export interface GameRow<Own extends string = never, GameRules = Rules> {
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
  /** With `detailedRows`: after each of `atRounds`, or as the game ended if it was over by then. */
  atRounds?: { round: number; measures: RowMeasures; wealth: number[] }[];
}

// The same, of whichever game.
export type AnyCell = Cell<never, BasicRules>;
export type AnySweep = SweepResult<never, BasicRules>;
export type AnyGameRow = GameRow<never, BasicRules>;
