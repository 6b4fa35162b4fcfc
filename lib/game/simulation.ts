import type { Luck } from '../dice/seed.js';
import { BoardGame } from '../models/board/board-game.js';
import { BOTS, type BotName } from '../models/board/strategies.js';
import { QuickRing } from '../models/ring/quick-ring.js';
import { RingGame } from '../models/ring/ring-game.js';
import { BANKRUPTCY_RULES, type RingRules, TURN_ORDERS } from '../models/ring/rules.js';
import type { Ending } from './result.js';
import type { BoardSpec, RingSpec } from './spec.js';

/** What `play` and `sweep` need from either game. */
export interface Simulation {
  readonly round: number;
  readonly turns: number;
  readonly endedBy: Ending | null;
  /** Begins a new game. */
  start(luck: Luck): void;
  /** Plays to the end of round `last`, or of the game if that comes first. */
  playThrough(last: number): void;
  /** By seat. The array is reused, so read it before playing on. */
  wealth(): Float64Array;
}

/** Rules that play themselves: no seed, no humans and no functions. */
export type Rules = Omit<RingSpec, 'seed'> | Omit<BoardSpec<BotName>, 'seed' | 'choices'>;

export function bySeat<T>(option: T | T[], players: number): T[] {
  return Array.isArray(option) ? option : new Array(players).fill(option);
}

/** The fastest way to play many games by these rules. */
export function simulationOf(rules: Rules): Simulation {
  if (rules.game === 'ring') {
    const ring = withInternedNames(rules);
    return QuickRing.canPlay(ring) ? new QuickRing(ring) : new RingGame(ring);
  }
  const bots = bySeat(rules.strategies, rules.players).map((name) => BOTS[name]);
  return new BoardGame(bots, rules.maxRounds);
}

/** V8 compares names from our source by address, but those from another thread or a flag letter by letter. */
function withInternedNames(rules: RingRules): RingRules {
  return {
    ...rules,
    onBankruptcy: BANKRUPTCY_RULES[BANKRUPTCY_RULES.indexOf(rules.onBankruptcy)],
    turnOrder: TURN_ORDERS[TURN_ORDERS.indexOf(rules.turnOrder)],
  };
}
