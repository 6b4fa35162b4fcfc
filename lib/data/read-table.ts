import { withCommas } from '../input/text.js';
import { badValue, describe } from '../input/validate.js';
import { isAmount } from './cells/amount.js';
import { decode } from './cells/decode.js';
import type { Row, Sheet } from './cells/row.js';
import { sheetOfText } from './cells/text.js';
import { withoutAsides } from './layout/asides.js';
import { type Chosen, type Column, chooseColumns, columnsOf } from './layout/columns.js';
import { topOf } from './layout/header.js';
import { widthOf } from './layout/shape.js';
import { checkWidths } from './layout/widths.js';
import { checkSize } from './limits.js';
import { Notes } from './notes.js';
import { checkReadOptions, type ReadOptions } from './options.js';
import { type People, peopleOf } from './people.js';
import { TableError } from './table-error.js';
import type { TableView } from './view.js';

/** The text of a table, or the bytes of a CSV, TSV or `.xlsx` file. A browser's `File` is a `Blob`. */
export type TableSource = string | Uint8Array | ArrayBuffer | Blob;

export interface TableData extends People {
  /** What was read, and what was left out. */
  notes: string[];
}

/**
 * Reads a table as people save or paste it. Where it reads two ways, the error names the option that settles it.
 *
 * @example (await readTable('Token\tWealth\nHat\t$1,500\nDog\t($20)')).values // [1500, -20]
 */
export async function readTable(source: TableSource, options: ReadOptions = {}): Promise<TableData> {
  return (await openTable(source, options)).read(options);
}

/** Reads a table for a page to show, with its questions in place of an error. */
export async function inspectTable(source: TableSource, options: ReadOptions = {}): Promise<TableView> {
  const view = { rows: [], rowCount: 0, columns: [], questions: [] };
  try {
    return { ...view, data: await readTable(source, options) };
  } catch (error) {
    if (error instanceof TableError) return { ...view, questions: error.questions };
    throw error;
  }
}

/** The first half of reading, after which a form can offer the columns. */
export async function openTable(
  source: TableSource,
  given: ReadOptions,
): Promise<{ columns: Column[]; read(picked: ReadOptions): TableData }> {
  const options = checkReadOptions(given);
  const notes = new Notes();
  const sheet = await sheetOf(source, options, notes);
  const [skipped, kept] = [options.skip, options.keep].map((lines) => new Set([lines ?? []].flat()));
  for (const row of sheet.rows) if (skipped.has(row.line)) notes.leaveOut(row, 'as asked');
  const rows = sheet.rows.filter(({ line }) => !skipped.has(line));
  if (rows.length === 0) throw new TableError('The table is empty.');

  checkSize('columns', widthOf(rows));
  const top = topOf(rows, options.header);
  for (const [index, row] of rows.slice(0, top.body).entries())
    if (index !== top.header) notes.leaveOut(row, 'above the table');
  const across = isListAcross(rows.slice(top.body), options) ? rows[top.body] : undefined;
  const header = across ? undefined : rows[top.header];
  const body = across?.cells.map((cell) => ({ line: across.line, cells: [cell] })) ?? rows.slice(top.body);
  checkWidths(body, header, sheet.separator);
  const columns = columnsOf(header, body);
  return {
    columns,
    read(picked) {
      const chosen = chooseColumns(columns, body, picked);
      const records = withoutAsides(body, { header, column: chosen.column.index, kept, notes });
      const people = peopleOf(records, chosen, { decimal: options.decimal, kept, notes });
      const from = across ? `across line ${across.line}` : `from ${describeColumns(chosen, columns, header)}`;
      const count = `${withCommas(people.values.length)} ${people.values.length === 1 ? 'amount' : 'amounts'}`;
      return { ...people, notes: [`Read ${count} ${from}.`, ...notes.sentences()] };
    },
  };
}

async function sheetOf(source: TableSource, options: ReadOptions, notes: Notes): Promise<Sheet> {
  if (typeof source === 'string') {
    if (/^[^\n]{1,300}\.(csv|tsv|txt|xlsx)$/i.test(source)) {
      throw new TableError(
        `${describe(source)} is the name of a file. readTable takes the table itself, and loadTable a path.`,
      );
    }
    checkSize('bytes', source.length);
    return sheetOfText(source, options.separator);
  }
  const bytes = await bytesOf(source);
  checkSize('bytes', bytes.length);
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 9;
  if (isZip) return (await import('./cells/workbook.js')).sheetOfWorkbook(bytes, options.sheet, notes);
  return sheetOfText(decode(bytes, options.encoding, notes), options.separator);
}

async function bytesOf(source: Exclude<TableSource, string>): Promise<Uint8Array> {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  if (!(source instanceof Blob)) throw badValue('table', "text, a file's bytes or a Blob", source);
  checkSize('bytes', source.size);
  return new Uint8Array(await source.arrayBuffer());
}

/** As in "100, 250, 40". */
function isListAcross(body: Row[], { column, by, weights, before }: ReadOptions): boolean {
  const cells = body.length === 1 ? body[0].cells.filter((cell) => cell !== '') : [];
  return (column ?? by ?? weights ?? before) === undefined && cells.length > 2 && cells.every(isAmount);
}

const ROLES = {
  by: 'in groups by',
  weights: 'weighted by',
  before: 'with earlier amounts from',
  rounds: 'with rounds from',
};
const MOST_NAMED = 6;

function describeColumns(chosen: Chosen, columns: Column[], header: Row | undefined): string {
  const roles = Object.entries(ROLES).flatMap(([option, words]) => {
    const column = chosen[option as keyof typeof ROLES];
    return column ? [`, ${words} ${column.name}`] : [];
  });
  const unused = columns.filter((column) => !Object.values(chosen).includes(column)).map(({ name }) => name);
  const rest = unused.length > MOST_NAMED ? ` and ${withCommas(unused.length - MOST_NAMED)} more` : '';
  const others = unused.length > 0 ? `. Not used: ${unused.slice(0, MOST_NAMED).join(', ')}${rest}` : '';
  return `${chosen.column.name}${roles.join('')}${header ? '' : ', with no headings'}${others}`;
}
