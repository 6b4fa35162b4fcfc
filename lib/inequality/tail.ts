import { InputError } from '../input/input-error.js';
import { withCommas } from '../input/text.js';
import { countField, validate } from '../input/validate.js';
import { type Amounts, checkedRows, type MeasureOptions, type Rows } from './distribution.js';

export interface TailOptions extends MeasureOptions {
  /** How many of the largest values make the tail. The default is a tenth of those above zero. */
  count?: number;
}

export interface TailIndex {
  /** The smaller it is, the heavier the tail. Null if the whole tail ties with the value below it. */
  alpha: number | null;
  se: number | null;
  count: number;
}

/**
 * Hill's estimate of the exponent of a Pareto tail, in which the share of people above x falls as x to the power -alpha.
 * It gives a number for any data: `tailChart` says whether that number holds as `count` changes.
 *
 * @example tailIndex([1, 2, 3, 10, 20, 30], { count: 2 }).alpha // 1.116
 */
export function tailIndex(input: Amounts, options: TailOptions = {}): TailIndex {
  const { count, ...measureOptions } = options;
  const rows = checkedRows(input, measureOptions);
  return hillOf(rows, tailCount(rows, count));
}

export function countAboveZero({ values }: Rows): number {
  return values.reduce((sum, value) => sum + Number(value > 0), 0);
}

/** The count that was asked for, checked, or else the usual one. */
export function tailCount(rows: Rows, given?: number): number {
  const positive = countAboveZero(rows);
  if (positive < 2) throw new InputError('values', `A tail needs two values above zero, got ${withCommas(positive)}.`);
  const fields = { count: countField(positive - 1, Math.ceil(positive / 10)) };
  return validate<{ count: number }>(fields, { count: given }, "tailIndex's options").count;
}

/** How many people the `count` largest rows stand for. */
export function peopleInTop({ weights }: Rows, count: number): number {
  return weights ? weights.subarray(weights.length - count).reduce((sum, weight) => sum + weight, 0) : count;
}

export function hillOf(rows: Rows, count: number): TailIndex {
  const { values, weights } = rows;
  const foot = values.length - count - 1;
  let [squares, logs] = [0, 0];
  for (let row = foot + 1; row < values.length; row++) {
    const weight = weights?.[row] ?? 1;
    squares += weight * weight;
    logs += weight * (Math.log(values[row]) - Math.log(values[foot]));
  }
  if (logs === 0) return { alpha: null, se: null, count };
  // Uneven weights leave fewer rows' worth of evidence: (sum of w)² / (sum of w²), by Kish's rule.
  return { alpha: peopleInTop(rows, count) / logs, se: Math.sqrt(squares) / logs, count };
}
