import { stringify } from 'csv-stringify/sync';
import type { FlatRow } from './flat-row.js';

export function columnsOf(rows: FlatRow[]): string[] {
  const columns = new Set<string>();
  for (const row of rows) for (const column of Object.keys(row)) columns.add(column);
  return [...columns];
}

/** Null is an empty field. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function toCsv(rows: FlatRow[], columns = columnsOf(rows), header = true): string {
  // csv-stringify's own escape_formulas would also turn negative numbers into text.
  const string = (text: string): string => (/^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(text) ? `'${text}` : text);
  const csv = stringify(rows, { columns, header, quoted_match: /\r/, cast: { string, boolean: String } });
  return header ? byteOrderMarkFor(csv) + csv : csv;
}

/** For rows that will follow in pieces. `seed` and `settings` hold whatever text of the user's they will have. */
export function csvHeader(columns: string[], seed: unknown, settings: unknown[]): string {
  const header = toCsv([], columns);
  const needsMark = [seed, ...settings].some((part) => byteOrderMarkFor(JSON.stringify(part)));
  return needsMark && !byteOrderMarkFor(header) ? `\uFEFF${header}` : header;
}

/** Excel reads UTF-8 only after a byte order mark. Plain ASCII is better off without one. */
export function byteOrderMarkFor(text: string): string {
  return /\P{ASCII}/u.test(text) ? '\uFEFF' : '';
}
