import type { Rows } from './distribution.js';
import { countAboveZero, hillOf, peopleInTop, type TailIndex, tailCount } from './tail.js';
import { countAtTop, withTiesSpread } from './tail-ties.js';

/** A tail index, with what becomes of it at other counts. */
export interface CheckedTail extends TailIndex {
  /** The index at twice `count`, at `count`, at half of it and so on, down to 10 or to a tie at the top. */
  byCount: TailIndex[];
  /** False if the index moves with the count by more than chance. Null if it does not, but from too few rows to tell. */
  settles: boolean | null;
  /** Present where the index would not settle but for the spreading of equal amounts. */
  movedByTies?: true;
  /** How many share the largest amount. Present where they leave some count with no index. */
  equalAtTop?: number;
}

/** Fewer say nothing about a tail. */
const LEAST_COUNT = 10;
/** The usual count, a tenth, is then the least. */
export const ROWS_FOR_A_TAIL = 10 * LEAST_COUNT;
/** More than the usual 2, since several counts are tried. A true Pareto tail passes it up to 1 time in 15. */
const STANDARD_ERRORS = 2.7;
/** Among millions, a gap can be beyond chance and still too slight to matter. */
const LEAST_GAP = Math.log(1.05);
/** With fewer in the widest count, a curved tail often passes for a straight one. docs/measures.md has the rates. */
const ROWS_TO_SETTLE = 2000;

/** Null where no count is given and the rows are too few for the usual one. */
export function checkedTail(rows: Rows, given?: number): CheckedTail | null {
  const positive = countAboveZero(rows);
  if (given === undefined && positive < ROWS_FOR_A_TAIL) return null;
  const count = tailCount(rows, given);
  const counts = new Set([Math.min(2 * count, positive - 1), count]);
  for (let fewer = count >> 1; fewer >= LEAST_COUNT; fewer >>= 1) counts.add(fewer);
  const byCount = [...counts].map((each) => hillOf(rows, each));
  // Rounding moves Hill's estimate by where in a run of equal amounts the count happens to end.
  const spread = withTiesSpread(rows);
  const verdict = settles(
    spread,
    [...counts].map((each) => hillOf(spread, each)),
  );
  return {
    ...hillOf(rows, count),
    byCount: byCount.filter((each) => each.alpha !== null || each.count === count),
    settles: verdict,
    ...(byCount.some(({ alpha }) => alpha === null) && { equalAtTop: countAtTop(rows) }),
    ...(verdict !== false && settles(rows, byCount) === false && { movedByTies: true }),
  };
}

function settles(rows: Rows, byCount: TailIndex[]): boolean | null {
  const [widest, ...others] = byCount.filter(({ count }) => count >= LEAST_COUNT);
  if (others.length === 0) return null;
  if (others.some((narrower) => disagree(rows, widest, narrower))) return false;
  return Math.round(1 / varianceOfLog(widest)) >= ROWS_TO_SETTLE ? true : null;
}

function disagree(rows: Rows, wide: TailIndex, narrow: TailIndex): boolean {
  // A top that ties is as far from Pareto's as can be.
  if (wide.alpha === null || narrow.alpha === null) return true;
  // The two share the narrow one's rows, so they err together. Without weights this is 1/narrow − 1/wide.
  const shared = peopleInTop(rows, narrow.count) / peopleInTop(rows, wide.count);
  const variance = varianceOfLog(wide) + varianceOfLog(narrow) * (1 - 2 * shared);
  const gap = Math.abs(Math.log(narrow.alpha / wide.alpha));
  return gap > LEAST_GAP && gap ** 2 > STANDARD_ERRORS ** 2 * variance;
}

/** One over the count, or over Kish's count with weights. */
function varianceOfLog({ alpha, se }: TailIndex): number {
  return (Number(se) / Number(alpha)) ** 2;
}
