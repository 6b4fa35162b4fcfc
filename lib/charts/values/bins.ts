import { distinct, extent, roundStep } from '../reading/numbers.js';
import { formatExact } from '../wording/format.js';
import { gapBetween, sizeOf } from '../wording/precision.js';

export interface Bins {
  /** Such as "bins of 5". */
  words: string;
  /** A tail is a bar at either end that holds everything beyond the others. */
  bars: { x: number; label: string; isTail: boolean }[];
  /** Plotly's settings for where a bar lies about its `x`. */
  placing: { width: number | number[]; offset?: number };
  indexOf(value: number): number;
}

/** The share of its bin that a bar covers. */
export const FILLED = 0.94;

/** About `most` bins with round edges, for all the sets. A value that is `marked` on the chart is never in a tail. */
export function binsFor(sets: number[][], marked: number[], most: number): Bins {
  const pooled = sets.flat();
  const [least, greatest] = extent(pooled);
  const bulk = extent([...sets.flatMap(bulkOf), ...marked.map((value) => Math.min(greatest, Math.max(least, value)))]);
  // A few far values would press all the rest into a few bars.
  const isPressed = gapBetween(...bulk) > 0 && greatest - least > 2 * (bulk[1] - bulk[0]);
  const [low, high] = isPressed ? bulk : [least, greatest];

  const isWhole = pooled.every(Number.isInteger);
  const size = sizeOf([low, high]);
  const count = Math.max(1, most - Number(least < low) - Number(greatest > high));
  const step = gapBetween(low, high) / count || (isWhole ? 1 : size * 1e-4);
  const width = Math.max(isWhole ? 1 : 0, roundStep(Math.max(step, size * 1e-13) || 1));
  // The slack keeps 0.3 out of the bin below, where 0.3 / 0.1 would put it.
  const slack = 1e-9 + (size / width) * 4 * Number.EPSILON;
  const binOf = (value: number): number => Math.floor(value / width + slack);
  // Plotly would draw a lone bar on an axis one unit long, however thin it is.
  const spare = Number(!isWhole && binOf(least) === binOf(greatest));
  const first = Math.max(binOf(least) - spare, binOf(low) - 1);
  const last = Math.min(binOf(greatest) + spare, binOf(high) + 1);

  const span = isWhole ? width - 1 : width;
  const bars = Array.from({ length: last - first + 1 }, (_, index) => {
    const [bin, edge] = [first + index, (first + index) * width];
    const [from, to] = [edge, edge + span].map(formatExact);
    const tail =
      (bin === last && binOf(greatest) > last && `${from} or more`) ||
      (bin === first && binOf(least) < first && (isWhole ? `${to} or less` : `under ${to}`));
    const label = tail || distinct([from, to]).join(isWhole ? ' to ' : ' to under ');
    return { x: edge + span / 2, label, isTail: tail !== false };
  });
  const indexOf = (value: number): number => Math.min(last, Math.max(first, binOf(value))) - first;
  return { words: `bins of ${formatExact(width)}`, bars, placing: { width: width * FILLED }, indexOf };
}

/** The ends of the values within Tukey's outer fences. No more than a twentieth is left out on either side. */
function bulkOf(values: number[]): number[] {
  const sorted = Float64Array.from(values).sort();
  const endsWithout = (share: number): number[] => {
    const count = Math.floor(share * sorted.length);
    return [sorted[count], sorted[sorted.length - 1 - count]];
  };
  const [lower, upper] = endsWithout(0.25);
  const reach = 3 * (upper - lower);
  return [...endsWithout(0.05), ...extent(values.filter((value) => value >= lower - reach && value <= upper + reach))];
}
