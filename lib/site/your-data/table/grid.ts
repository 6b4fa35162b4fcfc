import type { ColumnView, RowView } from '../../../data/view.js';
import { capitalised, counted, withCommas } from '../../../input/text.js';
import { byId, element } from '../../forms/dom.js';
import { nameOf } from '../choices.js';
import type { Reading } from '../engine/messages.js';
import { labelOf } from '../roles.js';

const STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
  PageUp: -10,
  PageDown: 10,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

interface Pointing {
  onRow(row: RowView, reading: Reading): void;
  onColumn(column: ColumnView, cells: string[]): void;
}

/** The table as it was read. Each row and column says what it was taken for and why, and can be pointed at. */
export class Grid {
  private readonly frame = byId('grid');

  constructor(private readonly pointing: Pointing) {
    // The columns are one stop for the Tab key, and the rows another. Arrows move within each.
    this.frame.addEventListener('keydown', (event) => {
      const peers = peersOf(event.target as HTMLElement);
      if (!(event.key in STEPS) || peers.length === 0) return;
      event.preventDefault();
      const place = peers.indexOf(event.target as HTMLElement) + STEPS[event.key];
      peers[Math.max(0, Math.min(peers.length - 1, place))].focus();
    });
    this.frame.addEventListener('focusin', ({ target }) => {
      for (const peer of peersOf(target as HTMLElement)) peer.tabIndex = peer === target ? 0 : -1;
    });
  }

  clear(): void {
    this.frame.replaceChildren();
    byId('as-read').hidden = true;
  }

  /** `isGrouped` says that a row stands for a group of people. */
  show(reading: Reading, isGrouped: boolean): void {
    const { rows, drawn, columnCount } = reading;
    const focused = this.frame.contains(document.activeElement) && document.activeElement?.id;
    const head = element(
      'tr',
      {},
      element('th', { scope: 'col' }, 'Line'),
      ...drawn.map((_, place) => this.heading(reading, place)),
    );
    const body = rows.flatMap((row) => [...gapAbove(row, drawn.length + 1), this.row(row, reading, isGrouped)]);
    const table = element(
      'table',
      { 'aria-labelledby': 'as-read-title' },
      element('thead', {}, head),
      element('tbody', {}, ...body),
    );
    this.frame.replaceChildren(table);
    for (const part of table.children) part.querySelector('button')?.setAttribute('tabindex', '0');
    const undrawn = columnCount - reading.columns.filter(({ index }) => drawn.includes(index)).length;
    const listed =
      reading.columns.length < columnCount ? `the first ${withCommas(reading.columns.length)}` : 'them all';
    byId('undrawn').textContent =
      undrawn > 0 ? `${counted(undrawn, 'more column')} would not fit. The menus below list ${listed}.` : '';
    const width = columnCount > 0 ? ` and ${counted(columnCount, 'column')}` : '';
    byId('table-size').textContent = `It has ${counted(reading.rowCount, 'row')}${width}.`;
    byId('as-read').hidden = rows.length === 0;
    if (focused) (document.getElementById(focused) ?? table.querySelector('button'))?.focus({ preventScroll: true });
  }

  pointAtAmounts(): void {
    this.frame.querySelector<HTMLElement>('[data-role="column"]')?.click();
  }

  private heading({ rows, columns, drawn }: Reading, place: number): HTMLElement {
    const column = columns.find(({ index }) => index === drawn[place]);
    if (!column) return element('td');
    const { role, reason } = column;
    const control = roleButton(`column-${column.index}`, element('b', {}, nameOf(column)), labelOf(role), reason);
    const cell = element('th', { scope: 'col', 'data-role': role }, control);
    const cells = rows.filter((row) => row.role !== 'headings' && row.role !== 'title').map((row) => row.cells[place]);
    return pressable(cell, control, () => this.pointing.onColumn(column, cells));
  }

  private row(row: RowView, reading: Reading, isGrouped: boolean): HTMLElement {
    const { columns, drawn } = reading;
    const role = row.role === 'person' && isGrouped ? 'Group' : capitalised(row.role);
    const control = roleButton(`line-${row.line}`, element('b', {}, String(row.line)), role, row.reason);
    const isProse = (row.role === 'title' || row.role === 'note') && row.cells.filter(Boolean).length === 1;
    const amounts = columns.filter(({ role }) => role === 'column').map(({ index }) => index);
    const cells = isProse
      ? [element('td', { colspan: String(drawn.length), class: 'prose' }, row.cells.join(''))]
      : row.cells.map((text, place) => element('td', amounts.includes(drawn[place]) ? { class: 'amount' } : {}, text));
    const made = element('tr', { 'data-role': row.role }, element('th', { scope: 'row' }, control), ...cells);
    return pressable(made, control, () => this.pointing.onRow(row, reading));
  }
}

function roleButton(id: string, name: HTMLElement, role: string, reason: string): HTMLElement {
  const attributes = { id, type: 'button', tabindex: '-1', 'aria-haspopup': 'dialog' };
  return element('button', attributes, name, ' ', element('span', {}, role), ' ', element('small', {}, reason));
}

/** The whole of `area` takes a press, and its button the focus, to which the keyboard then comes back. */
function pressable(area: HTMLElement, control: HTMLElement, onPress: () => void): HTMLElement {
  area.addEventListener('click', () => {
    control.focus({ preventScroll: true });
    onPress();
  });
  return area;
}

function gapAbove({ hiddenBefore }: RowView, width: number): HTMLElement[] {
  if (hiddenBefore === 0) return [];
  const words = `${counted(hiddenBefore, 'more row')}, not shown`;
  return [element('tr', { class: 'gap' }, element('td', { colspan: String(width) }, words))];
}

function peersOf(control: HTMLElement): HTMLElement[] {
  return [...(control.closest('thead, tbody')?.querySelectorAll('button') ?? [])];
}
