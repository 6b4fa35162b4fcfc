import type { RingEvent } from '../models/ring/events.js';
import { RingGame } from '../models/ring/ring-game.js';
import { type Match, squaresBySeat } from './match.js';
import type { RingSpec } from './spec.js';

export function ringMatch(spec: RingSpec, events: RingEvent[] | null): Match {
  const game = new RingGame(spec, events);
  return {
    game,
    waitingOn: () => null,
    outcome: () => ({
      spec,
      players: squaresBySeat(spec.players, spec.properties, (square) => game.ownerOf(square)).map((properties, id) => ({
        id,
        position: game.positions[id],
        balance: game.balances[id],
        wealth: game.balances[id],
        properties,
        bankruptIn: game.bankruptIn[id] || null,
      })),
    }),
  };
}
