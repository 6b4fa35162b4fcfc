import { describe } from '../input/validate.js';
import { isAmount } from './cells/amount.js';
import { filled, fold, type Row, type Sheet, widthOf } from './cells/row.js';
import { areWrittenOnce } from './groups.js';
import { type Column, candidatesIn, columnsOf, namesIn } from './layout/columns.js';
import { alignCells, topOf } from './layout/header.js';
import { isYear } from './layout/words.js';
import { checkSize } from './limits.js';
import type { Notes } from './notes.js';
import { COLUMN_OPTIONS, type ColumnOption, listOf, type ReadOptions, SHARED_WITH_BY } from './options.js';
import { type Remedy, TableError } from './table-error.js';

export type Chosen = Partial<Record<ColumnOption, Column>>;

/** A sheet's layout, with the user's options applied to it. */
export interface Table {
  header: Row | undefined;
  /** The last row above the table, if it is one cell. */
  title: Row | undefined;
  /** The rows under the headings, those that are already settled among them. */
  body: Row[];
  /** The line that holds every amount, as in "100, 250, 40". */
  across: number | undefined;
  columns: Column[];
  chosen: Chosen;
  /** Those of `where`. */
  filters: Column[];
  /** The column of amounts, or all that may be it. */
  candidates: Column[];
  names: Column | undefined;
  /** The lines that are people's, whatever they look like. */
  kept: Set<number>;
}

export function tableOf(sheet: Sheet, options: ReadOptions, notes: Notes): Table {
  const [skipped, kept] = [options.skip, options.keep].map((lines) => new Set(listOf(lines)));
  for (const row of sheet.rows) if (skipped.has(row.line)) notes.settle(row, 'left out', 'as asked');
  const rows = notes.unsettled(sheet.rows);
  if (rows.length === 0) throw new TableError('The table is empty.');
  checkSize('columns', widthOf(rows));

  const top = topOf(rows, options, notes);
  // With no headings, a row that is kept shows that the table has begun.
  const start = rows.findIndex((row, at) => at === top.start || (kept.has(row.line) && !top.header));
  const under = start < 0 ? [] : rows.slice(start);
  const titles = notes.unsettled(rows.slice(0, rows.length - under.length));
  for (const row of titles) notes.settle(row, 'title', 'above the table');
  for (const { line } of titles)
    if (kept.has(line)) notes.add(`Line ${line} is above the headings, so it cannot be kept.`);
  const across = isListAcross(under, options) ? under[0].line : undefined;
  const header = across ? undefined : top.header;
  const body = across
    ? under[0].cells.map((cell, at) => ({ line: across, cells: [cell], units: under[0].units && [under[0].units[at]] }))
    : sheet.rows.slice(under.length > 0 ? sheet.rows.indexOf(under[0]) : sheet.rows.length);
  if (!across) alignCells(header, under, sheet, notes);

  const aligned = notes.unsettled(body);
  const columns = columnsOf(header, aligned.length > 0 ? aligned : under);
  const chosen = chosenFrom(columns, options, notes);
  const filters = Object.entries(options.where ?? {}).flatMap(([name, value]) => {
    const column = columnCalled(name, 'where', columns, notes);
    if (column) keepOnly(notes.unsettled(body), column, value, notes);
    return column ?? [];
  });
  const free = columns.filter((column) => !Object.values(chosen).includes(column) && !filters.includes(column));
  const candidates = options.column === undefined ? candidatesIn(free) : [chosen.column ?? []].flat();
  const names = namesIn(columns.filter((column) => column !== chosen.column));
  const title = titles.slice(-1).find((row) => filled(row) === 1);
  return { header, title, body, across, columns, chosen, filters, candidates, names, kept };
}

function isListAcross(body: Row[], { column, by, weights, before, groups }: ReadOptions): boolean {
  const cells = body.length === 1 ? body[0].cells.filter((cell) => cell !== '') : [];
  return (column ?? by ?? weights ?? before ?? groups) === undefined && cells.length > 2 && cells.every(isAmount);
}

function chosenFrom(columns: Column[], options: ReadOptions, notes: Notes): Chosen {
  const chosen: Chosen = {};
  for (const option of COLUMN_OPTIONS) {
    const wanted = options[option];
    const column = wanted === undefined ? undefined : columnCalled(wanted, option, columns, notes);
    if (column === undefined) continue;
    const other = COLUMN_OPTIONS.find(
      (one) => chosen[one] === column && !(one === 'by' && SHARED_WITH_BY.includes(option)),
    );
    if (other) notes.ask(`One column, ${column.name}, is chosen for both ${other} and ${option}.`);
    else chosen[option] = column;
  }
  return chosen;
}

function columnCalled(wanted: string | number, option: string, columns: Column[], notes: Notes): Column | undefined {
  const mayBeHeading = typeof wanted === 'string' || (isYear(wanted) && wanted > columns.length);
  const byHeading = columns.filter(({ heading }) => mayBeHeading && fold(heading) === fold(wanted));
  const found = byHeading.length > 0 ? byHeading : columns.filter(({ index }) => index + 1 === Number(wanted));
  if (found.length === 1) return found[0];
  const problem = `${found.length > 1 ? 'Several columns are called' : 'There is no column'} ${describe(wanted)}.`;
  const takesText = ['by', 'clusters', 'strata', 'where'].includes(option);
  const offered = found.length > 1 ? found : columns.filter(({ holds }) => takesText || holds !== 'text');
  if (option !== 'where') notes.ask(problem, choices(option, offered));
  else
    notes.ask(
      `${problem} The first columns are ${offered
        .slice(0, 12)
        .map(({ name }) => name)
        .join(', ')}.`,
    );
  return undefined;
}

export function choices(option: string, offered: Column[]): Remedy[] {
  return offered.map(({ key, name }) => {
    return { option, value: key, effect: `read ${typeof key === 'string' ? name : `column ${key}`}` };
  });
}

/** The ways to read only the rows that share one of the column's values. */
export function filtersOn({ index, key }: Column, rows: Row[]): Remedy[] {
  const values = [...new Set(rows.map(({ cells }) => String(cells[index] ?? '')))].slice(0, 300);
  return values.map((value) => ({
    option: 'where',
    value: { [key]: value },
    effect: `read the rows with ${describe(value)}`,
  }));
}

function keepOnly(rows: Row[], column: Column, value: string | number, notes: Notes): void {
  const wanted = fold(value);
  const written = rows.map(({ cells }) => fold(cells[column.index] ?? ''));
  // One mark in the first row does not label all the rest, and a column of names has only the odd gap.
  const labels = written.filter(Boolean).length;
  if (wanted !== '' && labels > 1 && 2 * labels <= rows.length + 1 && areWrittenOnce(written)) {
    for (const at of written.keys()) written[at] ||= written[at - 1];
    notes.add(`Rows with nothing in ${column.name} are taken to have the value above.`);
  }
  const others = rows.filter((_, at) => written[at] !== wanted);
  const reason = `where ${column.name} is not ${describe(value)}`;
  if (others.length === rows.length)
    notes.ask(`No row has ${describe(value)} in ${column.name}.`, filtersOn(column, rows));
  else for (const row of others) notes.settle(row, 'left out', reason);
}
