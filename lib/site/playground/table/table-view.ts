import { element } from '../../forms/dom.js';
import { boardView, legendView } from './board-view.js';
import { accountView, endingView } from './ending-view.js';
import { newsView } from './news-view.js';
import { playersView } from './players-view.js';
import { questionView } from './question-view.js';
import type { Table } from './table.js';

/** A game with choices: its question or its ending, what has just happened, the players and the board. */
export function tableView(table: Table): HTMLElement {
  const { question, ending, squares } = table.story;
  const legend = squares.length > 0 ? legendView(table) : '';
  const parts = [
    question && questionView(table, question),
    ending && endingView(table, ending),
    element(
      'div',
      { class: 'middle' },
      newsView(table),
      element('div', { class: 'people' }, playersView(table), legend),
    ),
    squares.length > 0 ? boardView(table) : null,
    ending && accountView(table, ending),
  ];
  const layout = element('div', { class: 'table-layout' }, ...parts.filter((part) => part !== null));
  layout.classList.toggle('has-board', squares.length > 0);
  return element('div', { class: 'game-table' }, layout);
}

/** Puts the focus on the next question, or on the ending's heading, and brings the top of the table into view. */
export function focusTable(): void {
  const table = document.querySelector('.game-table');
  const target = table?.querySelector<HTMLElement>('[data-next]') ?? table?.querySelector('.question button');
  if (!table || !target) return;
  const { top } = table.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 4) table.scrollIntoView();
  target.focus();
}
