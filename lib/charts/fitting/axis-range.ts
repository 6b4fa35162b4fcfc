import { distinct, extent } from '../reading/numbers.js';
import type { Layout, Mark } from './fit-layout.js';

const PADDING = 0.04;

/** The ends of an axis, as set or else as its marks need. On a log axis they are exponents, as Plotly has them. */
export function rangeOf(key: 'x' | 'y', layout: Layout, data: Mark[]): [low: number, high: number] {
  const axis = layout[`${key}axis`];
  if (axis?.range) return axis.range;
  const isStacked = layout.barmode === 'stack' || layout.barmode === 'relative';
  const stacks = new Map<string, number>();
  const stack = (place: unknown, value: number): number => {
    const pile = `${place} ${value < 0}`;
    stacks.set(pile, (isStacked ? (stacks.get(pile) ?? 0) : 0) + value);
    return Number(stacks.get(pile));
  };
  const growsAlong = (trace: Mark): boolean => trace.type === 'bar' && (trace.orientation === 'h') === (key === 'x');
  const reached = data.flatMap((trace) => {
    const values = Array.from(trace[key] ?? []);
    const half = trace.type === 'bar' && !growsAlong(trace) ? (trace.width ?? leastGap(values)) / 2 : 0;
    const { array = [], arrayminus = array } = trace[`error_${key}`] ?? {};
    return values.flatMap((value, index) => {
      if (typeof value !== 'number') return [];
      const end = growsAlong(trace) ? stack(trace[key === 'x' ? 'y' : 'x']?.[index], value) : value;
      return [end - (arrayminus[index] ?? half), end + (array[index] ?? half)];
    });
  });
  const ruled = (layout.shapes ?? []).flatMap((shape) =>
    (shape[`${key}ref`] ?? key) === key ? [shape[`${key}0`] ?? null, shape[`${key}1`] ?? null] : [],
  );
  const hasBars = data.some(growsAlong);
  const places = [...reached, ...ruled, hasBars ? 0 : null].map((value) => placeOn(axis?.type, value ?? Number.NaN));
  const [low, high] = extent(places.filter(Number.isFinite));
  const padding = (high - low) * PADDING || 1;
  return [hasBars && low === 0 && axis?.type !== 'log' ? 0 : low - padding, high + padding];
}

export function placeOn(type: string | undefined, value: number): number {
  return type === 'log' ? Math.log10(value) : value;
}

function leastGap(values: unknown[]): number {
  const sorted = distinct(values.map(Number)).sort((a, b) => a - b);
  return sorted.length < 2 ? 1 : extent(sorted.slice(1).map((value, index) => value - sorted[index]))[0];
}
