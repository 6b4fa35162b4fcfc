import { type Row, shown } from './cells/row.js';
import type { Column } from './layout/columns.js';
import type { Notes, RowRole } from './notes.js';
import { COLUMN_OPTIONS, type ColumnOption, listOf, type ReadOptions } from './options.js';
import type { TableData } from './people.js';
import type { Table } from './table.js';
import type { Question } from './table-error.js';

export type { RowRole };

export interface RowView {
  line: number;
  cells: string[];
  role: RowRole;
  /** A phrase, such as "is named like a total, and adds up". It is empty for a plain person. */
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

const SHOWN = { first: 100, last: 20, ofEachReason: 40, most: 400 };

export function rowsView(rows: Row[], notes: Notes, questions: Question[], options: ReadOptions): RowView[] {
  const kept = new Set(listOf(options.keep));
  const asked = new Map(questions.flatMap(({ lines = [], problem }) => lines.map((line) => [line, problem] as const)));
  const [views, tallies]: [RowView[], Map<string, number>] = [[], new Map()];
  let hiddenBefore = 0;
  for (const [at, row] of rows.entries()) {
    const { line, cells, units } = row;
    let { role = 'person' as RowRole, reason = kept.has(line) ? 'as asked' : '' } = notes.verdicts.get(row) ?? {};
    if (asked.has(line) && role !== 'in doubt') [role, reason] = ['in doubt', 'is named in a question'];
    const kind = role === 'in doubt' ? (asked.get(line) ?? '') : reason;
    if (reason !== '') tallies.set(kind, (tallies.get(kind) ?? 0) + 1);
    const isTelling = reason !== '' && Number(tallies.get(kind)) <= SHOWN.ofEachReason && views.length < SHOWN.most;
    if (at < SHOWN.first || at >= rows.length - SHOWN.last || isTelling) {
      const texts = cells.map((cell, index) => (units?.[index] ? `${cell} ${units[index]}` : shown(row, index)));
      views.push({ line, cells: texts, role, reason, hiddenBefore });
      hiddenBefore = 0;
    } else hiddenBefore++;
  }
  return views;
}

const UNUSED: Record<Column['holds'], string> = {
  amounts: 'holds numbers',
  counting: 'only counts the rows',
  labels: 'holds numbers that label the rows',
  text: 'holds text',
};

export function columnsView(
  { columns, chosen, filters, candidates, names }: Table,
  options: ReadOptions,
): ColumnView[] {
  const roleOf = (column: Column): [ColumnView['role'], string] => {
    const option = COLUMN_OPTIONS.find((option) => chosen[option] === column);
    if (option) return [option, options[option] === undefined ? 'is the only column of amounts' : 'as asked'];
    if (filters.includes(column)) return ['where', 'as asked'];
    if (candidates.includes(column) && options.groups === 'columns') return ['column', 'is a group of its own'];
    if (candidates.includes(column) && options.kind === 'brackets') return ['names', 'gives the ranges'];
    if (candidates.includes(column)) return ['in doubt', 'may hold the amounts'];
    return column === names ? ['names', 'tells the rows apart'] : ['unused', UNUSED[column.holds]];
  };
  return columns.map((column) => {
    const [role, reason] = roleOf(column);
    return { index: column.index, heading: column.heading, key: column.key, role, reason };
  });
}
