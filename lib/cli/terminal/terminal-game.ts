import type { AnyResult } from '../../game/result.js';
import type { Match } from '../../models/match.js';
import type { BasicSpec, Model } from '../../models/model.js';
import type { Dialogue } from './dialogue.js';
import type { Table } from './table.js';

export interface SeatedSpec extends BasicSpec {
  strategies: string | string[];
  choices?: unknown[];
}

export interface TerminalTypes {
  spec: SeatedSpec;
  state: { round: number; endedBy: string | null };
  event: { type: string };
  pending: { seat: number };
  choice: unknown;
}

/** What differs from one game to another at a terminal. */
export interface TerminalGame<T extends TerminalTypes = TerminalTypes> {
  model: Model;
  mostSeats: number;
  /** The `format` of its saves, and the keys that their spec has had since version 1. */
  saved: { format: string; keys: readonly string[] };
  match(
    spec: T['spec'],
    events: T['event'][],
  ): Match<T['spec'], T['pending']> & { game: { state: T['state'] }; give(choice: T['choice']): void };
  introduction(spec: T['spec']): string[];
  /** How to answer. */
  keys: string;
  screen(state: T['state'], names: string[]): string[];
  /** Said before a round is played. */
  heading(state: T['state'], names: string[]): string;
  /** A line for one event. A roll starts at the margin, and what follows from it is indented. */
  narrate(event: T['event'], names: string[]): string;
  /** Asks until there is an answer. Each choice is played before the next is read. Null if the player leaves. */
  ask(dialogue: Dialogue, table: Table<T>, pending: T['pending']): Promise<Iterable<T['choice']> | null>;
  /** In a game that goes on without the bankrupt. */
  isOut?(state: T['state'], seat: number): boolean;
  /** Why the game ended, and what the winners did, as in "Ann wins, ...". */
  ending(result: AnyResult, names: string[]): { cause: string; feat: string };
}
