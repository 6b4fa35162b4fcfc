import { strFromU8, strToU8, Unzip, UnzipInflate, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { describe } from '../../input/validate.js';
import { checkSize } from '../limits.js';
import type { Notes } from '../notes.js';
import { TableError } from '../table-error.js';
import { isAmount } from './amount.js';
import { NOT_A_TABLE } from './decode.js';
import { addRow, type Cell, type Row, type Sheet } from './row.js';

/** Deflate packs about a thousand to one at best, so this unpacks to a few megabytes. */
const STEP = 8192;

export async function sheetOfWorkbook(
  bytes: Uint8Array,
  chosen: string | number | undefined,
  notes: Notes,
): Promise<Sheet> {
  const sheets = (await parse(bytes)).map(({ sheet, data }) => {
    const rows: Row[] = [];
    for (const [index, cells] of data.entries()) addRow(rows, index + 1, cells.map(cellOf));
    return { name: sheet, rows };
  });
  const usable = sheets.filter(({ rows }) => rows.some(({ cells }) => cells.some(isAmount)));
  const named = sheets.find(({ name }) => name.toLowerCase() === String(chosen).toLowerCase());
  const sheet =
    chosen === undefined ? usable.length < 2 && (usable[0] ?? sheets[0]) : (named ?? sheets[Number(chosen) - 1]);
  if (!sheet) {
    throw new TableError(
      chosen === undefined ? 'Several sheets hold numbers.' : `There is no sheet ${describe(chosen)}.`,
      usable.map(({ name }) => ({ option: 'sheet', value: name, effect: `read the sheet ${describe(name)}` })),
    );
  }
  if (sheets.length > 1) notes.add(`The sheet is ${describe(sheet.name)}, one of ${sheets.length}.`);
  return { rows: sheet.rows };
}

function cellOf(value: unknown): Cell {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? 'a date';
  return typeof value === 'number' && Number.isFinite(value) ? value : String(value ?? '');
}

async function parse(bytes: Uint8Array): Promise<{ sheet: string; data: unknown[][] }[]> {
  try {
    // The reader has no limits of its own, so it gets only what has been checked, and has nothing left to unpack.
    return await readXlsxFile(zipSync(checkedParts(bytes), { level: 0 }).buffer);
  } catch (error) {
    throw error instanceof TableError ? error : new TableError(NOT_A_TABLE);
  }
}

function checkedParts(bytes: Uint8Array): Record<string, Uint8Array> {
  const isNeeded = ({ name }: { name: string }): boolean => /\.xml(\.rels)?$/.test(name);
  let declared = 0;
  unzipSync(bytes, {
    filter(part) {
      if (isNeeded(part)) declared += Math.max(part.size, part.originalSize);
      return false;
    },
  });
  checkSize('unpacked', declared);

  // An archive can understate its size, so it is first unpacked bit by bit, and nothing is kept.
  let found = 0;
  const trial = new Unzip((part) => {
    part.ondata = (_, piece) => {
      found += piece?.length ?? 0;
    };
    if (isNeeded(part)) part.start();
  });
  trial.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP) {
    trial.push(bytes.subarray(at, at + STEP));
    if (found > declared) throw new TableError('The workbook is damaged: it unpacks to more than it says it holds.');
  }

  const parts = unzipSync(bytes, { filter: isNeeded });
  let cells = 0;
  for (const [name, part] of Object.entries(parts)) {
    const xml = strFromU8(part);
    cells += areaOf(xml);
    // The reader would empty a cell such as #DIV/0!, and so pass a slip off as a missing value.
    const errorsAsText = xml.replace(/(<(?:\w+:)?c\s[^<>]*?\bt=["'])e(?=["'])/g, '$1str');
    if (errorsAsText !== xml) parts[name] = strToU8(errorsAsText);
  }
  checkSize('cells', cells);
  return parts;
}

/** The reader fills in every cell up to the last row and column in use, so one far corner could take all memory. */
function areaOf(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [tag, letters = '', digits] of xml.matchAll(
    /<(?:\w+:)?(?:c|row)\s[^<>]*?\br=["']([A-Z]+)?(\d+)[^<>]*>/g,
  )) {
    checkSize('rows', Number(digits));
    if (letters === '' || tag.endsWith('/>')) continue;
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}
