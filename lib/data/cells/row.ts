import type { Separator } from '../options.js';

/** Text is trimmed. A number is a workbook's, or a plain whole one. */
export type Cell = string | number;

/** A row that is not blank. */
export interface Row {
  /** As an editor or a spreadsheet counts, from 1. */
  line: number;
  cells: Cell[];
  /** By column, the currency that a workbook shows with a number. */
  units?: (string | undefined)[];
  /** The columns whose numbers a workbook shows as percentages, as 5% for 0.05. */
  percents?: number[];
  /** The columns whose cells only repeat a merged cell above. */
  merged?: number[];
}

export interface Sheet {
  rows: Row[];
  /** Of text. */
  separator?: Separator;
  /** Whether every row opens with a quotation mark, as R writes them. */
  isQuoted?: boolean;
}

/** A table's layout is judged by this many rows, so that the rest is read only once. */
export const SAMPLE_ROWS = 1000;

/** Terminal colours, control characters, and marks of no width that copying leaves behind. */
const INVISIBLE = /\p{Cc}\[[\d;]*m|(?!\s)\p{Cc}|[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/gu;

/** One spelling for text that looks the same. */
function tidyText(text: string): string {
  if (/^(?:[!-~]+(?: [!-~]+){0,9})?$/.test(text)) return text;
  return text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim().normalize();
}

/** For comparing what a user typed with a cell. */
export function fold(cell: Cell): string {
  return tidyText(String(cell)).toLowerCase();
}

/** Tidies each row, and drops the blank ones and those that only rule a line or fence a block of Markdown. */
export function addRow(
  rows: Row[],
  line: number,
  cells: Cell[],
  more?: Pick<Row, 'units' | 'percents' | 'merged'>,
): void {
  const known = KNOWN.get(rows) ?? new Map<string, string>();
  if (rows.length === 0) KNOWN.set(rows, known);
  const tidy = cells.map((cell) => (typeof cell === 'number' ? cell : (plainWhole(cell) ?? shared(cell, known))));
  if (tidy.some(holdsAnything)) rows.push(more ? { line, cells: tidy, ...more } : { line, cells: tidy });
}

/** Each sheet's first texts, tidied. One that recurs, such as a region's name, is then stored once. */
const KNOWN = new WeakMap<Row[], Map<string, string>>();
const MOST_KNOWN = 4096;

function shared(text: string, known: Map<string, string>): string {
  const tidy = known.get(text) ?? tidyText(text);
  if (known.size < MOST_KNOWN) known.set(text, tidy);
  return tidy;
}

/** Up to nine digits, with no 0 in front. As a number it takes no memory of its own, and is written back as it was. */
function plainWhole(text: string): number | undefined {
  let number = 0;
  for (let at = 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (digit < (at === 0 ? 1 : 0) || digit > 9 || at > 8) return undefined;
    number = 10 * number + digit;
  }
  return number || undefined;
}

function holdsAnything(cell: Cell): boolean {
  return typeof cell === 'number' || !/^(:?[-=_+]{3,}:?|```\w*)?$/.test(cell);
}

/** How many cells of its own a row fills. */
export function filled({ cells, merged }: Row): number {
  return cells.reduce<number>((count, cell, index) => count + Number(cell !== '' && !merged?.includes(index)), 0);
}

export function firstFilled(cells: Cell[]): Cell {
  return cells.find((cell) => cell !== '') ?? '';
}

/** How many cells a row most often fills, and of several such numbers the largest. */
export function usualWidth(rows: Row[]): number {
  const counts = new Map<number, number>();
  for (const width of rows.slice(0, SAMPLE_ROWS).map(filled)) counts.set(width, (counts.get(width) ?? 0) + 1);
  return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || b - a)[0]?.[0] ?? 0;
}

export function widthOf(rows: Row[]): number {
  return rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
}

/** A cell as text, with a workbook's 0.05 as 5% if it is shown so. */
export function shown({ cells, percents }: Row, index: number): string {
  const cell = cells[index] ?? '';
  return percents?.includes(index) ? `${Number((100 * Number(cell)).toPrecision(12))}%` : String(cell);
}
