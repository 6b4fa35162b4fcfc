import { InputError } from '../input/input-error.js';
import { withCommas } from '../input/text.js';
import { badValue, oneOf } from '../input/validate.js';
import type { Groups } from './group-bounds.js';

/** The people whose amounts lie in one range. */
export interface Bracket {
  /** The lowest bracket may leave it out. */
  from?: number;
  /** The highest bracket may leave it out. */
  to?: number;
  count: number;
  /** The default is the midpoint, so a bracket with an open end needs it. */
  mean?: number;
}

/** An open end is infinite. */
type Checked = Bracket & { from: number; to: number };

const KEYS = ['from', 'to', 'count', 'mean'];

export function groupsOfBrackets(given: unknown[]): Groups {
  const all = Array.from(given, checked).sort((a, b) => a.from - b.from || a.to - b.to);
  for (const [index, bracket] of all.entries()) {
    if (index > 0 && bracket.from < all[index - 1].to) {
      const pair = `${nameOf(all[index - 1])} and ${nameOf(bracket)}`;
      throw new InputError('brackets', `The brackets ${pair} overlap. Each person must be in one bracket only.`);
    }
  }
  const brackets = all.filter(({ count }) => count > 0);
  if (brackets.length === 0) throw badValue('brackets', 'a list in which some count is above zero', given);
  const values = brackets.map(meanOf);
  const weights = brackets.map(({ count }) => count);
  const hasMidpoints = brackets.some(({ from, to, mean }) => mean === undefined && from < to);
  if (hasMidpoints) return { values, weights, hasMidpoints };
  return { values, weights, widestGaps: brackets.map((bracket, index) => widestGap(bracket, values[index])) };
}

function checked(given: unknown, index: number): Checked {
  const name = `brackets[${index}]`;
  if (typeof given !== 'object' || given === null) throw badValue(name, '{ from, to, count, mean }', given);
  const unknown = Object.keys(given).find((key) => !KEYS.includes(key));
  if (unknown !== undefined) throw badValue(`A key of ${name}`, oneOf(KEYS), unknown);
  const bracket = given as Bracket;
  const [from, to] = [bracket.from ?? Number.NEGATIVE_INFINITY, bracket.to ?? Number.POSITIVE_INFINITY];
  const [count, mean] = [bracket.count, bracket.mean ?? undefined];
  if (typeof from !== 'number' || !(from < Number.POSITIVE_INFINITY)) throw badValue(`${name}.from`, 'a number', from);
  if (typeof to !== 'number' || !(to >= from)) throw badValue(`${name}.to`, 'a number no less than its from', to);
  if (!(Number.isFinite(count) && count >= 0)) throw badValue(`${name}.count`, 'a number, 0 or more', count);
  if (mean !== undefined && !Number.isFinite(mean)) throw badValue(`${name}.mean`, 'a number', mean);
  return { from, to, count, mean };
}

function meanOf(bracket: Checked): number {
  const { from, to, mean = (from + to) / 2 } = bracket;
  const which = `The bracket ${nameOf(bracket)}`;
  if (!Number.isFinite(mean)) throw new InputError('brackets', `${which} has no midpoint, so give its mean.`);
  if (mean < from || mean > to) {
    throw new InputError('brackets', `${which} cannot have a mean of ${amount(mean)}, which lies outside it.`);
  }
  return mean;
}

/** Half the mean gap between two of a bracket's people, if all stand at its two ends (Gastwirth, 1972). */
function widestGap({ from, to }: Checked, mean: number): number {
  const [below, above] = [mean - from, to - mean];
  return 1 / (1 / below + 1 / above);
}

function nameOf({ from, to }: Checked): string {
  if (!Number.isFinite(from)) return Number.isFinite(to) ? `"under ${amount(to)}"` : '"any amount"';
  return Number.isFinite(to) ? `"${amount(from)} to ${amount(to)}"` : `"${amount(from)} or more"`;
}

function amount(value: number): string {
  return Number.isInteger(value) ? withCommas(value) : String(value);
}
