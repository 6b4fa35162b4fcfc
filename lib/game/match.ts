import type { Pending } from '../models/board/state.js';
import type { PlayerResult } from './result.js';
import type { Simulation } from './simulation.js';
import type { Spec } from './spec.js';

/** One game being played for its full result. */
export interface Match {
  game: Simulation & { readonly rolls: number };
  /** The question that a human has yet to answer. */
  waitingOn(): Pending | null;
  /** Once play has stopped: the spec that replays it, and the players. */
  outcome(): { spec: Spec; players: PlayerResult[] };
}

/** The squares of each seat, given the owner of each square. */
export function squaresBySeat(
  players: number,
  squares: number,
  ownerOf: (square: number) => number | null,
): number[][] {
  const owned = Array.from({ length: players }, (): number[] => []);
  for (let square = 0; square < squares; square++) {
    const owner = ownerOf(square);
    if (owner !== null && owner >= 0) owned[owner].push(square);
  }
  return owned;
}
