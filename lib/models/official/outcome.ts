import type { PlayerResult } from '../match.js';
import { ownedDeeds } from './pending.js';
import { squaresIn } from './pieces/deeds.js';
import type { OwnedDeed } from './rules.js';
import type { OfficialState } from './state.js';

export interface OfficialExtras {
  /** The owned squares, in order. */
  deeds: OwnedDeed[];
  /** What lies on Free Parking. */
  pot: number;
}

export function extrasOf(state: OfficialState): OfficialExtras {
  return { deeds: ownedDeeds(state), pot: state.pot };
}

export function playerResult({ players }: OfficialState, seat: number): Partial<PlayerResult> {
  const { position, cash, deeds, bankruptIn, inJail, jailCards } = players[seat];
  return { position, balance: cash, properties: squaresIn(deeds), bankruptIn, inJail, jailCards: [...jailCards] };
}

/** A bankrupt player never wins, even against one who owns nothing. */
export function winnersOf({ players, endedBy }: OfficialState, wealth: Float64Array): number[] {
  const active = players.filter((player) => player.active).map(({ seat }) => seat);
  if (endedBy === 'everyone-doubled') return active;
  const greatest = Math.max(...wealth);
  return active.filter((seat) => wealth[seat] === greatest);
}
