import type * as v from 'valibot';
import type { Seed } from '../dice/seed.js';
import type { Fields } from '../input/validate.js';
import type { EndingWords } from './endings.js';
import type { Match, Simulation } from './match.js';
import type { Option } from './options.js';

/** What the rules of every game have. */
export interface BasicRules {
  game: string;
  players: number;
  maxRounds: number;
}

export interface BasicSpec extends BasicRules {
  seed: Seed;
}

/** The types by which `play` and `sweep` tell one game from another. */
export interface ModelTypes {
  /** With every default filled in, as a result holds it. */
  spec: BasicSpec;
  /** The options that a caller may give, besides `game` and `seed`. */
  input: object;
  event: { round: number; seat: number; type: string };
  /** The question for a human. */
  pending: { seat: number; question: string; choices: readonly unknown[] };
  /** The keys that only this game's result has. */
  extras: unknown;
}

/** A spec less what belongs to a single game. A seat of `strategies` may hold the user's function. */
export type RulesOf<T extends ModelTypes> = Omit<T['spec'], 'seed' | 'choices'>;

/** For the OpenAPI document: the forms that only this game's results and squares have. */
export interface Described {
  pending?: v.GenericSchema;
  extras?: Fields;
  /** The keys that some of its squares have, besides `name` and `kind`. */
  square?: Fields;
}

/** Everything about one game. Flags, the endpoint, the playground, charts and sweeps all follow from it. */
export interface Model<T extends ModelTypes = ModelTypes> {
  /** Never set: it carries the types. */
  types?: T;
  name: string;
  /** One line, for a newcomer. */
  about: string;
  /** All but `game`, in the order of a result's spec. By convention `strategies` seats bots, functions and humans. */
  options: Record<string, Option>;
  endings: Record<string, EndingWords>;
  /** The built-in strategies. */
  bots?: Record<string, { about: string }>;
  described?(): Described;
  /** The board, where it is a fixed one. */
  squares?: readonly { name: string; kind: string }[];
  /** What the squares that a player owns are called, in a game that has them. */
  holdings?: string;
  /** What wealth counts besides cash, in a game where the two differ. */
  assets?: string;
  /** Finishes "One game of 4 players ...". */
  describe(rules: RulesOf<T>): string;
  /** Refuses what no single option's schema can, and may fill in what follows from others. `given` has no defaults. */
  check?(spec: T['spec'], given: Record<string, unknown>): T['spec'];
  /** In turns of the plain ring game: the work of one turn, and of starting a game. */
  cost(rules: RulesOf<T>): { turn: number; start: number };
  /** One game, for `play`. */
  match(spec: T['spec'], events: T['event'][] | null): Match<T['spec'], T['pending'], T['extras']>;
  /** Many games, for sweeps. No seat is a human's. */
  simulation(rules: RulesOf<T>): Simulation;
}

/** Literal options widen to `string` in an object kept in a variable. The schema checks them when the game starts. */
export type Loose<T> = T extends string ? T | (string & {}) : T extends (infer Item)[] ? readonly Loose<Item>[] : T;

/** Each option as a caller may give it. */
export type Input<T> = { [Key in keyof T]?: Loose<T[Key]> };

/** Each spec names the other's keys as absent, so that `result.spec.landTax` can be read without narrowing. */
export type Absent<Key extends string> = { [Name in Key]?: undefined };
