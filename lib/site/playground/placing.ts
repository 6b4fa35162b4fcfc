import { histogram } from '../../charts/values/histogram.js';
import { formatEstimate, formatExact, formatNumber, sentences } from '../../charts/wording/format.js';
import { STAT_LABELS } from '../../charts/wording/names.js';
import { counted } from '../../input/text.js';
import type { Summary } from '../../statistics/estimate.js';
import { element, figuresView } from '../forms/dom.js';

const WORDS = {
  gini: { says: (gini: number) => `This game's Gini of ${formatNumber(gini)} is`, more: 'higher than in' },
  rounds: { says: (rounds: number) => `At ${counted(rounds, 'round')}, it is`, more: 'longer than' },
};
/** A sweep sums in another order, so equal games can differ in their last digits. */
const SAME_WITHIN = 1e-9;

/** Where one game's `value` falls among the `others`, which `summary` describes: in words, and in a chart. */
export function placingView(
  stat: keyof typeof WORDS,
  value: number | null,
  others: (number | null)[],
  { n, mean, ci95 }: Summary,
): HTMLElement[] {
  if (n === 0) return [element('p', {}, 'None of these games ends with wealth to measure.')];
  const defined = others.filter((other) => other !== null);
  const games = counted(n, 'game') + (n < others.length ? ' that have a Gini' : '');
  const varies = defined.some((other) => Math.abs(other - (value ?? defined[0])) > SAME_WITHIN);
  const { says, more } = WORDS[stat];
  if (value !== null && !varies) return [element('p', {}, `${says(value)} the same as all ${games}.`)];

  const place = (mine: number): string => {
    const lower = defined.filter((other) => other < mine - SAME_WITHIN).length;
    const same = defined.filter((other) => Math.abs(other - mine) <= SAME_WITHIN).length;
    const ties = same > 0 ? `, and the same as ${formatExact(same)}` : '';
    return `${says(mine)} ${more} ${formatExact(lower)} of the ${games}${ties}`;
  };
  const text = sentences([
    value === null ? `This game has no Gini to set beside the ${games}` : place(value),
    `Their mean, with its 95% interval, is ${formatEstimate(mean, ci95)}`,
  ]);
  const references = value === null ? [] : [{ x: value, label: 'This game' }];
  return [element('p', {}, text), figuresView([histogram(others, { xLabel: STAT_LABELS[stat], references })])];
}
