import type { LorenzCurve } from '../inequality/lorenz.js';
import type { Measures } from '../inequality/measure.js';
import type { BoardEvent } from '../models/board/events.js';
import type { Pending } from '../models/board/state.js';
import type { Ending } from '../models/endings.js';
import type { PlayerResult, Traits } from '../models/match.js';
import type { ModelTypes } from '../models/model.js';
import type { OfficialExtras } from '../models/official/outcome.js';
import type { RingEvent } from '../models/ring/events.js';
import type { AnySpec, BuiltInTypes, Spec, TypesOf } from './spec.js';

/** Of the ring or board game. */
export type GameEvent = RingEvent | BoardEvent;

/** Of any built-in game. */
export type AnyGameEvent = BuiltInTypes['event'];

/** The question for a human, in any built-in game. */
export type AnyPending = BuiltInTypes['pending'];

/** One game, as plain JSON. */
export interface GameResult<GameSpec = Spec, Event = GameEvent, Question = Pending> {
  /** Raised when a stored result would need a migration. */
  formatVersion: 1;
  /** With defaults filled in: `play(result.spec)` plays the same game. A model of your own is only named here. */
  spec: GameSpec;
  /** The round in which the game ended, from 1. */
  rounds: number;
  /** Null while the game waits for a human. */
  endedBy: Ending | null;
  pending?: Question;
  players: PlayerResult[];
  /** The ids with the greatest wealth, or all where the rules let everyone win. Empty while the game waits. */
  winners: number[];
  measures: Measures;
  lorenz: LorenzCurve | null;
  /** `history[r]` is wealth by seat after round r, and `history[0]` the start. */
  history?: number[][];
  events?: Event[];
}

type ResultWith<T> = T extends ModelTypes ? GameResult<T['spec'], T['event'], T['pending']> & T['extras'] : never;

/** What the results of all games have, users' own included. */
export type AnyResult = ResultWith<ModelTypes>;

/** The result of any built-in game. */
export type AnyGameResult = GameResult<AnySpec, AnyGameEvent, AnyPending> & Partial<OfficialExtras>;

/** What `play` gives for a game's name or a model, as in `ResultFor<'official'>` and `ResultFor<typeof gifts>`. */
export type ResultFor<Choice> = [TypesOf<Choice>] extends [never]
  ? GameResult
  : AnySpec['game'] extends Choice
    ? AnyGameResult
    : ResultWith<TypesOf<Choice>>;

/** One player's value of each trait. It is empty unless a user's model has them. */
export function traitsOfSeat(game: AnyResult, seat: number): Record<string, number> {
  const { traits = {} } = game as { traits?: Traits };
  return Object.fromEntries(Object.entries(traits).map(([name, list]) => [name, list[seat]]));
}
