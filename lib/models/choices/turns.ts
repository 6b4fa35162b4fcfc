import type { Progress } from './declaration.js';

/** For a game in which every seat has one turn in every round. */
export interface Turns extends Progress {
  maxRounds: number;
  /** Whose turn it is. At the opening and between rounds, it equals the number of seats. */
  seat: number;
}

/** Begins the next seat's turn. False where play must stop first: at the round limit, or after round `last`. */
export function nextTurn(state: Turns, seats: number, last: number): boolean {
  if (state.seat < seats - 1) state.seat++;
  else {
    state.seat = seats;
    if (state.round === state.maxRounds) state.endedBy = 'round-limit';
    if (state.endedBy !== null || state.round >= last) return false;
    state.round++;
    state.seat = 0;
  }
  state.turns++;
  return true;
}
