import { InputError } from '../../../input/input-error.js';
import { listed } from '../../../input/text.js';
import { guessNumber, plainNumber } from '../../../input/typed-number.js';
import { describe } from '../../../input/validate.js';
import { DEED_ON, DEEDS, type Deed, GROUPS } from '../../../models/official/pieces/deeds.js';
import { shortName } from '../../../models/official/telling/deed-words.js';
import { shortGroupName } from './screens.js';

// What players type for deeds and amounts.

/** A line that cannot be obeyed. The player is told why, and asked again. */
export function slip(message: string): InputError {
  return new InputError('answer', message);
}

/** Whole dollars, as people write them. */
export function amountIn(text: string): number | undefined {
  if (!/^\$?\s?\d[\d,]*\s?\$?$/.test(text)) return undefined;
  const amount =
    plainNumber(text) ?? guessNumber(text, { money: true, whole: true, min: 0, max: Number.POSITIVE_INFINITY })?.value;
  return Number.isSafeInteger(amount) ? amount : undefined;
}

const plain = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[-\s]+/g, ' ')
    .replace(/[.'’]/g, '')
    .trim();

/**
 * The deed with that number or a name that starts so, or all those of a group. Where several names fit, one that
 * passes `isLikely` is taken.
 */
export function deedsNamed(text: string, isLikely: (deed: Deed) => boolean): Deed[] {
  const typed = plain(text);
  if (/^\d+$/.test(typed)) {
    const deed = DEED_ON[Number(typed)];
    if (deed) return [deed];
    throw slip(`No deed has the number ${typed.slice(0, 9)}. Type d to see them all.`);
  }
  const startsAWord = (name: string): boolean => typed !== '' && ` ${plain(name)}`.includes(` ${typed}`);
  const exact = GROUPS.find((group) =>
    [plain(group.name), `${plain(group.name)}s`, shortGroupName(group)].includes(typed),
  );
  const fitting = exact
    ? [exact]
    : [
        ...GROUPS.filter(({ name }) => startsAWord(name)),
        ...DEEDS.filter((deed) => startsAWord(deed.name) || startsAWord(shortName(deed))).map((deed) => ({
          name: deed.name,
          deeds: [deed],
        })),
      ];
  const likely = fitting.filter(({ deeds }) => deeds.some(isLikely));
  const best = likely.length > 0 ? likely : fitting;
  if (best.length === 1) return best[0].deeds;
  if (best.length === 0) throw slip(`No deed or colour is called ${describe(text)}. Type d to see them all.`);
  throw slip(
    `${describe(text)} fits ${best.length > 4 ? `${best.length} names` : listed(best.map(({ name }) => name))}. Type more of it, or its number.`,
  );
}

/** A line's items: amounts and numbers stand alone, and names run on to a comma, a number or an "and". */
export function itemsIn(line: string): string[] {
  const parts = line.split(/(\$?\s?\d{1,3}(?:,\d{3})+(?!\d)\$?|\$\s?\d+|\d+\$?)|,|\+|\band\b/i);
  return parts.map((part) => part?.trim() ?? '').filter((part) => part !== '');
}
