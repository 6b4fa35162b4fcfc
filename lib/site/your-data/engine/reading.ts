import type { TableView } from '../../../data/view.js';
import type { Reading } from './messages.js';

// More than these would freeze the page.
const MOST_DRAWN_COLUMNS = 30;
export const MOST_LISTED_COLUMNS = 2000;
const LONGEST_CELL = 200;

/** As much of a table as a page can show. Columns that are in use come along wherever they stand. */
export function readingOf({ data, rows, columns, ...rest }: TableView): Reading {
  const inUse = new Set(
    columns.filter(({ role }) => role !== 'unused' && role !== 'in doubt').slice(0, MOST_DRAWN_COLUMNS),
  );
  const first = (most: number): typeof columns => columns.filter((column, place) => place < most || inUse.has(column));
  // A title may stand over an empty column, and a question may come before any column is known.
  const written = rows.flatMap(({ cells }) =>
    cells.slice(0, MOST_DRAWN_COLUMNS).flatMap((cell, index) => (cell ? [index] : [])),
  );
  const drawn = [...new Set([...first(MOST_DRAWN_COLUMNS).map(({ index }) => index), ...written])].sort(
    (a, b) => a - b,
  );
  return {
    ...rest,
    rows: rows.map((row) => ({ ...row, cells: drawn.map((index) => row.cells[index]?.slice(0, LONGEST_CELL) ?? '') })),
    columns: first(MOST_LISTED_COLUMNS),
    drawn,
    columnCount: columns.length,
    notes: data?.notes,
  };
}
