import type { ColumnOption } from './options.js';
import type { TableData } from './read-table.js';
import type { Question } from './table-error.js';

/** Only a `person` is measured. With `kind`, such a row stands for a group of people. */
export type RowRole = 'person' | 'headings' | 'title' | 'note' | 'total' | 'left out' | 'in doubt';

export interface RowView {
  line: number;
  cells: string[];
  role: RowRole;
  /** A phrase, such as "named like a total, and adds up". It is empty for a plain person. */
  reason: string;
  /** How many rows just above this one are not shown. */
  hiddenBefore: number;
}

export interface ColumnView {
  /** From 0, among a row's cells. */
  index: number;
  /** Empty if it has none. */
  heading: string;
  /** What an option calls it. */
  key: string | number;
  /** The option that it serves, where `column` means the amounts. */
  role: ColumnOption | 'where' | 'names' | 'unused' | 'in doubt';
  reason: string;
}

/** A table as it was read, or as far as it could be. It is plain data, so a worker can send it. */
export interface TableView {
  /** The first, the last, and those that are not plain people. */
  rows: RowView[];
  rowCount: number;
  columns: ColumnView[];
  questions: Question[];
  /** If there are no questions. */
  data?: TableData;
}
