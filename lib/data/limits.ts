import { withCommas } from '../input/text.js';
import { TableError } from './table-error.js';

export const MOST_CELLS = 15e6;

const LIMITS = {
  bytes: [100e6, '100 MB'],
  unpacked: [200e6, '200 MB once unpacked'],
  rows: [2e6, `${withCommas(2e6)} rows`],
  columns: [1e5, `${withCommas(1e5)} columns`],
  cells: [MOST_CELLS, `${withCommas(MOST_CELLS)} cells`],
} as const;

/** The limits keep a table within a heap of 2 GB. Each is checked before the work that it bounds. */
export function checkSize(kind: keyof typeof LIMITS, size: number): void {
  const [most, words] = LIMITS[kind];
  if (size > most) {
    throw new TableError(`The table is over the limit of ${words}. Save only the rows and columns that you need.`);
  }
}
