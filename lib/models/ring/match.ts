import type { Match } from '../match.js';
import type { RingEvent } from './events.js';
import { RingGame } from './ring-game.js';
import type { RingSpec } from './rules.js';

export function ringMatch(spec: RingSpec, events: RingEvent[] | null): Match<RingSpec> {
  const game = new RingGame(spec, events);
  return {
    game,
    waitingOn: () => null,
    outcome() {
      const wealth = game.wealth();
      const players = squaresBySeat(spec.players, spec.properties, (square) => game.ownerOf(square)).map(
        (properties, id) => ({
          id,
          position: game.positions[id],
          balance: game.balances[id],
          wealth: wealth[id],
          properties,
          bankruptIn: game.bankruptIn[id] || null,
        }),
      );
      return { spec, players };
    },
  };
}

/** The squares of each seat, given the owner of each square. */
function squaresBySeat(players: number, squares: number, ownerOf: (square: number) => number | null): number[][] {
  const owned = Array.from({ length: players }, (): number[] => []);
  for (let square = 0; square < squares; square++) {
    const owner = ownerOf(square);
    if (owner !== null && owner >= 0) owned[owner].push(square);
  }
  return owned;
}
