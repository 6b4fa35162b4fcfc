import type { Interval } from '../../statistics/estimate.js';

const UNDEFINED = 'undefined';

/** A number for reading: three significant digits, and every whole digit. */
export function formatNumber(value: number | null, percent = false, digits = 3): string {
  if (value === null) return UNDEFINED;
  const shown = percent ? value * 100 : value;
  const size = Math.abs(shown);
  if (size !== 0 && (size < 1e-6 || size >= 1e15)) return withMinus(shown.toExponential(2)) + (percent ? '%' : '');
  // A share just short of all is not all.
  const isNearlyAll = percent && shown < 100 && fixed(shown, decimalsFor(size, digits)).startsWith('100');
  if (isNearlyAll) return fixed(shown, decimalsFor(100 - shown, 1), percent);
  return fixed(shown, Number.isInteger(Number(shown.toPrecision(12))) ? 0 : decimalsFor(size, digits), percent);
}

/** An option's value or a count, with every digit that it was given. */
export function formatExact(value: number): string {
  return withMinus(value.toLocaleString('en-US', { maximumSignificantDigits: 15 }));
}

/** A user's own number may be a year, which takes no comma. */
export function mayBeYear(value: unknown): boolean {
  return Number.isInteger(value) && Math.abs(Number(value)) >= 1000 && Math.abs(Number(value)) < 10_000;
}

/** A number from a user's own rows, with every digit that it was given. */
export function formatTyped(value: number): string {
  return mayBeYear(value) ? withMinus(String(value)) : formatExact(value);
}

/** "0.466 (0.465 to 0.467)", with the digits that it takes to tell the ends apart. */
export function formatEstimate(value: number | null, interval: Interval | null, percent = false): string {
  if (value === null || interval === null) return formatNumber(value, percent);
  const [middle, low, high] = [value, ...interval].map((number) => (percent ? number * 100 : number));
  const size = Math.max(Math.abs(low), Math.abs(high));
  const shortOfAll = percent ? decimalsFor(100 - middle, 1) : 0;
  // Near zero, three significant digits would say more than the interval knows.
  const known = high > low ? decimalsFor(high - low, 2) : Number.POSITIVE_INFINITY;
  const decimals = Math.min(6, Math.max(Math.min(decimalsFor(size, 3), known), decimalsFor(high - low, 1), shortOfAll));
  return `${fixed(middle, decimals, percent)} (${fixed(low, decimals, percent)} to ${fixed(high, decimals, percent)})`;
}

function decimalsFor(size: number, digits: number): number {
  return size > 0 && Number.isFinite(size) ? Math.min(12, Math.max(0, digits - 1 - Math.floor(Math.log10(size)))) : 0;
}

function fixed(value: number, decimals: number, percent = false): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const text = (Number(value.toFixed(decimals)) === 0 ? 0 : value).toLocaleString('en-US', digits);
  return withMinus(text) + (percent ? '%' : '');
}

function withMinus(text: string): string {
  return text.replace(/^-/, '−');
}

/** "1 game", "2,000 games". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatExact(count)} ${count === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Drops digits that no screen could show, which keeps a figure's JSON small. */
export function compact(value: number): number {
  return Math.abs(value) >= 1e5 ? Math.round(value) : Number(value.toPrecision(6)) + 0;
}

export function sentences(parts: (string | false | undefined)[]): string {
  return parts.flatMap((part) => (part ? [/[.?!]$/.test(part) ? part : `${part}.`] : [])).join(' ');
}
