import type { Seed } from '../dice/seed.js';
import type { BoardState, Choice } from '../models/board/state.js';
import type { BotName } from '../models/board/strategies.js';
import type { RingRules } from '../models/ring/rules.js';

/** Each spec names the other's keys as absent, so that `result.spec.landTax` can be read without narrowing. */
type Absent<Key extends string> = { [Name in Key]?: undefined };

/** A ring game with every default filled in. */
export interface RingSpec extends RingRules, Absent<'strategies' | 'choices'> {
  game: 'ring';
  seed: Seed;
}

export type StrategyName = BotName | 'human';

/**
 * Your own way to play. It gets a copy of the game, whose `pending` holds the question, and returns a legal choice.
 *
 * @example const stationsOnly: Strategy = ({ pending }, choices) =>
 *   pending.question === 'buy' && pending.square % 10 === 5 ? 'buy' : choices[choices.length - 1];
 */
export type Strategy = (
  state: BoardState & { pending: NonNullable<BoardState['pending']> },
  choices: Choice[],
) => Choice;

/** A board game with every default filled in. */
export interface BoardSpec<Player = StrategyName> extends Absent<Exclude<keyof RingRules, 'players' | 'maxRounds'>> {
  game: 'board';
  /** From 2 to 4. */
  players: number;
  maxRounds: number;
  /** One for all seats, or one for each. */
  strategies: Player | Player[];
  seed: Seed;
  /** The answers of the human seats so far, in the order asked. */
  choices?: Choice[];
}

export type Spec = RingSpec | BoardSpec;

/** Literal options widen to `string` in an object kept in a variable. The schema checks them when the game starts. */
type Loose<T> = T extends string ? T | (string & {}) : T extends (infer Item)[] ? readonly Loose<Item>[] : T;

type Options<T> = { [Key in keyof T]?: Loose<T[Key]> };

/** The rules of one game. Every key is optional. `strategies` and `choices` belong to the board game. */
export interface SpecInput extends Options<RingRules>, Options<Pick<BoardSpec, 'choices'>> {
  game?: Loose<Spec['game']>;
  /** A whole number below 2^32 gives the dice of the C exercise. Any text gives faster ones. */
  seed?: Seed;
  strategies?: Loose<StrategyName> | Strategy | readonly (Loose<StrategyName> | Strategy)[];
}

export const DEFAULT_SEED = 12345;
