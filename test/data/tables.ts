import { fileURLToPath } from 'node:url';
import { loadTable, readTable } from '../../lib/index.js';

/** A table written on one line, with " / " between its rows. */
export const lines = (text) => text.replaceAll(' / ', '\n');

/** A file in `tables/`, or a table on one line. */
export function read(table, options) {
  if (!/\.[ct]sv$/.test(table)) return readTable(lines(table), options);
  return loadTable(fileURLToPath(new URL(`tables/${table}`, import.meta.url)), options);
}

export const questionsOf = (table, options) =>
  read(table, options).then(
    () => [],
    ({ questions }) => questions,
  );

/** The mean gap between two people, over twice the mean. */
export function giniOf({ values, weights = values.map(() => 1) }) {
  const sum = (term) => values.reduce((total, value, at) => total + weights[at] * term(value), 0);
  return sum((one) => sum((other) => Math.abs(one - other))) / (2 * sum(() => 1) * sum((value) => value));
}
