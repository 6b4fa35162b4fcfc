import { isAmount, isMissing } from '../cells/amount.js';
import type { Row } from '../cells/row.js';

/** A table's layout is judged by this many rows, so that the rest is read only once. */
export const SAMPLE_ROWS = 1000;

/** The commonest number, and of several the largest. */
export function usual(numbers: number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || b - a)[0]?.[0] ?? 0;
}

export function widthOf(rows: Row[]): number {
  return rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
}

/** The indexes of the columns in which at least half of what is written is numbers. */
export function numericColumns(rows: Row[]): number[] {
  const tallies = Array.from({ length: widthOf(rows) }, () => ({ amounts: 0, written: 0 }));
  for (const { cells } of rows) {
    for (const [column, cell] of cells.entries()) {
      tallies[column].amounts += Number(isAmount(cell));
      tallies[column].written += Number(!isMissing(cell));
    }
  }
  return tallies.flatMap(({ amounts, written }, column) => (amounts > 0 && 2 * amounts >= written ? [column] : []));
}
