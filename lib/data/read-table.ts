import { badValue, describe } from '../input/validate.js';
import { decode } from './cells/decode.js';
import type { Sheet } from './cells/row.js';
import { sheetOfText } from './cells/text.js';
import { checkSize } from './limits.js';
import { Notes } from './notes.js';
import { checkReadOptions, type ReadOptions } from './options.js';
import type { TableData } from './people.js';
import { peopleIn } from './reading.js';
import { type Table, tableOf } from './table.js';
import { type Question, TableError } from './table-error.js';
import { columnsView, rowsView, type TableView } from './view.js';
import { whatWasRead } from './what-was-read.js';

/** The text of a table, or the bytes of a CSV, TSV or `.xlsx` file. A browser's `File` is a `Blob`. */
export type TableSource = string | Uint8Array | ArrayBuffer | Blob;

export type { TableData };

/**
 * Reads a table as people save or paste it. Where it reads two ways,
 * the error lists every doubt, with the options that settle it.
 *
 * @example (await readTable('Token\tWealth\nHat\t$1,500\nDog\t($20)')).values // [1500, -20]
 */
export async function readTable(source: TableSource, options: ReadOptions = {}): Promise<TableData> {
  const { data, questions } = await read(source, options);
  if (data === undefined) throw new TableError(questions);
  return data;
}

/** Reads a table for a page to show, with its questions in place of an error. */
export async function inspectTable(source: TableSource, options: ReadOptions = {}): Promise<TableView> {
  const { sheet: { rows = [] } = {}, table, notes, questions, data } = await read(source, options);
  const columns = table ? columnsView(table, options) : [];
  return {
    rows: rowsView(rows, notes, questions, options),
    rowCount: rows.length,
    columns,
    questions,
    ...(data && { data }),
  };
}

interface Reading {
  notes: Notes;
  questions: Question[];
  sheet?: Sheet;
  table?: Table;
  data?: TableData;
}

async function read(source: TableSource, given: ReadOptions): Promise<Reading> {
  const [options, notes] = [checkReadOptions(given), new Notes()];
  const found: Reading = { notes, questions: [] };
  try {
    found.sheet = await sheetOf(source, options, notes);
    found.table = tableOf(found.sheet, options, notes);
    const people = peopleIn(found.table, options, notes);
    if (people && !notes.hasQuestions())
      found.data = { ...people, notes: [whatWasRead(people, found.table, options), ...notes.sentences()] };
  } catch (error) {
    if (!(error instanceof TableError)) throw error;
    found.questions = error.questions;
  }
  return { ...found, questions: [...found.questions, ...notes.questions()] };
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
  return sheetOfText(await decode(bytes, options.encoding, notes), options.separator);
}

async function bytesOf(source: Exclude<TableSource, string>): Promise<Uint8Array> {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  if (!(source instanceof Blob)) throw badValue('table', "text, a file's bytes or a Blob", source);
  checkSize('bytes', source.size);
  return new Uint8Array(await source.arrayBuffer());
}
