import type { Figure, Table } from '../../charts/figure.js';
import { capitalised } from '../../input/text.js';
import { tableHtml } from '../../notebook/display/table.js';
import { saveCsv } from '../../notebook/saving/save-csv.js';
import { saveFigure } from '../../notebook/saving/save-figure.js';
import type { AmongGames } from '../../report/among-games.js';
import { button, buttonRow, element, figuresView } from '../forms/dom.js';
import type { Details, Findings } from './engine/messages.js';

export function notesView(notes: string[], onMissing: () => void): HTMLElement {
  const items = notes.map((note) => {
    if (!note.startsWith('Warning:')) return element('li', {}, note);
    const cure = note.includes('as missing') ? [buttonRow([button('Name a code as missing', onMissing, 'quiet')])] : [];
    return element('li', { class: 'alert alert-warning' }, note, ...cure);
  });
  return element('ul', { 'aria-label': 'What was read' }, ...items);
}

export function measuresView({ figure, table, isGrouped }: Findings): HTMLElement {
  const curve =
    'A Lorenz curve lines people up from poorest to richest, and shows the share of the total that they hold so far. ' +
    'The further it sags below the straight line, the higher the Gini.';
  const caveat = isGrouped
    ? 'Your rows are groups, so the curve leaves out the gaps between the people in each.'
    : 'If these rows are everyone that you care about, the measures are exact, and you can pass over the intervals.';
  return part('How unequal is it?', `${curve} ${caveat}`, ...figureView(figure, 'lorenz'), tableView(table));
}

/** Text says why there is nothing to show. */
export function gamesView(games: AmongGames | string): HTMLElement {
  const title = 'Among simulated games';
  if (typeof games === 'string') return Object.assign(part(title, games), { id: 'among-games' });
  const about =
    'Simulated players who play alike differ only by their luck and their seats. A result among theirs needs no other ' +
    'cause. Check that the rules named here are the ones that you played by, since the result depends on them.';
  const verdict = element('p', { id: 'verdict', class: 'finding' }, games.verdict);
  return part(title, about, verdict, ...figureView(games.figure, 'among-games'), tableView(games.table));
}

export function countriesView({ figure, curves, table }: Findings['countries']): HTMLElement {
  const about = 'A match in the Gini does not show a match in the cause, and surveys miss the very rich.';
  return part(
    'Among countries',
    about,
    ...figureView(figure, 'among-countries'),
    tableView(table),
    ...figureView(curves, 'country-curves'),
  );
}

export function detailsView({ tables, tail, rows }: Details): HTMLElement {
  const save = button('Download every measure as CSV', () => saveCsv(rows, 'measures.csv'), 'quiet');
  return element(
    'section',
    {},
    element('h2', {}, 'In detail'),
    ...tables.map(tableView),
    ...(tail ? tailView(tail) : []),
    element('p', { class: 'actions' }, save),
  );
}

function tailView(tail: Figure): HTMLElement[] {
  const about =
    'How fast do people thin out as the amounts grow? On these axes each step multiplies. If the richest lie on a ' +
    'straight line, they have a Pareto tail, and the steepness of that line is the tail index.';
  return [element('p', {}, about), ...figureView(tail, 'tail')];
}

function part(title: string, about: string, ...content: HTMLElement[]): HTMLElement {
  return element('section', {}, element('h2', {}, title), element('p', {}, about), ...content);
}

function figureView(figure: Figure, name: string): HTMLElement[] {
  const buttons = ['png', 'svg'].map((format) => {
    const made = button(`Download ${format.toUpperCase()}`, () => saveFigure(figure, `${name}.${format}`), 'quiet');
    made.setAttribute('aria-label', `${made.textContent}: ${capitalised(name.replace('-', ' '))}`);
    return made;
  });
  return [figuresView([figure]), element('p', { class: 'actions' }, ...buttons)];
}

function tableView(table: Table): HTMLElement {
  return Object.assign(element('div', { class: 'scrolls' }), { innerHTML: tableHtml(table) });
}
