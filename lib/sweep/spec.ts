import type { Seed } from '../dice/seed.js';
import type { Game, InputFor, OptionsFor } from '../game/spec.js';
import type { Asks } from './collectors/list.js';
import type { Statistic } from './collectors/own-statistics.js';
import type { Progress } from './progress.js';
import type { GameRow, Rules, RulesFor } from './result.js';

/** What a sweep and a comparison share. */
interface Experiment<Choice, Own extends string> extends Asks {
  /** The rules that every cell starts from. */
  base?: InputFor<Choice>;
  /** For each cell. The default is 10,000. */
  games?: number;
  /** Game k of every cell has the seed `${seed}:${k}`. The default is `base.seed`, or else 12345. */
  seed?: Seed;
  /** Your own, by name. Each gives a number for one game, and is summarised like a measure. */
  statistics?: Record<Own, Statistic<RulesFor<Choice>>>;
}

type Lists<Options> = { [Key in keyof Options]?: readonly NonNullable<Options[Key]>[] };

export interface SweepSpec<Choice = string, Own extends string = never> extends Experiment<Choice, Own> {
  /** A list of values for each option to vary. Every combination becomes a cell. */
  vary?: { game?: readonly Choice[] } & Lists<OptionsFor<Choice>>;
}

/** A variant that brings a model of its own may bring that model's options too. */
type Variant<Choice> =
  ({ game?: Game } & OptionsFor<Choice>) | { game: Exclude<Game, string>; [option: string]: unknown };

export interface CompareSpec<Choice = string, Own extends string = never> extends Experiment<Choice, Own> {
  /** By name, the changes to `base` that make each other rule set. */
  variants: Record<string, Variant<Choice>>;
}

/** How to run. None of these changes a bit of the result. */
export interface SweepOptions<Own extends string = never, GameRules = Rules> {
  /** The default is one for each core where the work repays starting them, and otherwise 1. */
  threads?: number;
  /** Stops the work within a second, and rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Gets every game, in order. A promise that it returns is awaited. */
  onGame?: (row: GameRow<Own, GameRules>) => unknown;
  /** A folder that keeps the work done, so that the same call goes on from there after a crash. */
  checkpoint?: string;
  /** A `redis://` URL, where `monopoly worker` processes do the work. */
  queue?: string;
}
