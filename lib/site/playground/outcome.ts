import { describeGame } from '../../charts/reading/game.js';
import { formatNumber, sentences } from '../../charts/wording/format.js';
import { isShare, STAT_LABELS } from '../../charts/wording/names.js';
import type { AnyResult } from '../../game/result.js';
import { counted } from '../../input/text.js';
import { element } from '../forms/dom.js';

/** Each with the fewest players for whom it means something: the top 10% of two people is a fifth of one. */
const HEADLINE_MEASURES = [
  ['gini', 1],
  ['maxOverMean', 1],
  ['top10Share', 10],
  ['bottom50Share', 2],
] as const;
const MOST_NAMED = 8;

/** The outcome in a few sentences. */
export function summaryOf(game: AnyResult): string {
  const bankrupt = game.players.filter(({ bankruptIn }) => bankruptIn !== null).map(({ id }) => id);
  return sentences([
    describeGame(game),
    game.winners.length > 0 && winnersText(game),
    bankrupt.length > 0 && `${named(bankrupt)} went bankrupt`,
  ]);
}

function winnersText({ winners, players }: AnyResult): string {
  const { wealth } = players[winners[0]];
  if (winners.length === 1) return `${named(winners)} ends richest, with ${dollars(wealth)}`;
  if (winners.some((id) => players[id].wealth !== wealth)) return `${named(winners)} win together`;
  return `${named(winners)} tie for richest, with ${dollars(wealth)} each`;
}

function named(ids: number[]): string {
  if (ids.length === 1) return `Player ${ids[0]}`;
  const first = ids.slice(0, ids.length > MOST_NAMED ? MOST_NAMED - 2 : -1);
  const rest = ids.length - first.length;
  return `Players ${first.join(', ')} and ${rest === 1 ? ids.at(-1) : counted(rest, 'other')}`;
}

export function measuresView(game: AnyResult): HTMLElement {
  const items = HEADLINE_MEASURES.filter(([, fewest]) => game.players.length >= fewest).map(([name]) =>
    element(
      'div',
      {},
      element('dt', {}, STAT_LABELS[name]),
      element('dd', {}, formatNumber(game.measures[name], isShare(name))),
    ),
  );
  const note = element('p', { id: 'measures-note', class: 'hint' }, measuresNote(game));
  return element('div', {}, element('dl', { class: 'measures' }, ...items), note);
}

function measuresNote({ measures, players }: AnyResult): string {
  if (measures.gini === null) {
    return 'The measures compare shares of all wealth. Here the total is not above zero, so they are undefined.';
  }
  if (players.length === 1) return 'One player has nobody to be unequal to.';
  const most = formatNumber(1 - 1 / players.length);
  return sentences([
    `The Gini coefficient is 0 when all are equal, and ${most} when one of these ${counted(players.length, 'player')} has everything`,
    players.some(({ wealth }) => wealth < 0) &&
      'Debts count as negative wealth, so here the Gini can pass 1, and a share can pass 100% or fall below 0',
  ]);
}

export function dollars(amount: number): string {
  return `${formatNumber(amount)} ${amount === 1 ? 'dollar' : 'dollars'}`;
}
