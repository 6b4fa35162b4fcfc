import { isList } from '../../charts/reading/numbers.js';
import { type Seed, streamSeed } from '../../dice/seed.js';
import { Sum } from '../../inequality/sum.js';
import { badValue } from '../../input/validate.js';

const LONGEST = 10_000_000;

/**
 * The numbers from `first` to `last`, both included.
 *
 * @example range(0, 1, 0.25) // [0, 0.25, 0.5, 0.75, 1]
 */
export function range(first: number, last: number, step = 1): number[] {
  for (const [name, value] of Object.entries({ first, last, step })) {
    if (!Number.isFinite(value)) throw badValue(`range's ${name}`, 'a finite number', value);
  }
  if (step <= 0) throw badValue("range's step", 'above zero', step);
  // Binary fractions would otherwise lose the last number, and make 0.1 + 0.2 miss 0.3.
  const length = Math.max(0, Math.floor((last - first) / step + 1e-9) + 1);
  if (length > LONGEST) throw badValue("range's length", 'at most 10,000,000', length);
  const isWhole = Number.isInteger(first) && Number.isInteger(step);
  const decimals = Math.min(100, Math.max(0, 14 - Math.floor(Math.log10(Math.abs(first) + Math.abs(last) + step))));
  return Array.from({ length }, (_, index) => {
    const value = first + index * step;
    return isWhole ? value : Number(value.toFixed(decimals)) + 0;
  });
}

const EARLY_ROUNDS = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 18, 20, 25, 30, 40, 50, 70];

/**
 * Round numbers from 1 to `last` for `atRounds`, closer together early on, when most changes.
 *
 * @example roundsUpTo(15) // [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 15]
 */
export function roundsUpTo(last: number): number[] {
  if (!Number.isSafeInteger(last) || last < 1) throw badValue('The last round', 'a whole number from 1', last);
  const later = range(2, 15).flatMap((power) => [1, 2, 3, 5].map((digit) => digit * 10 ** power));
  return [...[...EARLY_ROUNDS, ...later].filter((round) => round < last), last];
}

/**
 * The seeds of a sweep's first games, to play them one by one.
 *
 * @example gameSeeds('demo', 100).map((seed) => play({ seed }, { events: true }))
 */
export function gameSeeds(seed: Seed, games: number): string[] {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) throw badValue('seed', 'a number or text', seed);
  if (!Number.isInteger(games) || games < 1 || games > LONGEST) {
    throw badValue('games', 'a whole number from 1 to 10,000,000', games);
  }
  return range(0, games - 1).map((game) => streamSeed(seed, game));
}

/**
 * The total of some numbers, or of what a function gives for each item.
 *
 * @example sum(play({ players: 3, startingCash: 10, salary: 0 }).players, (player) => player.wealth) // 30
 */
export function sum(values: ArrayLike<number>): number;
export function sum<Item>(items: ArrayLike<Item>, read: (item: Item, index: number) => number): number;
export function sum(items: ArrayLike<unknown>, read = (item: unknown, _index: number): unknown => item): number {
  const total = new Sum();
  itemsOf(items, 'sum').forEach((item, index) => {
    const value = read(item, index);
    if (!Number.isFinite(value)) throw badValue(`sum's value at index ${index}`, 'a finite number', value);
    total.add(value as number);
  });
  return total.value;
}

export function itemsOf<Item>(list: ArrayLike<Item>, helper: string): Item[] {
  if (!isList(list)) throw badValue(`${helper}'s list`, 'an array', list);
  return Array.from(list);
}
