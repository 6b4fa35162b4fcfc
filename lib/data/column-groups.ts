import { filled, type Row } from './cells/row.js';
import type { Column } from './layout/columns.js';
import type { Notes } from './notes.js';
import type { ReadOptions } from './options.js';
import { NO_VALUE, type People, peopleOf } from './people.js';
import type { Table } from './table.js';

/** One table to a column. Each is read by itself, with the text nearest on its left for names. */
export function columnsAsGroups(table: Table, options: ReadOptions, notes: Notes): People {
  const open = notes.unsettled(table.body);
  const readings = table.candidates.map((column) => {
    const names = table.columns.findLast(({ holds, index }) => holds === 'text' && index < column.index);
    const label = table.columns.findLast((one) => one.index < column.index && !table.candidates.includes(one));
    const columns = [...new Set([names, label, column, ...Object.values(table.chosen)])].filter(
      (one) => one !== undefined,
    );
    const body = open.map((row) => narrowed(row, columns)).filter(filled);
    const fork = notes.fork([]);
    return { column, fork, ...peopleOf({ ...table, body, columns, names }, column, options, fork) };
  });
  // A row of the sheet is left out only if no column reads it.
  const lines = new Set(readings.flatMap(({ rows }) => rows.map(({ line }) => line)));
  const unread = new Map(open.filter(({ line }) => !lines.has(line)).map((row) => [row.line, row]));
  for (const row of unread.values()) notes.settle(row, 'left out', NO_VALUE);
  for (const { column, fork } of readings) {
    for (const [part, { role, reason }] of fork.verdicts) {
      const row = unread.get(part.line);
      if (row && fork.verdicts.delete(part)) notes.settle(row, role, reason);
    }
    for (const sentence of fork.sentences()) notes.add(`${groupName(column)}: ${sentence}`);
  }
  const parts = readings.map(({ column, people }) => ({
    ...people,
    groups: people.values.map(() => groupName(column)),
  }));
  const keys = new Set(parts.flatMap(Object.keys) as (keyof People)[]);
  const joined = Array.from(keys, (key) => [key, parts.flatMap((part) => (part[key] ?? []) as unknown[])]);
  return Object.fromEntries(joined);
}

function narrowed(row: Row, columns: Column[]): Row {
  return { ...row, cells: row.cells.map((cell, at) => (columns.some(({ index }) => index === at) ? cell : '')) };
}

function groupName({ key, heading }: Column): string {
  if (typeof key === 'string') return key;
  return heading === '' ? `Column ${key}` : `${heading} (column ${key})`;
}
