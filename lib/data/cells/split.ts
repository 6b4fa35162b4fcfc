import Papa from 'papaparse';
import { SEPARATORS, type Separator } from '../options.js';
import { addRow, type Sheet } from './row.js';

interface Split extends Sheet {
  /** The line of a quotation mark that does not close, at which splitting stopped. */
  unclosed?: number;
}

const QUOTED = '"((?:[^"]|"")*)"';

/** Lines must end in `\n`. */
export function split(text: string, separator: Separator): Split {
  const found: Split = { rows: [], isQuoted: true };
  let [line, start] = [1, 0];
  /** The cells of the text up to `end`, or undefined if it cannot be split. */
  const add = (end: number, cells: string[] | undefined): boolean => {
    const count = found.rows.length;
    if (cells === undefined) found.unclosed = line;
    else addRow(found.rows, line, cells);
    if (found.rows.length > count) found.isQuoted &&= text[start] === '"';
    for (; start < end; line++) start = text.indexOf('\n', start) + 1 || end;
    return cells !== undefined;
  };
  if (separator === 'space') {
    const lines = text.split(/(?<=\n)/);
    // In columns that are lined up with several spaces, a single space belongs to its cell.
    const isLinedUp = lines.slice(0, 200).every((record) => /^$|\t| {2}/.test(record.trim()));
    const cell = new RegExp(String.raw`\s*(?:${QUOTED}(?!\S)|(?!")([^ \t]+${isLinedUp ? '(?: [^ \t]+)*' : ''}))`, 'gy');
    lines.every((record) => add(start + record.length, cellsIn(record.trim(), cell)));
    return found;
  }

  // A character that no table holds stands for no separator at all.
  const delimiter = SEPARATORS[separator] || '\x1d';
  const padded = new RegExp(`(?:^|[${delimiter}]) +"`);
  const cell = new RegExp(`(?:^|[${delimiter}]) *(?:${QUOTED} *|(?![ "])([^${delimiter}]*))`, 'gy');
  const isPadded = padded.test(text);
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    // The fast mode holds every line at once.
    fastMode: false,
    step({ data, errors, meta }, parser) {
      const record = isPadded ? text.slice(start, meta.cursor) : '';
      // Papa Parse takes a quotation mark after a space for part of the text, so such a row is split again.
      const cells = isPadded && padded.test(record) ? cellsIn(` ${record.replace(/\n$/, '')}`, cell) : data;
      if (!add(meta.cursor, errors.length > 0 ? undefined : cells)) parser.abort();
    },
  });
  return found;
}

/** Undefined if some of the record is left over. */
function cellsIn(record: string, cell: RegExp): string[] | undefined {
  const matches = [...record.matchAll(cell)];
  if (matches.reduce((length, [whole]) => length + whole.length, 0) < record.length) return undefined;
  return matches.map(([, quoted, plain]) => quoted?.replaceAll('""', '"') ?? plain);
}

export function occurrences(text: string, character: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}
