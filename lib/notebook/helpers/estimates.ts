import { isRecord } from '../../charts/reading/numbers.js';
import { pointOfCell } from '../../charts/reading/quantity.js';
import { badValue, oneOf } from '../../input/validate.js';
import type { Ending } from '../../models/endings.js';
import type { Share, Summary } from '../../statistics/estimate.js';
import { shareOf as wilsonShare } from '../../statistics/intervals.js';
import { estimateOf, quantilesOf, Sampler } from '../../statistics/sample.js';
import type { AnyCell, Cell } from '../../sweep/result.js';
import { itemsOf } from './lists.js';

/**
 * The mean of independent values with its 95% interval, and their quantiles, as a sweep gives them. Null is skipped.
 *
 * @example estimate([1, 2, 3, 4]).mean // 2.5
 * @example estimate(gameSeeds('demo', 100), (seed) => play({ seed }).rounds)
 */
export function estimate(values: ArrayLike<number | null>): Summary;
export function estimate<Item>(items: ArrayLike<Item>, read: (item: Item, index: number) => number | null): Summary;
export function estimate(items: ArrayLike<unknown>, read = (item: unknown, _index: number): unknown => item): Summary {
  const values = itemsOf(items, 'estimate').flatMap((item, index) => {
    const value = read(item, index);
    if (value !== null && !Number.isFinite(value)) {
      throw badValue(`estimate's value at index ${index}`, 'a finite number, or null to skip it', value);
    }
    return value === null ? [] : [value as number];
  });
  const sampler = new Sampler('mean');
  for (const value of values) sampler.add(value);
  const sample = sampler.sample();
  const sorted = Float64Array.from(values).sort();
  return { ...estimateOf(sample), quantiles: quantilesOf(sample, (rank) => sorted[rank - 1]) };
}

/**
 * The share of independent items that pass a test, or of a cell's games with one ending, with Wilson's 95% interval.
 * `'ended'` is every ending but the round limit. An empty list has no share, and gives null.
 *
 * @example shareOf([3, 8, 9, 12], (roll) => roll > 7)?.share // 0.75
 * @example shareOf((await sweep()).cells[0], 'bankruptcy')
 */
export function shareOf(cell: AnyCell, ending: Ending | 'ended' | (string & {})): Share;
export function shareOf<Item>(items: ArrayLike<Item>, test: (item: Item, index: number) => boolean): Share | null;
export function shareOf(data: unknown, test: string | ((item: unknown, index: number) => boolean)): Share | null {
  if (isRecord(data) && isRecord(data.endedBy)) return shareOfEnding(data as unknown as Cell, test);
  const items = itemsOf(data as ArrayLike<unknown>, 'shareOf');
  if (typeof test !== 'function') throw badValue("shareOf's test", 'a function that gives true or false', test);
  const passed = items.filter((item, index) => {
    const verdict = test(item, index);
    // A misspelt key gives undefined, which would pass for a share of 0.
    if (typeof verdict !== 'boolean') throw badValue(`shareOf's test at index ${index}`, 'true or false', verdict);
    return verdict;
  });
  return items.length === 0 ? null : wilsonShare(passed.length, items.length);
}

function shareOfEnding(cell: Cell, ending: unknown): Share {
  const endings = [...Object.keys(cell.endedBy), 'ended'];
  if (!endings.includes(ending as string)) throw badValue('ending', oneOf(endings), ending);
  const { y, interval } = pointOfCell(cell, ending as string);
  return { share: y, ci95: interval } as Share;
}
