import { type Rows, weightedSum } from '../inequality/distribution.js';
import { MEASURES, type MeasureName } from '../inequality/measure.js';
import { hillOf } from '../inequality/tail.js';
import { counted, withCommas } from '../input/text.js';

/** With 200, a lognormal Gini's interval still misses one time in eight. docs/measures.md has the figures. */
const ROWS_NEEDED = 500;
/** Clusters are what is drawn, so many rows do not make up for few of them. */
const CLUSTERS_NEEDED = 100;
/** Below this exponent a tail has no variance, which the bootstrap relies on. */
const HEAVY_TAIL = 2;

/** Why a bootstrap of these rows should not be trusted, if there is a reason. */
export function warningFor(
  measure: MeasureName,
  rows: Rows,
  undefinedShare: number,
  clusters?: number,
): string | undefined {
  const needed = MEASURES[measure].rowsNeeded ?? ROWS_NEEDED;
  if (!Number.isFinite(needed)) {
    return 'This measure moves with the number of people, so its interval says little about a larger population.';
  }
  const { values, weights } = rows;
  // Kish's count of equal rows that would be as informative.
  const worth = weights ? weightedSum(rows, () => 1) ** 2 / weights.reduce((sum, w) => sum + w * w, 0) : values.length;
  if (Math.round(worth) < needed) {
    const size = `${withCommas(Math.round(worth))}${Math.round(worth) < values.length ? ', once weighted,' : ''}`;
    return (
      `A sample of ${size} is too small to trust: it tends to miss the very rich, so its interval is too narrow and ` +
      `understates inequality. It takes about ${withCommas(needed)}.`
    );
  }
  if (clusters !== undefined && clusters < CLUSTERS_NEEDED) {
    return (
      `A sample of ${counted(clusters, 'cluster')} is too small to trust, however many rows it has: its interval ` +
      `tends to be too narrow. It takes at least ${CLUSTERS_NEEDED}.`
    );
  }
  if (undefinedShare > 0.025) {
    return `The measure was undefined in ${Math.round(100 * undefinedShare)}% of resamples, which the interval leaves out.`;
  }
  const count = Math.ceil(values.length / 20);
  if (values[values.length - 1 - count] <= 0) return undefined;
  if ((hillOf(rows, count).alpha ?? HEAVY_TAIL) < HEAVY_TAIL) {
    return 'The top tail is heavy, so a few fortunes decide the result, and the interval is too narrow to trust.';
  }
  return undefined;
}
