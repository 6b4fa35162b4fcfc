import { describeGame } from '../../charts/reading/game.js';
import { formatExact, formatNumber, sentences } from '../../charts/wording/format.js';
import { isShare, STAT_LABELS } from '../../charts/wording/names.js';
import type { AnyResult } from '../../game/result.js';
import type { Measures } from '../../inequality/measure.js';
import { counted } from '../../input/text.js';
import type { PlayerResult } from '../../models/match.js';
import { element } from '../forms/dom.js';
import type { Frame } from './engine/film.js';
import type { Cast } from './people.js';

/** Each with the fewest players for whom it means something: the top 10% of two people is a fifth of one. */
const HEADLINE_MEASURES = [
  ['gini', 1],
  ['maxOverMean', 1],
  ['top10Share', 10],
  ['bottom50Share', 2],
] as const;
const MOST_NAMED = 5;

/** The outcome in a few sentences. */
export function summaryOf(game: AnyResult, cast: Cast): string {
  const bankrupt = game.players.filter(({ bankruptIn }) => bankruptIn !== null).map(({ id }) => id);
  return sentences([
    describeGame(game),
    game.winners.length > 0 && winnersText(game, cast),
    bankrupt.length > 0 && `${named(bankrupt, cast)} went bankrupt`,
  ]);
}

function winnersText({ winners, players }: AnyResult, cast: Cast): string {
  const [{ wealth }, who] = [players[winners[0]], named(winners, cast)];
  if (winners.length === 1) return `${who} ends richest, with ${dollars(wealth)}`;
  if (winners.some((id) => players[id].wealth !== wealth)) return `${who} win together`;
  return `${who} tie for richest, with ${dollars(wealth)} each`;
}

function named(ids: number[], { names, hasNames }: Cast): string {
  if (ids.length === 1) return names[ids[0]];
  const all = ids.map((id) => (hasNames ? names[id] : id));
  const first = all.slice(0, all.length > MOST_NAMED ? MOST_NAMED - 2 : -1);
  const rest = all.length - first.length;
  return `${hasNames ? '' : 'Players '}${first.join(', ')} and ${rest === 1 ? all.at(-1) : counted(rest, 'other')}`;
}

/** The items of a description list. */
export function measuresShown(measures: Measures, players: number): HTMLElement[] {
  return HEADLINE_MEASURES.filter(([, fewest]) => players >= fewest).map(([name]) =>
    element(
      'div',
      {},
      element('dt', {}, STAT_LABELS[name]),
      element('dd', {}, formatNumber(measures[name], isShare(name))),
    ),
  );
}

export function measuresNote(gini: number | null, wealth: Float64Array): string {
  if (gini === null) {
    return 'The measures compare shares of all wealth. Here the total is not above zero, so they are undefined.';
  }
  if (wealth.length === 1) return 'One player has nobody to be unequal to.';
  const most = formatNumber(1 - 1 / wealth.length);
  return sentences([
    'The further the Lorenz curve sags below the dashed line, the less equal the players are',
    `The Gini coefficient is 0 when all are equal, and ${most} when one of these ${counted(wealth.length, 'player')} has everything`,
    wealth.some((amount) => amount < 0) &&
      'Debts count as negative wealth, so here the Gini can pass 1, and a share can pass 100% or fall below 0',
  ]);
}

/** Where one player stands in a frame. `fromPoorest` counts from 1. */
export function standingOf(
  { id, bankruptIn }: PlayerResult,
  { wealth, round }: Frame,
  names: string[],
): { text: string; fromPoorest: number } {
  const richer = wealth.filter((amount) => amount > wealth[id]).length;
  const level = wealth.filter((amount) => amount === wealth[id]).length - 1;
  const place = `in place ${formatExact(richer + 1)} of ${formatExact(wealth.length)}`;
  const text = sentences([
    `${names[id]} has ${dollars(wealth[id])}, ${place}${level > 0 ? `, level with ${counted(level, 'other')}` : ''}`,
    bankruptIn !== null && bankruptIn <= round && `Went bankrupt in round ${formatExact(bankruptIn)}`,
  ]);
  return { text, fromPoorest: wealth.length - richer };
}

export function dollars(amount: number): string {
  return `${formatNumber(amount)} ${amount === 1 ? 'dollar' : 'dollars'}`;
}
