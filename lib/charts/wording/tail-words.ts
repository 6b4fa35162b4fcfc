import type { TailIndex } from '../../inequality/tail.js';
import type { CheckedTail } from '../../inequality/tail-settling.js';
import { counted, listed } from '../../input/text.js';
import { thinned } from '../reading/numbers.js';
import { formatNumber } from './format.js';

const MOST_COUNTS = 4;

export function describeIndex({ alpha, se, count }: TailIndex): string {
  if (alpha === null) return `The largest ${counted(count + 1, 'amount')} are all the same, so there is no tail index`;
  const error = `standard error ${formatNumber(se, false, 2)}`;
  return `The largest ${count === 1 ? 'amount gives' : `${counted(count, 'amount')} give`} a tail index of ${formatNumber(alpha)} (${error})`;
}

/** For where there is no room for a table of them all. */
export function describeOtherCounts({ alpha, count, byCount }: CheckedTail): string | false {
  const others = thinned(
    byCount.filter((other) => other.count !== count),
    MOST_COUNTS,
  ).map((other) => `${other.alpha === null ? 'none' : formatNumber(other.alpha)} from ${formatNumber(other.count)}`);
  return alpha !== null && others.length > 0 && `Other counts give ${listed(others)}`;
}

export function describeSettling({ alpha, settles, movedByTies }: CheckedTail): string | false {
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
