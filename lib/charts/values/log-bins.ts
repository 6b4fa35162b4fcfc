import { InputError } from '../../input/input-error.js';
import { scaleFor } from '../drawing/scales.js';
import { distinct, extent, roundStep } from '../reading/numbers.js';
import { formatExact, formatNumber } from '../wording/format.js';
import { gapBetween } from '../wording/precision.js';
import { type Bins, FILLED } from './bins.js';

export interface LogBins extends Bins {
  /** Plotly's settings for an axis that holds every bar whole. */
  scale: Record<string, unknown>;
  /** Whether some bins hold one whole number and others more, which shows as a step in the bars. */
  isStepped: boolean;
}

/** In powers of ten, for values that are all the same. */
const LONE_STEP = 0.1;
/** Beyond this, neighbouring whole numbers differ by no more than the error of arithmetic. */
const MOST_WHOLE = 1e13;

/** About `most` bins that are equal on a log scale, or as nearly as whole numbers allow. The values are above zero. */
export function logBinsFor(values: number[], marked: number[], most: number): LogBins {
  if (values.length === 0) throw new InputError('logX', 'logX needs a value above zero, and there is none.');
  if (marked.some((value) => value <= 0)) {
    throw new InputError('references', 'With logX, the x of each of references must be above zero.');
  }
  const [least, greatest] = extent(values);
  const span = gapBetween(least, greatest) && Math.log10(greatest) - Math.log10(least);
  const step = span > 0 ? roundStep(Math.max(span / most, 1e-12)) : LONE_STEP;
  // Edges are rounded before they are used, so that a label is true of every value in its bin.
  const digits = Math.max(3, Math.ceil(2.5 - Math.log10(step)));
  const [from, to] = [least, greatest].map((value) => Math.floor(Math.log10(value) / step));
  const even = Array.from({ length: to - from + 6 }, (_, index) =>
    inRange(Number(inRange(10 ** ((from - 2 + index) * step)).toPrecision(digits))),
  );
  const isWhole = greatest < MOST_WHOLE && values.every(Number.isInteger);
  const all = isWhole ? wholeEdges(even) : distinct(even);
  // A lone bar would fill the chart.
  const spare = Number(span === 0);
  const edges = all.slice(Math.max(0, binOf(all, least) - spare), binOf(all, greatest) + spare + 2);

  const written = (edge: number): string =>
    edge < 1e-6 || edge >= 1e15 ? formatNumber(edge, false, digits) : formatExact(edge);
  const within = (bin: number, share: number): number => inRange(edges[bin] ** (1 - share) * edges[bin + 1] ** share);
  const bars = edges.slice(1).map((next, bin) => ({
    x: within(bin, (1 - FILLED) / 2),
    label: distinct([edges[bin], isWhole ? next - 1 : next].map(written)).join(isWhole ? ' to ' : ' to under '),
    isTail: false,
  }));
  // Plotly takes widths in amounts, even on a log axis. Bars start at x, since it centres tiny ones wrongly.
  const placing = { offset: 0, width: bars.map(({ x }, bin) => within(bin, (1 + FILLED) / 2) - x) };

  const ends = extent([...edges, ...marked]);
  const [low, high] = ends.map(Math.log10);
  const padding = (high - low) * 0.03;
  return {
    words:
      step < 1
        ? `${isWhole ? 'bins of whole numbers, up to ' : ''}${formatExact(Math.round(1 / step))}${isWhole ? '' : ' bins'} to each factor of 10`
        : `bins that each span a factor of ${formatNumber(10 ** Math.min(step, 308))}`,
    bars,
    placing,
    isStepped: isWhole && edges[1] - edges[0] === 1 && edges[bars.length] - edges[0] > bars.length,
    indexOf: (value) => binOf(edges, value),
    scale: { ...scaleFor(ends, true), range: [low - padding, high + padding] },
  };
}

function inRange(edge: number): number {
  return Math.min(Number.MAX_VALUE, Math.max(Number.MIN_VALUE, edge));
}

/** Every bin holds a whole number, and no fewer than the bin before: widths of 2, 1, 2 would draw false spikes. */
function wholeEdges(even: number[]): number[] {
  let [last, width] = [Math.ceil(even[0]), 1];
  const edges = [last];
  for (const edge of even) {
    if (edge <= last) continue;
    width = Math.max(width, Math.ceil(edge) - last);
    last += width;
    edges.push(last);
  }
  // One more, in case a spare bin is wanted.
  return [...edges, last + width];
}

function binOf(edges: number[], value: number): number {
  // The slack keeps 0.7 − 0.6 out of the bin below 0.1, where its last bit would put it.
  const nudged = value * (1 + 1e-14);
  let [low, high] = [0, edges.length - 2];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (edges[middle] <= nudged) low = middle;
    else high = middle - 1;
  }
  return low;
}
