import type * as v from 'valibot';
import type { Luck } from '../../dice/seed.js';
import type { Sfc32 } from '../../dice/sfc32.js';
import type { PlayerResult } from '../match.js';
import type { BasicSpec, Model, ModelTypes, RulesOf } from '../model.js';
import type { Option } from '../options.js';
import type { Words } from './words.js';

export interface SeatedSpec<Answer = unknown> extends BasicSpec {
  /** A bot's name or `'human'`, for all seats or for each. */
  strategies: string | string[];
  /** The answers of the human seats so far, in the order asked. */
  choices?: Answer[];
}

/** What the driver reads of a game in progress. The rest of its state is the game's own. */
export interface Progress {
  /** The round in play, from 1. It is 0 at the opening. */
  round: number;
  endedBy: string | null;
  turns: number;
  /** The endpoint's budget counts these. A game that leaves them out is charged one for each turn. */
  rolls?: number;
}

export interface ChoiceTypes extends ModelTypes {
  spec: SeatedSpec;
  state: Progress;
  answer: unknown;
}

/** The types of a game that has no options of its own. `Detail` is what its events have besides a type. */
export interface SimpleTypes<Name, State extends Progress, Answer, Detail> extends ChoiceTypes {
  spec: SeatedSpec<Answer> & { game: Name };
  event: ChoiceTypes['event'] & Detail;
  state: State;
  answer: Answer;
}

/** A built-in player. Once released, its play never changes. */
export interface Bot<State, Answer> {
  /** Always legal. `chance` is the game's own stream for random choices, which never moves the dice. */
  play(state: State, chance: () => Sfc32): Answer;
  /** One line, for a newcomer. */
  about: string;
  /** The work of one of its turns, in turns of the ring game. */
  cost: number;
}

type Passed = 'name' | 'about' | 'endings' | 'squares' | 'holdings' | 'assets' | 'described' | 'check';

/** A game with choices: its rules, bots and words. Money is whole dollars. `choiceModel` makes it a model. */
export interface ChoiceGame<T extends ChoiceTypes = ChoiceTypes> extends Pick<Model<T>, Passed> {
  describe?: Model<T>['describe'];
  mostSeats: number;
  /** Besides `players`, `maxRounds`, `strategies`, `seed` and `choices`. */
  options?: Record<string, Option>;
  /** The first is the default. */
  bots: Record<string, Bot<T['state'], T['answer']>>;
  /** Bots that answer one question when a user's strategy returns their name. They use no chance, so it replays. */
  standIns?: Record<string, (state: T['state']) => T['answer']>;
  /** The work of opening a game, in turns of the ring game. */
  startCost?: number;
  /** Every answer: a list of names, or else the form of one with words for it, as in "an action". */
  answers: readonly string[] | { schema: v.GenericSchema; one: string; many: string };
  words: Words<T['state'], T['event'], T['pending'], T['answer']>;

  open(rules: RulesOf<T>, luck: Luck): T['state'];
  /** Plays on until a seat must choose, the game ends, or round `last` is over. `log` is null if nobody listens. */
  advance(state: T['state'], last: number, log: T['event'][] | null): void;
  /** The seat that must choose, if any. */
  asked(state: T['state']): number | null;
  /** That seat's question, as plain JSON of its own. */
  pending(state: T['state']): T['pending'];
  /** Carries out a legal answer to it. */
  act(state: T['state'], answer: T['answer'], log: T['event'][] | null): void;
  /** Null if the answer is legal. Without this, the legal answers are just the question's `choices`. */
  whyIllegal?(state: T['state'], answer: T['answer']): string | null;
  /** What a user's strategy sees beside `pending`, in a copy that it may change. */
  view(state: T['state']): object;

  /** Writes it into `bySeat`. */
  wealth(state: T['state'], bySeat: Float64Array): void;
  /** Where they are not simply the richest. */
  winners?(state: T['state'], wealth: Float64Array): number[];
  /** In a game that goes on without the bankrupt. */
  isOut?(state: T['state'], seat: number): boolean;
  /** What a result says of a player besides their wealth. */
  player?(state: T['state'], seat: number): Partial<PlayerResult>;
  extras?(state: T['state']): T['extras'];
  /** In a game that has a `start` option: its value for playing on from here. This may use up `state`. */
  standing?(state: T['state'], spec: T['spec']): Standing;
}

export interface Standing {
  position: object;
  /** Null if the game had ended, and 0 if this turn ends it. */
  roundsLeft: number | null;
}
