import type { Rows } from '../../inequality/distribution.js';
import { peopleInTop, type TailIndex } from '../../inequality/tail.js';

/** An amount, and the share of everyone who has that much or more. */
export type TailPoint = [amount: number, share: number];

/** Points nearer each other than this, in shares of the axes, add nothing that can be seen. */
const SMALLEST_STEP = 0.008;

/** One for each different amount above zero, from the richest down. */
export function pointsOf(rows: Rows): TailPoint[] {
  const { values, weights } = rows;
  const everyone = peopleInTop(rows, values.length);
  const points: TailPoint[] = [];
  let people = 0;
  for (let row = values.length - 1; row >= 0 && values[row] > 0; row--) {
    people += weights?.[row] ?? 1;
    if (values[row - 1] !== values[row]) points.push([values[row], Math.min(1, people / everyone)]);
  }
  return points;
}

/** Keeps both ends. On log axes the very richest stand far apart, so they all stay. */
export function withoutCrowding(points: TailPoint[]): TailPoint[] {
  const last = points.length - 1;
  const gap = (a: number, b: number, axis: number): number =>
    Math.abs(Math.log(points[a][axis]) - Math.log(points[b][axis]));
  const along = (a: number, b: number, axis: number): number => gap(a, b, axis) / gap(0, last, axis) || 0;
  let kept = 0;
  return points.filter((_, index) => {
    if (index > 0 && index < last && along(kept, index, 0) + along(kept, index, 1) < SMALLEST_STEP) return false;
    kept = index;
    return true;
  });
}

/** The largest amount outside the tail, from which Hill's estimate measures. */
export function footOf({ values }: Rows, count: number): number {
  return values[values.length - count - 1];
}

/** The ends of the Pareto law that was fitted. It stops at the richest, or where it leaves the points behind. */
export function fittedLine(rows: Rows, { alpha, count }: TailIndex, [richest, least]: TailPoint): TailPoint[] {
  if (alpha === null) return [];
  const foot = footOf(rows, count);
  const share = peopleInTop(rows, count) / peopleInTop(rows, rows.values.length);
  const reach = Math.min(Math.log(richest) - Math.log(foot), Math.log(share / (Math.min(least, share) / 2)) / alpha);
  return [
    [foot, share],
    [Math.exp(Math.log(foot) + reach), share * Math.exp(-alpha * reach)],
  ];
}
