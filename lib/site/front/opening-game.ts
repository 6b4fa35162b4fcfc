import { formatNumber } from '../../charts/wording/format.js';
import { play } from '../../game/play.js';
import { measure } from '../../inequality/measure.js';
import { counted } from '../../input/text.js';
import { lorenzSvg } from './lorenz-svg.js';

/** The bankrupt play on, since the ring's usual game ends within a few rounds. */
const RULES = { maxRounds: 200, onBankruptcy: 'continue' } as const;
export const OPENING_PLAYERS = 30;

/** Wealth by seat after each round. */
export function openingHistory(players: number): number[][] {
  return play({ ...RULES, players }, { history: true }).history as number[][];
}

export function playgroundAddress(players: number): string {
  return `playground.html?${new URLSearchParams({ players: String(players), ...RULES, maxRounds: String(RULES.maxRounds) })}`;
}

/** The HTML of each part that moves, by its id. */
export function openingParts(history: number[][], round: number): Record<'curve' | 'gini' | 'halves', string> {
  const { lorenz, gini, bottom50Share } = measure(history[round]);
  const when = round === 0 ? 'At the start' : `After ${counted(round, 'round')}`;
  const halves = `${when}, the poorer half of the ${counted(history[0].length, 'player')} have ${formatNumber(bottom50Share, true, 2)} of the money.`;
  return { curve: lorenzSvg(lorenz ?? [], `Lorenz curve. ${halves}`), gini: (gini ?? 0).toFixed(2), halves };
}
