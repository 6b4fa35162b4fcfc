import type { Seed } from '../dice/seed.js';
import type { BoardInput, BoardSpec } from '../models/board/spec.js';
import type { MODELS } from '../models/list.js';
import type { Input, Loose } from '../models/model.js';
import type { OwnTypes } from '../models/own/model.js';
import type { RingRules, RingSpec } from '../models/ring/rules.js';

// The types of `play` and `sweep` go by `game`. Where that is absent, or only known to be text, they are those of the
// ring and board games, which programs written for the first release rely on.

export type Spec = RingSpec | BoardSpec;

export type BuiltInTypes = NonNullable<(typeof MODELS)[number]['types']>;

/** The spec of any built-in game. Its `game` tells which. `Spec` has only the ring and board games. */
export type AnySpec = BuiltInTypes['spec'];

export type ExchangeSpec = Extract<AnySpec, { game: 'exchange' }>;

type LaterTypes = Exclude<BuiltInTypes, { spec: Spec }>;

/** A game's name, or a model of your own. */
export type Game =
  Loose<BuiltInTypes['spec']['game']> | { name: string; options?: object; round(game: never): unknown };

type TraitsOf<Choice> = Choice extends { traits?(game: never): infer Lists } ? keyof Lists & string : never;

/** The types that `Choice` brings, and `never` where they are the first release's. */
export type TypesOf<Choice> = string extends Choice
  ? never
  : Choice extends { options?: infer Options; round: unknown }
    ? OwnTypes<Options, string, TraitsOf<Choice>>
    : Extract<LaterTypes, { spec: { game: Choice } }>;

type AllOf<Union> = (Union extends unknown ? (part: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** The options that neither the ring nor the board game has. */
export type LaterOptions = Omit<AllOf<LaterTypes['input']>, keyof RingRules | keyof BoardInput>;

/** The rules of one game. Every key is optional, and each game takes its own. */
export interface SpecInput extends Input<RingRules>, BoardInput, LaterOptions {
  game?: Loose<BuiltInTypes['spec']['game']>;
  /** A whole number below 2^32 gives the dice of the C exercise. Any text gives faster ones. */
  seed?: Seed;
}

type OwnInput<Choice> = [TypesOf<Choice>] extends [never]
  ? unknown
  : AnySpec['game'] extends Choice
    ? { choices?: readonly unknown[] }
    : string extends keyof TypesOf<Choice>['input']
      ? Record<string, unknown>
      : TypesOf<Choice>['input'];

/** Every option but `game`, as the game `Choice` takes it. */
export type OptionsFor<Choice> = Omit<SpecInput, 'game' | keyof OwnInput<Choice>> & OwnInput<Choice>;

export type InputFor<Choice> = { game?: Choice } & OptionsFor<Choice>;
