import { PALETTE } from '../../charts/drawing/style.js';
import { distinct } from '../../charts/reading/numbers.js';
import { seriesChart } from '../../charts/values/series.js';
import { element, figuresView } from '../forms/dom.js';
import { endpointCall } from './endpoint-call.js';
import type { Played } from './engine/jobs.js';
import type { Cast } from './people.js';

/** Each player's wealth through the game or, in a crowd, that of the richest, the poorest and the one followed. */
export function pathsView({ game, frames }: Played, { names, followed }: Cast): HTMLElement {
  const ranked = [...game.players].sort((a, b) => b.wealth - a.wealth).map(({ id }) => id);
  const [richest, poorest] = [ranked[0], ranked[ranked.length - 1]];
  const isCrowd = ranked.length > PALETTE.length;
  const seats = isCrowd ? distinct([richest, followed ?? poorest, poorest]) : [...names.keys()];
  const role = (seat: number): string =>
    !isCrowd ? '' : seat === richest ? ', who ends richest' : seat === poorest ? ', who ends poorest' : '';
  const lines = seats.map((seat) => ({
    name: names[seat] + role(seat),
    x: frames.map(({ round }) => round),
    y: frames.map(({ wealth }) => wealth[seat]),
    style: 'line' as const,
  }));
  const labels = { title: 'Wealth, round by round', xLabel: 'Round', yLabel: 'Wealth (dollars)' };
  return figuresView([seriesChart(lines, labels)]);
}

/** How to get the same game from the endpoint. */
export function linksView({ game }: Played): HTMLElement {
  const { address, command } = endpointCall({ ...game.spec }, location.href);
  const links = address === null ? [] : [element('a', { href: address }, 'This game as JSON')];
  if (address && !game.pending) links.push(element('a', { href: `${address}&format=text` }, 'Every player, as text'));
  return element(
    'div',
    {},
    element('h2', {}, 'Share this game'),
    element('p', {}, "This page's address replays it, without the names. A program can get it from the endpoint:"),
    element('pre', { id: 'curl', tabindex: '0' }, command),
    element('p', { class: 'tools' }, ...links),
    element('p', { class: 'hint' }, 'These need the endpoint, which runs on Vercel or under "monopoly serve".'),
  );
}
