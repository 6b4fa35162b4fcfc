import { describe } from '../../input/validate.js';
import type { Separator } from '../options.js';
import { TableError } from '../table-error.js';
import { isAmount } from './amount.js';
import { type Cell, filled, type Row } from './row.js';
import { split } from './split.js';

/** The separator that sets an amount apart in most rows. Commas and spaces also occur inside amounts, so they come last. */
export function separatorOf(sample: string): Separator {
  const fitting = (separator: Separator, allows = (_: Cell): boolean => true): Row[] =>
    split(sample, separator).rows.filter(
      ({ cells }) => cells.length > 1 && cells.some(isAmount) && cells.every(allows),
    );
  const lines = split(sample, 'none').rows;
  const lone = lines.filter(({ cells }) => isAmount(cells[0]));
  const comma = fitting('comma');
  const space = fitting('space', (cell) => !String(cell).includes(',') || (isAmount(cell) && !/,$/.test(String(cell))));

  const [[safe, count]] = (['tab', 'semicolon', 'bar'] as const)
    .map((separator) => [separator, fitting(separator).length] as const)
    .sort(([, a], [, b]) => b - a);
  if (count > 0 && 2 * count >= Math.max(comma.length, lone.length)) return safe;

  /** What the line above `row` holds when it is split at commas: several headings, one, or none. */
  const headingsAbove = (row: Row): number => {
    const above = split(sample, 'comma').rows.findLast(({ line }) => line < row.line);
    return above === undefined || above.cells.some(isAmount) ? 0 : filled(above);
  };
  const commaOr = (other: 'none' | 'space'): Separator => {
    const headings = headingsAbove(comma[0]);
    if (headings > 0) return headings > 1 ? 'comma' : other;
    throw twoWays(lines, comma[0], other, 'comma');
  };

  if (2 * lone.length <= Math.max(comma.length, space.length)) {
    if (space.length === comma.length && space.length > 0) return commaOr('space');
    return space.length > comma.length ? 'space' : 'comma';
  }
  // Most lines are one amount each, but so is "1,500" in a table of two columns.
  const allMatch = (pattern: RegExp): boolean => lone.every(({ cells }) => pattern.test(String(cells[0])));
  const hasCommas = 2 * comma.length > lone.length && headingsAbove(comma[0]) > 1;
  if (hasCommas || (allMatch(/,/) && comma.length > lone.length)) return 'comma';
  if (allMatch(/^[-\d.]+(,(?!0\d)[\d.]+)+$/) && comma.length > 0) return commaOr('none');
  if (allMatch(/^[-\d.]+( (?!0\d)[\d.]+)+$/) && space.length > 0) {
    if (space.length > lone.length) return 'space';
    throw twoWays(lines, space[0], 'none', 'space');
  }
  return 'none';
}

function twoWays(lines: Row[], { line }: Row, ...ways: Separator[]): TableError {
  const text = lines.find((row) => row.line === line)?.cells[0];
  return new TableError(
    `Line ${line} reads two ways: ${describe(text)}.`,
    ways.map((value) => ({
      option: 'separator',
      value,
      effect: value === 'none' ? 'read one amount a line' : `start a new column at each ${value}`,
    })),
  );
}
