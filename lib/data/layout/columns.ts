import { describe } from '../../input/validate.js';
import { type Cell, type Row, tidyText } from '../cells/row.js';
import { COLUMN_OPTIONS, type ColumnOption, type ReadOptions } from '../options.js';
import { type Remedy, TableError } from '../table-error.js';
import { numericColumns, SAMPLE_ROWS, widthOf } from './shape.js';
import { namesLabel, namesMoney, namesSummary, opensNote } from './words.js';

export interface Column {
  /** From 0. */
  index: number;
  /** Empty if it has none. */
  heading: string;
  /** For a sentence: its heading in quotation marks, or its number. */
  name: string;
  isNumeric: boolean;
}

export type Chosen = { column: Column } & Partial<Record<ColumnOption, Column>>;

/** The columns that hold anything. */
export function columnsOf(header: Row | undefined, body: Row[]): Column[] {
  const sample = body.slice(0, SAMPLE_ROWS).filter(({ cells }) => !opensNote(cells[0]));
  const numeric = new Set(numericColumns(sample));
  return Array.from({ length: widthOf(header ? [header, ...sample] : sample) }, (_, index) => {
    const heading = String(header?.cells[index] ?? '');
    return { index, heading, name: heading ? describe(heading) : `column ${index + 1}`, isNumeric: numeric.has(index) };
  }).filter(({ index, heading }) => heading !== '' || sample.some(({ cells }) => (cells[index] ?? '') !== ''));
}

export function chooseColumns(columns: Column[], body: Row[], options: ReadOptions): Chosen {
  const chosen: Partial<Chosen> = {};
  for (const option of COLUMN_OPTIONS) {
    const wanted = options[option];
    if (wanted === undefined) continue;
    const column = columnCalled(wanted, option, columns);
    const other = COLUMN_OPTIONS.find((other) => chosen[other] === column);
    // Groups may well be told apart by how long they played.
    if (other && !(other === 'by' && option === 'rounds')) {
      throw new TableError(`One column, ${column.name}, is chosen for both ${other} and ${option}.`);
    }
    chosen[option] = column;
  }
  const free = columns.filter((column) => !Object.values(chosen).includes(column));
  return { ...chosen, column: chosen.column ?? loneAmounts(free, body.slice(0, SAMPLE_ROWS), columns) };
}

function columnCalled(wanted: string | number, option: string, columns: Column[]): Column {
  const fold = (text: string): string => tidyText(text).toLowerCase();
  const byHeading = columns.filter(({ heading }) => typeof wanted === 'string' && fold(heading) === fold(wanted));
  const found = byHeading.length > 0 ? byHeading : columns.filter(({ index }) => index + 1 === Number(wanted));
  if (found.length === 1) return found[0];
  const problem = `${found.length > 1 ? 'Several columns are called' : 'There is no column'} ${describe(wanted)}.`;
  const offered = found.length > 1 ? found : columns.filter(({ isNumeric }) => isNumeric || option === 'by');
  throw new TableError(problem, choices(option, offered, columns));
}

/** Numbers that only label the rows, such as those of tables or seats, are not amounts. */
function loneAmounts(free: Column[], sample: Row[], columns: Column[]): Column {
  const possible = free.filter(({ heading, isNumeric }) => (isNumeric || namesMoney(heading)) && !namesLabel(heading));
  const records = sample.filter(({ cells }) => !cells.some(namesSummary));
  const likely = possible.filter(
    ({ heading, index }) => namesMoney(heading) || !isCounting(records.map(({ cells }) => cells[index] ?? '')),
  );
  const found = likely.length > 0 ? likely : possible;
  if (found.length === 1) return found[0];
  const offered = found.length > 0 ? found : free.filter(({ isNumeric }) => isNumeric);
  const problem = found.length > 0 ? 'Several columns hold amounts.' : 'No column looks like amounts.';
  throw new TableError(problem, choices('column', offered, columns));
}

/** As in 1, 2, 3, or 1, 1, 2, 2, or 1, 2, 1, 2. */
function isCounting(cells: Cell[]): boolean {
  const numbers = cells.filter((cell) => /\d/.test(String(cell))).map(Number);
  const follows = (number: number, index: number): boolean =>
    number === numbers[0] || [0, 1].includes(number - numbers[index - 1]);
  return [0, 1].includes(numbers[0]) && numbers.every(follows);
}

function choices(option: string, offered: Column[], all: Column[]): Remedy[] {
  return offered.slice(0, 50).map(({ heading, index, name }) => {
    const isUnique =
      heading !== '' && all.filter((other) => other.heading.toLowerCase() === heading.toLowerCase()).length === 1;
    return { option, value: isUnique ? heading : index + 1, effect: `read ${isUnique ? name : `column ${index + 1}`}` };
  });
}
