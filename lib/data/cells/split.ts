import Papa from 'papaparse';
import { SEPARATORS, type Separator } from '../options.js';
import { addRow, type Row } from './row.js';

/** Lines must end in `\n`. It stops at a quotation mark that does not close, and gives that line as `unclosed`. */
export function split(text: string, separator: Separator): { rows: Row[]; unclosed?: number } {
  // A character that no table holds stands for no separator at all.
  const delimiter = separator === 'space' ? '\t' : SEPARATORS[separator] || '\x1d';
  const delimited = separator === 'space' ? withTabs(text) : text;
  // Papa Parse takes a quotation mark after a space for part of the text.
  const tight = delimited.replace(new RegExp(`(^|[${delimiter}]) +"`, 'gm'), '$1"');
  const rows: Row[] = [];
  let line = 1;
  let unclosed: number | undefined;
  Papa.parse<string[]>(tight, {
    delimiter,
    newline: '\n',
    // The fast mode holds every line at once.
    fastMode: false,
    step({ data, errors }, parser) {
      if (errors.length > 0) {
        unclosed = line;
        return parser.abort();
      }
      addRow(rows, line, data);
      line += data.reduce((lines, cell) => lines + occurrences(cell, '\n'), 1);
    },
  });
  return { rows, unclosed };
}

/** In columns that are lined up with several spaces, a single space belongs to its cell. */
function withTabs(text: string): string {
  const trimmed = text.replace(/[ \t]+/g, (gap) => (gap === ' ' ? gap : '\t')).replace(/^[ \t]|[ \t]$/gm, '');
  const lines = trimmed.split('\n', 200).filter(Boolean);
  if (lines.every((line) => line.includes('\t'))) return trimmed;
  return trimmed.replace(/("[^"\n]*")| /g, (_, quoted) => quoted ?? '\t');
}

export function occurrences(text: string, character: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}
