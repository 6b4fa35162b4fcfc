import { gini } from '../../../inequality/gini.js';
import { badValue } from '../../../input/validate.js';
import type { PlayerResult } from '../../match.js';
import type { BasicSpec } from '../../model.js';
import type { RingSpec } from '../rules.js';
import { gainsOf, growthOf, rentsHeld } from './gains.js';

/** What the theory reads of the result of `play`. */
interface PlayedGame {
  spec: BasicSpec;
  endedBy: string | null;
  players: PlayerResult[];
}

const EXPLANATIONS = {
  'board-game': 'The theory describes the ring game only.',
  'wealth-tax': 'Under a wealth tax, gains depend on balances as well as on land.',
  elimination: 'Under this bankruptcy rule, players can leave and land can change hands.',
  'game-ended': 'The game ended in a bankruptcy, so it has no long run.',
  'squares-unowned': 'Some squares have no owner yet. Play more rounds.',
  'losing-player': "A player's rents eat up all their income, so they cannot go on paying in full.",
  'no-growth': 'With no salary or income, total wealth is fixed and shares tend to no limit of this form.',
} as const;

/** Why the theory says nothing about a game: `reason` to count by, and `explanation` to print. */
export interface NotApplicable {
  applies: false;
  reason: keyof typeof EXPLANATIONS;
  explanation: string;
}

type Prediction<Values> =
  ({ applies: true; reason: null; explanation: null } & Values) | (NotApplicable & Record<keyof Values, null>);

export type ExpectedGains = Prediction<{ gains: number[] }>;
export type LongRun = Prediction<{ shares: number[]; gini: number }>;

const APPLIES = { applies: true, reason: null, explanation: null } as const;

/**
 * The sum of the rents of each seat's squares when the game stopped. Null for any game but the ring.
 *
 * @example rentsOwned(play({ players: 1, properties: 4 })) // [10]
 */
export function rentsOwned(result: PlayedGame): number[] | null {
  const spec = ringSpecOf(result);
  return spec && heldIn(result, spec);
}

/**
 * Each seat's expected gain per round, given who owns what, once positions have mixed. Under `'stop'` it holds for as
 * long as the game lasts. Where the theory does not apply, `gains` is null and `reason` says why.
 *
 * @example expectedGains(play({ players: 1, maxRounds: 2000 })).gains // [7]
 */
export function expectedGains(result: PlayedGame): ExpectedGains {
  const refuse = (reason: NotApplicable['reason']): ExpectedGains => ({ ...notApplicable(reason), gains: null });
  const spec = ringSpecOf(result);
  if (spec === null) return refuse('board-game');
  if (spec.wealthTax > 0) return refuse('wealth-tax');
  if (spec.onBankruptcy === 'land-to-creditor' || spec.onBankruptcy === 'land-to-bank') return refuse('elimination');
  if (result.endedBy !== 'round-limit') return refuse('game-ended');
  const owned = result.players.reduce((count, { properties }) => count + properties.length, 0);
  if (owned < spec.properties) return refuse('squares-unowned');

  const gains = gainsOf(spec, heldIn(result, spec));
  if (spec.onBankruptcy === 'continue' && gains.some((gain) => gain < 0)) return refuse('losing-player');
  return { ...APPLIES, gains };
}

/**
 * The shares of wealth and the Gini that a game tends to if it goes on for ever. Under `'debt'` a share can be
 * negative and the Gini above 1. Where the theory does not apply, both are null and `reason` says why.
 *
 * @example longRun(play({ onBankruptcy: 'debt', maxRounds: 1000 })).applies // true
 * @example longRun(play({ players: 15, properties: 100 })).applies // false
 */
export function longRun(result: PlayedGame): LongRun {
  const refuse = (reason: NotApplicable['reason']): LongRun => ({ ...notApplicable(reason), shares: null, gini: null });
  const { applies, reason, gains } = expectedGains(result);
  if (!applies) return refuse(reason);
  const spec = result.spec as RingSpec;
  const growth = growthOf(spec).reduce((sum, part) => sum + part);
  // Growth can also be so slight beside the rents that rounding swallows it.
  const limit = growth > 0 ? gini(gains) : null;
  if (limit === null) return refuse('no-growth');
  // Even a player who breaks even on average is sure to be caught short in the end.
  if (spec.onBankruptcy === 'stop' && gains.some((gain) => gain <= 0)) return refuse('losing-player');
  return { ...APPLIES, shares: gains.map((gain) => gain / growth), gini: limit };
}

function notApplicable(reason: NotApplicable['reason']): NotApplicable {
  return { applies: false, reason, explanation: EXPLANATIONS[reason] };
}

function ringSpecOf(result: PlayedGame): RingSpec | null {
  if (!result?.spec || !Array.isArray(result.players)) throw badValue('result', 'the result of play()', result);
  return result.spec.game === 'ring' ? (result.spec as RingSpec) : null;
}

function heldIn({ players }: PlayedGame, spec: RingSpec): number[] {
  const squaresBySeat = players.map(({ properties }) => properties);
  return rentsHeld(spec, squaresBySeat);
}
