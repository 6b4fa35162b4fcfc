import type { ModelRandom, Random } from './random.js';

/** An option's default, or its default with what else it allows. The default's type is the option's. */
export type OptionDefinition =
  | number
  | boolean
  | string
  | readonly number[]
  | { default: number; min?: number; max?: number; whole?: boolean; label?: string }
  | { default: string; oneOf: readonly string[]; label?: string };

export type OptionDefinitions = Record<string, OptionDefinition>;

type ValueOf<Option> = Option extends { default: infer Value }
  ? ValueOf<Value>
  : Option extends boolean
    ? boolean
    : Option extends number
      ? number
      : Option extends string
        ? string
        : readonly number[];

/** The model's own options, and those that every model has. */
export type OptionValues<Options> = { [Key in keyof Options]: ValueOf<Options[Key]> } & {
  players: number;
  startingCash: number | readonly number[];
  maxRounds: number;
};

interface Opening<Options, Chance = ModelRandom> {
  /** By seat. Change its entries in place. */
  readonly wealth: number[];
  readonly options: Readonly<OptionValues<Options>>;
  /** The game's only source of chance, so that a seed replays it. */
  readonly random: Chance;
}

/** What a model's `round` is given. Name `ModelRandom` as `Chance` to use `random.normal()`. */
export interface ModelRound<Options = OptionDefinitions, State = undefined, Chance = Random>
  extends Opening<Options, Chance> {
  /** From 1. */
  readonly round: number;
  /** What `setup` returned for this game. */
  readonly state: State;
}

/** A game of your own. */
export interface ModelDefinition<Options = OptionDefinitions, State = unknown, Trait extends string = string> {
  /** Results and files know the model by this. */
  name: string;
  /** One line, for the command's help. */
  about?: string;
  options?: Options;
  /** In place of the usual 100 players, $100 each and 1,000 rounds. */
  defaults?: Partial<OptionValues<unknown>>;
  /** Runs before each game, and returns the model's own state. It may change `wealth` too. */
  setup?(game: Opening<Options>): State;
  /** Plays one round. To end the game, return a name for the ending. */
  // biome-ignore lint/suspicious/noConfusingVoidType: a function with no `return` must fit.
  round(game: ModelRound<Options, State, ModelRandom>): string | undefined | null | void;
  /** Runs as each game ends. It gives lists with a number for each seat, which the result and statistics then have. */
  traits?(game: Omit<ModelRound<Options, State>, 'random'>): Record<Trait, ArrayLike<number>>;
}
