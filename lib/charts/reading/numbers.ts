import { badValue } from '../../input/validate.js';

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !isList(value);
}

/** Checks a list of finite numbers, in which null stands for an undefined value. */
export function numbersOf(list: unknown, name: string): (number | null)[] {
  if (!isList(list) || list.length === 0) throw badValue(name, 'a list of numbers', list);
  return Array.from(list, (value, index) => {
    if (value === null || Number.isFinite(value)) return value as number | null;
    throw badValue(`${name}[${index}]`, 'a finite number or null', value);
  });
}

export function extent(values: readonly (number | null)[]): [least: number, greatest: number] {
  let [least, greatest] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const value of values) {
    if (value === null) continue;
    least = Math.min(least, value);
    greatest = Math.max(greatest, value);
  }
  return [least, greatest];
}

export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function distinct<T>(items: readonly T[]): T[] {
  return [...new Set(items)];
}

/** At most `most` items, evenly spaced, with the first and the last. */
export function thinned<T>(items: readonly T[], most: number): T[] {
  if (items.length <= most) return [...items];
  return Array.from({ length: most }, (_, index) => items[Math.round((index * (items.length - 1)) / (most - 1))]);
}

/** The least of 1, 2, 5, 10, 20 and so on (or 0.5, 0.2 and so on) that is at least `step`. */
export function roundStep(step: number): number {
  const power = Math.floor(Math.log10(step));
  return [1, 2, 5].map((digit) => Number(`${digit}e${power}`)).find((size) => size >= step) ?? Number(`1e${power + 1}`);
}

/** At most `most` rounds from 1 to `last`, closer together early on, when most changes. */
export function logSpacedRounds(last: number, most: number): number[] {
  if (last <= most) return Array.from({ length: last }, (_, index) => index + 1);
  return distinct(Array.from({ length: most }, (_, index) => Math.round(last ** (index / (most - 1)))));
}
