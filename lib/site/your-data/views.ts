import type { Figure, Table } from '../../charts/figure.js';
import { tailChart } from '../../charts/tails/tail.js';
import { formatNumber } from '../../charts/wording/format.js';
import type { People } from '../../data/people.js';
import { capitalised } from '../../input/text.js';
import { tableHtml } from '../../notebook/display/table.js';
import { saveCsv } from '../../notebook/saving/save-csv.js';
import { saveFigure } from '../../notebook/saving/save-figure.js';
import type { AmongCountries } from '../../report/among-countries.js';
import type { AmongGames } from '../../report/among-games.js';
import type { TableMeasures } from '../../report/measured.js';
import { rowsOf } from '../../report/rows.js';
import { detailTables } from '../../report/tables.js';
import { button, element, figuresView } from '../forms/dom.js';

export function headline({ n, measures }: TableMeasures): string {
  if (measures.gini === null) return 'The total is not above zero, so inequality cannot be measured.';
  const half = formatNumber(measures.bottom50Share, true);
  return `Across ${formatNumber(n)} ${n === 1 ? 'row' : 'rows'} the Gini is ${formatNumber(measures.gini)}, and the poorest half hold ${half} of the total.`;
}

export function notesView(notes: string[]): HTMLElement {
  return element('ul', { 'aria-label': 'What was read' }, ...notes.map((note) => element('li', {}, note)));
}

export function measuresView({ figure, table }: TableMeasures): HTMLElement {
  const about =
    'A Lorenz curve lines people up from poorest to richest, and shows the share of the total that they hold so far. ' +
    'The further it sags below the straight line, the higher the Gini. If these rows are everyone that you care about, ' +
    'the measures are exact, and you can pass over the intervals.';
  return part('How unequal is it?', about, ...figureView(figure, 'lorenz'), tableView(table));
}

/** Text says why there is nothing to show. */
export function gamesView(games: AmongGames | string): HTMLElement {
  const title = 'Among simulated games';
  if (typeof games === 'string') return part(title, games);
  const about =
    'Simulated players who play alike differ only by their luck and their seats. A result among theirs needs no other ' +
    'cause. Check that the rules named here are the ones that you played by, since the result depends on them.';
  const verdict = element('p', { id: 'verdict', class: 'finding' }, games.verdict);
  return part(title, about, verdict, ...figureView(games.figure, 'among-games'), tableView(games.table));
}

export function countriesView({ figure, curves, table }: AmongCountries): HTMLElement {
  const about = 'A match in the Gini does not show a match in the cause, and surveys miss the very rich.';
  return part(
    'Among countries',
    about,
    ...figureView(figure, 'among-countries'),
    tableView(table),
    ...figureView(curves, 'country-curves'),
  );
}

export function detailsView(people: People, measured: TableMeasures, games: AmongGames | undefined): HTMLElement {
  const save = button('Download every measure as CSV', () => saveCsv(rowsOf(measured, games), 'measures.csv'), 'quiet');
  return element(
    'section',
    {},
    element('h2', {}, 'In detail'),
    ...detailTables(measured).map(tableView),
    ...(measured.tail ? tailView(people) : []),
    element('p', { class: 'actions' }, save),
  );
}

function tailView({ values, weights }: People): HTMLElement[] {
  const about =
    'How fast do people thin out as the amounts grow? On these axes each step multiplies. If the richest lie on a ' +
    'straight line, they have a Pareto tail, and the steepness of that line is the tail index.';
  return [element('p', {}, about), ...figureView(tailChart(values, { weights }), 'tail')];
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
