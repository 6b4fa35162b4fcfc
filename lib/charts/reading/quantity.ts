import { InputError } from '../../input/input-error.js';
import { badValue, oneOf } from '../../input/validate.js';
import type { Ending } from '../../models/endings.js';
import { BUILT_IN, endingWords } from '../../models/lookup.js';
import type { Summary } from '../../statistics/estimate.js';
import { shareOf } from '../../statistics/intervals.js';
import type { AnyCell, StatName } from '../../sweep/result.js';
import { formatExact } from '../wording/format.js';
import { isBuiltInStat, isShare, STAT_LABELS, statLabel } from '../wording/names.js';
import { notComputed } from './cells.js';
import { dusted, type Point } from './estimate.js';
import { distinct } from './numbers.js';
import { pointOfSummary, type SpreadOptions } from './spread.js';

/** A measure, a statistic of your own, or the share of games with one ending. `'ended'` is all but the round limit. */
export type Quantity = StatName | Ending | 'ended' | (string & {});

/** A quantity, as some cells hold it. */
export interface Reading {
  name: string;
  label: string;
  /** False for a share of games. */
  isStat: boolean;
  percent: boolean;
  pointIn(cell: AnyCell, spread?: SpreadOptions): Point;
}

const SEAT_FIGURES = ['winShare', 'outrightWinShare', 'wealthShare'];

export function readingOf(cells: AnyCell[], name: Quantity): Reading {
  const endings = ['ended', ...cells.flatMap(({ endedBy }) => Object.keys(endedBy))];
  if (statsIn(cells).includes(name) || (isBuiltInStat(name) && !endings.includes(name))) {
    const pointIn = (cell: AnyCell, spread = {}): Point => pointOfSummary(summaryOf(cell.stats, name), spread);
    return { name, label: statLabel(name), isStat: true, percent: isShare(name), pointIn };
  }
  if (SEAT_FIGURES.includes(name)) throw new InputError('measure', `'${name}' is by seat, so use seatChart.`);
  if (!endings.includes(name)) {
    throw badValue('measure', oneOf(distinct([...statsIn(cells), ...Object.keys(STAT_LABELS), ...endings])), name);
  }
  const label = name === 'ended' ? 'Games that end' : endingWords(name).share;
  return { name, label, isStat: false, percent: true, pointIn: (cell, spread = {}) => shareIn(cell, name, spread) };
}

export function pointOfCell(cell: AnyCell, name: Quantity): Point {
  return readingOf([cell], name).pointIn(cell);
}

/** A cell's paired difference from the baseline. Its error of arithmetic is that of the two figures subtracted. */
export function differenceIn({ stats, difference }: AnyCell, name: string, spread: SpreadOptions = {}): Point {
  return dusted(pointOfSummary(summaryOf(difference ?? {}, name), spread), Math.abs(summaryOf(stats, name).mean ?? 0));
}

export function statsIn(cells: AnyCell[]): string[] {
  return distinct(cells.flatMap(({ stats }) => Object.keys(stats)));
}

/** `ownKey` is where a sweep takes such a statistic of the user's. */
export function summaryOf(stats: Partial<Record<string, Summary>>, name: string, ownKey = 'statistics'): Summary {
  const summary = stats[name];
  if (summary) return summary;
  throw isBuiltInStat(name) ? notComputed('measures', `['${name}']`) : notComputed(ownKey, `{ ${name}: … }`);
}

function shareIn({ games, endedBy, endedByCi95 }: AnyCell, ending: string, { band, average }: SpreadOptions): Point {
  if (band === 'games' || average === 'median') {
    const option = band === 'games' ? 'band' : 'average';
    throw new InputError(option, `'${ending}' is a share of all games, so it takes no ${option}.`);
  }
  // A cell lists only its own game's endings.
  if (ending !== 'ended') return { y: endedBy[ending] ?? 0, interval: endedByCi95[ending] ?? shareOf(0, games).ci95 };
  const [low, high] = endedByCi95['round-limit'];
  return { y: 1 - endedBy['round-limit'], interval: [1 - high, 1 - low] };
}

/** What a reader must know before trusting these quantities: games cut short, and games left out. */
export function caveatsOf(cells: AnyCell[], readings: Reading[]): (string | false)[] {
  const limits = new Set(cells.map(({ spec }) => spec.maxRounds));
  const limit = limits.size === 1 ? `the limit of ${formatExact(cells[0].spec.maxRounds)} rounds` : 'the round limit';
  const isCut = cells.some(({ endedBy }) => endedBy['round-limit'] > 0);
  const stats = readings.filter(({ isStat }) => isStat).map(({ name }) => name);
  const hasEndings = stats.length < readings.length;
  return [
    hasEndings && `Play stops at ${limit}`,
    hasEndings && describeEndless(cells),
    isCut && stats.includes('rounds') && `Games cut short at ${limit} count as that long`,
    cells.some((cell) => stats.some((stat) => summaryOf(cell.stats, stat).n < cell.games)) && UNDEFINED_NOTE,
  ];
}

export const UNDEFINED_NOTE = 'Games where the measure is undefined are left out';

/** Explains a flat line or a single bar. */
export function describeEndless(cells: AnyCell[]): string | false {
  const endless = BUILT_IN.find(
    ({ name, endings }) => Object.keys(endings).length === 1 && cells.some(({ spec }) => spec.game === name),
  );
  return endless !== undefined && `The ${endless.name} game has no ending but its round limit`;
}
