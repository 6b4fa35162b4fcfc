import type { Interval } from '../../statistics/estimate.js';
import { digitsFor, gapBetween, sizeOf, withoutDust } from './precision.js';

const UNDEFINED = 'undefined';
/** Anything smaller is written with an exponent. */
const TINY = 1e-6;

/** A number for reading: three significant digits, and every whole digit. */
export function formatNumber(value: number | null, percent = false, digits = 3): string {
  if (value === null) return UNDEFINED;
  const shown = percent ? value * 100 : value;
  const size = Math.abs(shown);
  if (size !== 0 && (size < TINY || size >= 1e15)) {
    return withMinus(shown.toExponential(Math.max(2, digits - 1))) + (percent ? '%' : '');
  }
  // A share just short of all is not all.
  const isNearlyAll = percent && shown < 100 && fixed(shown, decimalsFor(size, digits)).startsWith('100');
  if (isNearlyAll) return fixed(shown, decimalsFor(100 - shown, 1), percent);
  return fixed(shown, Number.isInteger(Number(shown.toPrecision(12))) ? 0 : decimalsFor(size, digits), percent);
}

/** An option's value or a count, with every digit that it was given. */
export function formatExact(value: number): string {
  if (value !== 0 && Math.abs(value) < 1e-9) return withMinus(String(Number(value.toPrecision(15))));
  return withMinus(formatWith({ maximumSignificantDigits: 15 }, value));
}

/** A user's own number may be a year, which takes no comma. */
export function mayBeYear(value: unknown): boolean {
  return Number.isInteger(value) && Math.abs(Number(value)) >= 1000 && Math.abs(Number(value)) < 10_000;
}

/** A number from a user's own rows, with every digit that it was given. */
export function formatTyped(value: number): string {
  return mayBeYear(value) ? withMinus(String(value)) : formatExact(value);
}

/** "0.466 (0.465 to 0.467)", with the digits that it takes to tell the ends apart. `digits` is for an exact value. */
export function formatEstimate(value: number | null, interval: Interval | null, percent = false, digits = 3): string {
  if (value === null || interval === null) return formatNumber(value, percent, digits);
  const [middle, low, high] = [value, ...interval].map((number) => (percent ? number * 100 : number));
  const size = sizeOf([low, high]);
  // With nothing to compare it to, so slight an interval round zero is taken for the error of arithmetic.
  if (low <= 0 && high >= 0 && withoutDust(size, 100) === 0)
    return bracketed([0, 0, 0].map((zero) => fixed(zero, 0, percent)));
  if (size < TINY) return bracketed([value, ...interval].map((end) => formatNumber(end, percent, digitsFor(interval))));
  const width = gapBetween(low, high);
  const shortOfAll = percent ? decimalsFor(middle < 100 ? gapBetween(100, middle) : 0, 1) : 0;
  // Near zero, three significant digits would say more than the interval knows.
  const known = width > 0 ? Math.min(decimalsFor(size, 3), decimalsFor(width, 2)) : decimalsFor(size, digits);
  const decimals = Math.max(known, decimalsFor(width, 1), shortOfAll);
  return bracketed([middle, low, high].map((number) => fixed(number, decimals, percent)));
}

function bracketed([middle, low, high]: string[]): string {
  return `${middle} (${low} to ${high})`;
}

function decimalsFor(size: number, digits: number): number {
  return size > 0 && Number.isFinite(size) ? Math.min(12, Math.max(0, digits - 1 - Math.floor(Math.log10(size)))) : 0;
}

function fixed(value: number, decimals: number, percent = false): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const text = formatWith(digits, Number(value.toFixed(decimals)) === 0 ? 0 : value);
  return withMinus(text) + (percent ? '%' : '');
}

const formats = new Map<string, Intl.NumberFormat>();

/** Making a format takes far longer than using one. */
function formatWith(options: Intl.NumberFormatOptions, value: number): string {
  const key = JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.NumberFormat('en-US', options);
  formats.set(key, format);
  return format.format(value);
}

function withMinus(text: string): string {
  return text.replace(/^-/, '−');
}

export function sentences(parts: (string | false | undefined)[]): string {
  return parts.flatMap((part) => (part ? [/[.?!]$/.test(part) ? part : `${part}.`] : [])).join(' ');
}
