import type { Log } from '../events.js';
import type { Deed } from '../pieces/deeds.js';
import { JAIL, OFFICIAL_SQUARES } from '../pieces/squares.js';
import { ask, BANK, type OfficialState, type Player } from '../state.js';
import { rentOn } from './estate.js';

// What both a throw and a card can do to a player.

const SQUARES = OFFICIAL_SQUARES.length;

export function stepsTo(square: number, from: number): number {
  return (square - from + SQUARES) % SQUARES;
}

/** Returns what Go paid on the way. */
export function walk(state: OfficialState, player: Player, steps: number): number {
  player.position += steps;
  if (player.position < SQUARES) return 0;
  player.position -= SQUARES;
  const salary = player.position === 0 ? player.salary + state.rules.goBonus : player.salary;
  player.cash += salary;
  return salary;
}

export function goToJail(state: OfficialState, player: Player, log: Log): void {
  player.position = JAIL;
  player.inJail = true;
  state.step = 'manage';
  log?.push({ round: state.round, seat: player.seat, type: 'jail' });
}

/** The rent that `player` owes for landing on `deed`. An unsold deed is offered to them instead. */
export function rentOrOffer(state: OfficialState, { seat }: Player, deed: Deed, sum: number): number {
  const owner = state.owners[deed.square];
  if (owner === BANK) ask(state, seat, 'buy');
  return owner === BANK || owner === seat ? 0 : rentOn(state, deed, sum);
}

export function windfall(state: OfficialState, player: Player, from: 'bank' | 'pot', amount: number, log: Log): void {
  player.cash += amount;
  log?.push({ round: state.round, seat: player.seat, type: 'windfall', from, amount });
}
