import { type Cells, cellsOf, checkOption, keyOf, optionOf, variedOptions } from '../../charts/reading/cells.js';
import { type Point, pointOf, type Value } from '../../charts/reading/estimate.js';
import { pointOfCell, type Quantity } from '../../charts/reading/quantity.js';
import { badValue } from '../../input/validate.js';
import { itemsOf } from './lists.js';

/**
 * Whether one number or estimate is clearly above another: by more than `margin`, and beyond both 95% intervals.
 *
 * @example exceeds(estimate([7, 8, 9]), estimate([1, 2, 3])) // true
 * @example exceeds(0.5, 0.45, 0.1) // false
 */
export function exceeds(higher: Value, lower: Value, margin = 0): boolean {
  if (!Number.isFinite(margin)) throw badValue('margin', 'a finite number', margin);
  return isAbove(pointOf(higher, "exceeds's first value"), pointOf(lower, "exceeds's second value"), margin);
}

/**
 * Whether the last value exceeds the first, and none exceeds a later one. In a sweep, whether a measure rises so with
 * an option, for some setting of the other options, and falls back for none.
 *
 * @example rises([1, 2, 2, 5]) // true
 * @example rises(await sweep({ vary: { players: [4, 15, 50] } }), 'maxOverMean', 'players')
 */
export function rises(values: ArrayLike<Value>): boolean;
export function rises(data: Cells, measure: Quantity, option: string): boolean;
export function rises(data: ArrayLike<Value> | Cells, measure?: Quantity, option?: string): boolean {
  return climb(linesOf('rises', data, measure, option));
}

/**
 * As `rises`, downwards.
 *
 * @example falls([5, 2, 3, 1]) // false
 */
export function falls(values: ArrayLike<Value>): boolean;
export function falls(data: Cells, measure: Quantity, option: string): boolean;
export function falls(data: ArrayLike<Value> | Cells, measure?: Quantity, option?: string): boolean {
  return climb(linesOf('falls', data, measure, option).map((line) => line.toReversed()));
}

function linesOf(helper: string, data: unknown, measure?: Quantity, option?: string): Point[][] {
  if (measure === undefined) {
    const values = itemsOf(data as ArrayLike<Value>, helper);
    return [values.map((value, index) => pointOf(value, `${helper}'s value at index ${index}`))];
  }
  const cells = cellsOf(data as Cells);
  const along = checkOption(cells, 'option', option as string);
  const placeOf = (cell: (typeof cells)[number]): number => {
    const place = optionOf(cell, along);
    if (typeof place !== 'number') throw badValue('option', 'one whose values are numbers', along);
    return place;
  };
  const others = variedOptions(cells, [along]);
  const lines = new Map<string, Point[]>();
  for (const cell of cells.toSorted((a, b) => placeOf(a) - placeOf(b))) {
    const key = keyOf(cell, others);
    lines.set(key, [...(lines.get(key) ?? []), pointOfCell(cell, measure)]);
  }
  return [...lines.values()];
}

function climb(lines: Point[][]): boolean {
  const known = lines.map((line) => line.filter(({ y }) => y !== null));
  return known.some((line) => line.length > 1 && isAbove(line[line.length - 1], line[0])) && !known.some(fallsBack);
}

function fallsBack(line: Point[]): boolean {
  let floor = Number.NEGATIVE_INFINITY;
  return line.some((point) => {
    const [low, high] = endsOf(point);
    floor = Math.max(floor, low);
    return high < floor;
  });
}

function isAbove(higher: Point, lower: Point, margin = 0): boolean {
  return endsOf(higher)[0] > endsOf(lower)[1] + margin;
}

/** A missing value could be anything. */
function endsOf({ y, interval }: Point): readonly [number, number] {
  if (y === null || interval === null) return [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
  return interval ?? [y, y];
}
