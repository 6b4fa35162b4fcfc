import { InputError } from '../../input/input-error.js';
import { scaleFor } from '../drawing/scales.js';
import { extent, roundStep } from '../reading/numbers.js';
import { formatExact, formatNumber } from '../wording/format.js';
import { digitsFor, gapBetween } from '../wording/precision.js';
import { type Bins, FILLED } from './bins.js';

export interface LogBins extends Bins {
  /** Plotly's settings for an axis that holds every bar whole. */
  scale: Record<string, unknown>;
}

/** In powers of ten, for values that are all the same. */
const LONE_STEP = 0.1;

/** About `most` bins that are equal on a log scale, with edges at the powers of ten. The values are above zero. */
export function logBinsFor(values: number[], marked: number[], most: number): LogBins {
  if (values.length === 0) throw new InputError('logX', 'logX needs a value above zero, and there is none.');
  if (marked.some((value) => value <= 0)) {
    throw new InputError('references', 'With logX, the x of each of references must be above zero.');
  }
  const [least, greatest] = extent(values);
  const span = gapBetween(least, greatest) && Math.log10(greatest) - Math.log10(least);
  const step = span > 0 ? roundStep(Math.max(span / most, 1e-12)) : LONE_STEP;
  // The slack keeps 1,000 out of the bin below, where the logarithm's last bit might put it.
  const binOf = (value: number): number => Math.floor((Math.log10(value) + 1e-14) / step);
  // A lone bar would fill the chart.
  const spare = Number(span === 0);
  const [first, last] = [binOf(least) - spare, binOf(greatest) + spare];
  const at = (bin: number): number => Math.min(Number.MAX_VALUE, Math.max(Number.MIN_VALUE, 10 ** (bin * step)));

  const edges = Array.from({ length: last - first + 2 }, (_, index) => at(first + index));
  const digits = digitsFor(edges, Math.max(3, 1 - Math.floor(Math.log10(step))));
  const written = edges.map((edge) => formatNumber(edge, false, digits));
  const bars = edges.slice(1).map((_, index) => ({
    x: at(first + index + (1 - FILLED) / 2),
    label: `${written[index]} to under ${written[index + 1]}`,
    isTail: false,
  }));
  // Plotly takes widths in amounts, even on a log axis. Bars start at x, since it centres tiny ones wrongly.
  const placing = { offset: 0, width: bars.map(({ x }, index) => at(first + index + (1 + FILLED) / 2) - x) };

  const ends = extent([...edges, ...marked]);
  const [low, high] = ends.map(Math.log10);
  const padding = (high - low) * 0.03;
  return {
    words:
      step < 1
        ? `${formatExact(Math.round(1 / step))} bins to each factor of 10`
        : `bins that each span a factor of ${formatNumber(10 ** Math.min(step, 308))}`,
    bars,
    placing,
    indexOf: (value) => binOf(value) - first,
    scale: { ...scaleFor(ends, true), range: [low - padding, high + padding] },
  };
}
