import type { Luck } from '../dice/seed.js';

/** What `play` and `sweep` need from any game. One object plays game after game. */
export interface Simulation {
  readonly round: number;
  readonly turns: number;
  readonly endedBy: string | null;
  /** Begins a new game. */
  start(luck: Luck): void;
  /**
   * Plays to the end of round `last`, or of the game if that comes first. So that a sweep can pause, a game may return
   * after `mostTurns` of a longer round, which `round` then does not count yet.
   */
  playThrough(last: number, mostTurns?: number): void;
  /** By seat. The array is reused, so read it before playing on. */
  wealth(): Float64Array;
  /** Once the game has ended, and only where the winners are not simply the richest. */
  winners?(): number[];
  /** Once the game has ended, in a user's model that has them. It runs the user's code, and needs no `this`. */
  traits?: () => Traits;
}

/** By name, a number for each seat. */
export type Traits = Record<string, number[]>;

export interface PlayerResult {
  id: number;
  /** 0 in a game with no squares. */
  position: number;
  balance: number;
  /** The balance, plus deeds and buildings in games that have them. */
  wealth: number;
  /** The squares owned, in order. */
  properties: number[];
  /** The round of the player's first bankruptcy. */
  bankruptIn: number | null;
  /** In games with a jail. */
  inJail?: boolean;
  /** In the official game: the decks whose get-out-of-jail cards the player holds. */
  jailCards?: ('chance' | 'communityChest')[];
}

/** One game being played for its full result. */
export interface Match<Spec, Question = never, Extras = unknown> {
  game: Simulation & { readonly rolls: number };
  /** The question that a human has yet to answer. */
  waitingOn(): Question | null;
  /** Once play has stopped: the spec that replays it, the players, and any other keys of this game's result. */
  outcome(): { spec: Spec; players: PlayerResult[]; winners?: number[] } & Extras;
}

/** In a game with nothing but money. */
export function plainPlayer(wealth: number, id: number): PlayerResult {
  return { id, position: 0, balance: wealth, wealth, properties: [], bankruptIn: null };
}
