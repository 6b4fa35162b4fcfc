import type { LorenzCurve } from '../inequality/lorenz.js';
import type { Measures } from '../inequality/measure.js';
import type { BoardEvent } from '../models/board/events.js';
import type { Pending } from '../models/board/state.js';
import type { Ending } from '../models/endings.js';
import type { PlayerResult } from '../models/match.js';
import type { ModelTypes } from '../models/model.js';
import type { RingEvent } from '../models/ring/events.js';
import type { Spec, TypesOf } from './spec.js';

export type GameEvent = RingEvent | BoardEvent;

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

/** The result of whichever game. */
export type AnyResult = ResultWith<ModelTypes>;

export type ResultFor<Choice> = [TypesOf<Choice>] extends [never] ? GameResult : ResultWith<TypesOf<Choice>>;
