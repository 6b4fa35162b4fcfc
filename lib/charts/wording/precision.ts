import { distinct, extent } from '../reading/numbers.js';

type Values = readonly (number | null)[];

/** Arithmetic errs by less than this share of the numbers that went into it. */
const DUST = 1e-13;
/** Growth can put real dollars beside a fortune that dwarfs them, so no value this large is taken for an error. */
const LEAST_SURE = 1e-9;

/** Zero for what is only the error of arithmetic on numbers of that `size`, as in 0.1 + 0.2 − 0.3. */
export function withoutDust(value: number, size: number): number {
  const magnitude = Math.abs(value);
  const isDust = magnitude < Math.min(size * DUST, LEAST_SURE) && (magnitude <= Number.EPSILON || !isShort(value));
  return isDust ? 0 : value;
}

/** Whether it has few enough digits to have been typed. An error of arithmetic has all sixteen. */
export function isShort(value: number): boolean {
  return Number(value.toPrecision(10)) === value;
}

/** Zero where the two differ only by the error of arithmetic. */
export function gapBetween(one: number, other: number): number {
  const gap = Math.abs(one - other);
  return gap > Math.abs(one) * DUST ? gap : 0;
}

export function sizeOf(values: Values): number {
  const [least, greatest] = extent(values);
  return Math.max(0, -least, greatest);
}

/** How many digits come before the first of the values' range: 6 for 100,000.1 and 100,000.4. */
export function sharedDigits(values: Values): number {
  const [range, size] = [gapBetween(...extent(values)), sizeOf(values)];
  return range > 0 ? Math.floor(Math.log10(size)) - Math.floor(Math.log10(range)) : 0;
}

/** The significant digits to write values with: the usual ones, or more where those would make them all look alike. */
export function digitsFor(values: Values, usual = 3): number {
  const most = sharedDigits(values) + 2;
  if (most <= 3) return usual;
  const countAt = (digits: number): number => distinct(values.map((value) => value?.toPrecision(digits))).length;
  const all = countAt(15);
  let digits = usual;
  while (digits < most && countAt(digits) < all) digits++;
  return digits;
}

/** Drops digits that no screen could show, even with one of these sets filling it. That keeps a figure's JSON small. */
export function rounderFor(...sets: Values[]): (value: number) => number {
  const digits = Math.max(6, ...sets.map((values) => sharedDigits(values) + 4));
  return (value) => (Math.abs(value) >= 10 ** (digits - 1) ? Math.round(value) : Number(value.toPrecision(digits)) + 0);
}

/** For a number whose scale starts at zero, such as a share or a length. */
export const compact = rounderFor();
