import { InputError } from '../../input/input-error.js';
import { badValue, nameField, oneOf } from '../../input/validate.js';
import type { Ending } from '../../models/endings.js';
import { ENDING_WORDS } from '../../models/lookup.js';
import type { Summary } from '../../statistics/estimate.js';
import type { Cell, StatName, Stats } from '../../sweep/result.js';
import type { Point } from '../drawing/marks.js';
import { formatExact } from '../wording/format.js';
import { isShare, STAT_LABELS } from '../wording/names.js';
import { notComputed } from './cells.js';
import { extent } from './numbers.js';

/** A statistic, or the share of games with one ending. `'ended'` is every ending but the round limit. */
export type Quantity = StatName | Ending | 'ended' | (string & {});

export interface SpreadOptions {
  /** `'mean'`, the default, is the 95% interval of the mean. `'games'` holds the middle 95% of single games. */
  band?: 'mean' | 'games';
  /** The default is `'mean'`. A median's band is always `'games'`. */
  average?: 'mean' | 'median';
}

export const BAND_FIELD = nameField(['mean', 'games']);
export const AVERAGE_FIELD = nameField(['mean', 'median']);
export const SPREAD_FIELDS = { band: BAND_FIELD, average: AVERAGE_FIELD };

const SHARE_LABELS = {
  ended: 'Games that end',
  ...Object.fromEntries([...ENDING_WORDS].map(([ending, { share }]) => [ending, share])),
};

export function isStat(quantity: string): quantity is StatName {
  return Object.hasOwn(STAT_LABELS, quantity);
}

export function checkStat(name: string, allowed: string[] = Object.keys(STAT_LABELS)): StatName {
  if (!allowed.includes(name)) throw badValue('measure', oneOf(allowed), name);
  return name as StatName;
}

export function quantityLabel(quantity: Quantity): string {
  const labels: Record<string, string> = { ...STAT_LABELS, ...SHARE_LABELS };
  return labels[checkStat(quantity, Object.keys(labels))];
}

export function isPercent(quantity: Quantity): boolean {
  return !isStat(quantity) || isShare(quantity);
}

export function summaryOf(stats: Partial<Stats>, name: StatName): Summary {
  const summary = stats[name];
  if (!summary) throw notComputed('measures', `['${name}']`);
  return summary;
}

export function pointOfSummary({ mean, ci95, quantiles }: Summary, { band, average }: SpreadOptions): Point {
  if (average === 'median' && band === 'mean') throw new InputError('band', "A median's band must be 'games'.");
  if (average !== 'median' && band !== 'games') return { y: mean, interval: ci95 };
  return {
    y: average === 'median' ? (quantiles?.p50 ?? null) : mean,
    interval: quantiles && [quantiles.p2_5, quantiles.p97_5],
  };
}

export function pointOfCell(cell: Cell, quantity: Quantity, spread: SpreadOptions = {}): Point {
  if (isStat(quantity)) return pointOfSummary(summaryOf(cell.stats, quantity), spread);
  if (spread.band === 'games' || spread.average === 'median') {
    const option = spread.band === 'games' ? 'band' : 'average';
    throw new InputError(option, `'${quantity}' is a share of all games, so it takes no ${option}.`);
  }
  if (quantity !== 'ended')
    return { y: cell.endedBy[quantity as Ending], interval: cell.endedByCi95[quantity as Ending] };
  const [low, high] = cell.endedByCi95['round-limit'];
  return { y: 1 - cell.endedBy['round-limit'], interval: [1 - high, 1 - low] };
}

export const WILSON_NOTE = 'Shares, with 95% Wilson intervals';

export function describeSpread({ band, average }: SpreadOptions): string {
  if (average === 'median') return 'Medians, with the middle 95% of games';
  return band === 'games' ? 'Means, with the middle 95% of games' : 'Means, with 95% intervals of the mean';
}

/** What a reader must know before trusting these quantities: games cut short, and games left out. */
export function caveatsOf(cells: Cell[], quantities: Quantity[]): (string | false)[] {
  const limits = new Set(cells.map(({ spec }) => spec.maxRounds));
  const limit = limits.size === 1 ? `the limit of ${formatExact(cells[0].spec.maxRounds)} rounds` : 'the round limit';
  const isCut = cells.some(({ endedBy }) => endedBy['round-limit'] > 0);
  const stats = quantities.filter(isStat);
  return [
    quantities.some((quantity) => quantity === 'ended' || ENDING_WORDS.has(quantity)) && `Play stops at ${limit}`,
    isCut && quantities.includes('rounds') && `Games cut short at ${limit} count as that long`,
    cells.some((cell) => stats.some((stat) => summaryOf(cell.stats, stat).n < cell.games)) && UNDEFINED_NOTE,
  ];
}

export const UNDEFINED_NOTE = 'Games where the measure is undefined are left out';

/** For a chart with no room to draw its intervals. */
export function describeWidest(points: Point[], percent: boolean): string | false {
  const reaches = points.flatMap(({ y, interval }) =>
    y === null ? [] : (interval ?? []).map((end) => Math.abs(end - y)),
  );
  if (reaches.length === 0) return false;
  const reach = extent(reaches)[1] * (percent ? 100 : 1);
  // Rounded up, so that the claim holds.
  const unit = 10 ** (Math.floor(Math.log10(reach || 1)) - 1);
  return `Every 95% interval is within ±${formatExact(Math.ceil(reach / unit) * unit)}${percent ? ' percentage points' : ''}`;
}
