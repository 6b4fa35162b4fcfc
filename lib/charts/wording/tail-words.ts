import type { CheckedTail } from '../../inequality/tail-settling.js';
import { counted, listed } from '../../input/text.js';
import { thinned } from '../reading/numbers.js';
import { formatNumber } from './format.js';

const MOST_COUNTS = 4;

export function describeIndex({ alpha, se, count, equalAtTop = count + 1 }: CheckedTail): string {
  if (alpha === null)
    return `The largest ${counted(equalAtTop, 'amount')} are equal, so a count of ${formatNumber(count)} gives no tail index`;
  const error = `standard error ${formatNumber(se, false, 2)}`;
  return `The largest ${count === 1 ? 'amount gives' : `${counted(count, 'amount')} give`} a tail index of ${formatNumber(alpha)} (${error})`;
}

/** For where there is no room for a table of them all. */
export function describeOtherCounts({ alpha, count, byCount }: CheckedTail): string | false {
  const others = thinned(
    byCount.filter((other) => other.count !== count),
    MOST_COUNTS,
  ).map((other) => `${formatNumber(other.alpha)} from ${formatNumber(other.count)}`);
  return alpha !== null && others.length > 0 && `Other counts give ${listed(others)}`;
}

export function describeSettling({ alpha, settles, movedByTies, equalAtTop }: CheckedTail): string | false {
  if (equalAtTop && settles === false) {
    const cause = alpha === null ? 'the top is flat' : `the largest ${counted(equalAtTop, 'amount')} are equal`;
    return `The index does not settle: ${cause}, as when a survey caps its amounts`;
  }
  if (alpha === null) return false;
  if (movedByTies) {
    const verdict = settles ? 'it settles' : 'they are too few to tell whether it settles';
    return `Equal amounts, as from rounding, move the index, so take it as rough. With those spread out, ${verdict}`;
  }
  if (settles === null) return 'These are too few to tell whether the index settles, so take it as rough';
  return settles
    ? 'The index settles: the count moves it little, or no more than chance would. A slow drift could still go unseen'
    : 'The index does not settle: the count moves it more than chance would, so no one number describes this tail';
}

/** For a legend. */
export function settlingInBrief({ settles }: CheckedTail): string {
  return settles === null ? 'too few to tell' : settles ? 'settles' : 'does not settle';
}

export const NO_DESIGN_NOTE = "The index's errors, and whether it settles, do not allow for clusters or strata";
