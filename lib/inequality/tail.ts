import { InputError } from '../input/input-error.js';
import { withCommas } from '../input/text.js';
import { countField, validate } from '../input/validate.js';
import { checkedRows, type MeasureOptions } from './distribution.js';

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
 * It gives a number for any data: where that number keeps moving with `count`, the tail is not Pareto's.
 *
 * @example tailIndex([1, 2, 3, 10, 20, 30], { count: 2 }).alpha // 1.116
 */
export function tailIndex(input: ArrayLike<number>, options: TailOptions = {}): TailIndex {
  const { count: given, ...measureOptions } = options;
  const { values, weights } = checkedRows(input, measureOptions);
  const positive = values.reduce((sum, value) => sum + Number(value > 0), 0);
  if (positive < 2) throw new InputError('values', `A tail needs two values above zero, got ${withCommas(positive)}.`);
  const fields = { count: countField(positive - 1, Math.ceil(positive / 10)) };
  const { count } = validate<{ count: number }>(fields, { count: given }, "tailIndex's options");

  const foot = values.length - count - 1;
  let [people, squares, logs] = [0, 0, 0];
  for (let row = foot + 1; row < values.length; row++) {
    const weight = weights?.[row] ?? 1;
    people += weight;
    squares += weight * weight;
    logs += weight * (Math.log(values[row]) - Math.log(values[foot]));
  }
  if (logs === 0) return { alpha: null, se: null, count };
  // Uneven weights leave fewer rows' worth of evidence: (sum of w)² / (sum of w²), by Kish's rule.
  return { alpha: people / logs, se: Math.sqrt(squares) / logs, count };
}
