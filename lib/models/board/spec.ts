import type { Seed } from '../../dice/seed.js';
import type { Absent, Input, Loose } from '../model.js';
import type { RingRules } from '../ring/rules.js';
import type { BoardState, Choice } from './state.js';
import type { BotName } from './strategies.js';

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

export interface BoardInput extends Input<Pick<BoardSpec, 'players' | 'maxRounds' | 'choices'>> {
  strategies?: Loose<StrategyName> | Strategy | readonly (Loose<StrategyName> | Strategy)[];
}
