import type { Separator } from '../options.js';

/** Text is trimmed. Only a workbook knows that a cell is a number. */
export type Cell = string | number;

/** A row that is not blank. */
export interface Row {
  /** As an editor or a spreadsheet counts, from 1. */
  line: number;
  cells: Cell[];
  /** By column, the currency that a workbook shows with a number. */
  units?: (string | undefined)[];
  /** The columns whose cells only repeat a merged cell above. */
  merged?: number[];
}

export interface Sheet {
  rows: Row[];
  /** Of text. */
  separator?: Separator;
}

/** Terminal colours, control characters, and marks of no width that copying leaves behind. */
const INVISIBLE = /\p{Cc}\[[\d;]*m|(?!\s)\p{Cc}|[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/gu;

/** One spelling for text that looks the same. */
export function tidyText(text: string): string {
  if (/^[!-~]*$/.test(text)) return text;
  return text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim().normalize();
}

/** Tidies each row, and drops the blank ones and those that only rule a line or fence a block of Markdown. */
export function addRow(rows: Row[], line: number, cells: Cell[], more?: Pick<Row, 'units' | 'merged'>): void {
  const tidy = cells.map((cell) => (typeof cell === 'string' ? tidyText(cell) : cell));
  if (tidy.some((cell) => !/^(:?[-=_+]{3,}:?|```\w*)?$/.test(String(cell)))) rows.push({ line, cells: tidy, ...more });
}

export function filled({ cells }: Row): number {
  return cells.reduce<number>((count, cell) => count + Number(cell !== ''), 0);
}

export function firstFilled(cells: Cell[]): Cell {
  return cells.find((cell) => cell !== '') ?? '';
}
