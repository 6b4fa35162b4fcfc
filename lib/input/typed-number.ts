import { isShare, type NumberKind } from './shape.js';

const LONGEST_NUMBER = 99;
const PLAIN = /^-?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

/** One way in which people write numbers, and programs do not. */
interface Habit {
  pattern: RegExp;
  plain(text: string): string;
  /** Why flags and queries do not take it. */
  cause: string;
}

/** The likelier first, for text such as 1,500 that fits two. */
const HABITS: Habit[] = [
  {
    pattern: /^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/,
    plain: (text) => text.replaceAll(',', ''),
    cause: 'A comma does not separate thousands here',
  },
  {
    pattern: /^-?[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/,
    plain: (text) => text.replaceAll('.', '').replace(',', '.'),
    cause: 'A point starts the decimals here, and does not separate thousands',
  },
  {
    pattern: /^-?[1-9]\d{0,2}([\s_'’]\d{3})+([.,]\d+)?$/,
    plain: (text) => text.replace(/[\s_'’]/g, '').replace(',', '.'),
    cause: 'Nothing separates thousands here',
  },
  { pattern: /^-?\d*,\d+$/, plain: (text) => text.replace(',', '.'), cause: 'Decimals take a point here, not a comma' },
  {
    pattern: /^-?(\d+|\d*[.,]\d+)\s?%$/,
    // Dividing by 100 would leave residue: 1.1% is not 1.1 / 100.
    plain: (text) => `${text.replace(',', '.').replace(/\s?%/, '')}e-2`,
    cause: 'A share takes no percent sign here',
  },
];
const [, POINTED_THOUSANDS, , , PERCENT] = HABITS;
const DOLLARS = /^\$\s?|\s?\$$/;

/** What was probably meant by text that is not a plain number. */
export interface Guess {
  value: number;
  cause: string;
}

/** The number, if `text` is one as a program writes it. */
export function plainNumber(text: string): number | undefined {
  return text.length <= LONGEST_NUMBER && PLAIN.test(text) ? Number(text) : undefined;
}

/** Whether `text` is a plain number that is a thousand times larger in much of the world, as 1.500 is. */
export function hasTwoMeanings(text: string, kind: NumberKind): boolean {
  return !isShare(kind) && PLAIN.test(text) && POINTED_THOUSANDS.pattern.test(text);
}

/** A number as text with one meaning: 1.125 gets a further 0. */
export function unmistakable(number: number): string {
  return POINTED_THOUSANDS.pattern.test(String(number)) ? `${number}0` : String(number);
}

/** @example guessNumber('0,5', kind) // { value: 0.5, cause: 'Decimals take a point here, not a comma' } */
export function guessNumber(text: string, kind: NumberKind): Guess | undefined {
  if (text.length > LONGEST_NUMBER) return undefined;
  if (kind.money && DOLLARS.test(text)) {
    const bare = text.replace(DOLLARS, '');
    const value = guessNumber(bare, kind)?.value ?? plainNumber(bare);
    return value === undefined ? undefined : { value, cause: 'An amount takes no dollar sign here' };
  }
  const habit = HABITS.find(({ pattern }) => pattern.test(text));
  // Half of what, if it were an amount or a count?
  if (habit === undefined || (habit === PERCENT && (kind.money || kind.whole))) return undefined;
  return { value: Number(habit.plain(text)), cause: habit.cause };
}
