import type { LorenzCurve } from '../inequality/lorenz.js';
import type { Measures } from '../inequality/measure.js';
import type { BoardEvent } from '../models/board/events.js';
import type { BoardEnding, Pending } from '../models/board/state.js';
import type { RingEvent } from '../models/ring/events.js';
import type { RingEnding } from '../models/ring/ring-game.js';
import type { Spec } from './spec.js';

export type Ending = RingEnding | BoardEnding;
export type GameEvent = RingEvent | BoardEvent;

export interface PlayerResult {
  id: number;
  position: number;
  balance: number;
  /** The balance, plus the list price of deeds in the board game. */
  wealth: number;
  /** The squares owned, in order. */
  properties: number[];
  /** The round of the player's first bankruptcy. */
  bankruptIn: number | null;
  /** In the board game only. */
  inJail?: boolean;
}

/** One game, as plain JSON. */
export interface GameResult {
  /** Raised when a stored result would need a migration. */
  formatVersion: 1;
  /** With defaults filled in: `play(result.spec)` plays the same game. */
  spec: Spec;
  /** The round in which the game ended, from 1. */
  rounds: number;
  /** Null while the game waits for a human. */
  endedBy: Ending | null;
  pending?: Pending;
  players: PlayerResult[];
  /** The ids with the greatest wealth. Empty while the game waits. */
  winners: number[];
  measures: Measures;
  lorenz: LorenzCurve | null;
  /** `history[r]` is wealth by seat after round r, and `history[0]` the start. */
  history?: number[][];
  events?: GameEvent[];
}
