import { isEstimate, isShareEstimate, type Value, warningsIn } from '../../charts/reading/estimate.js';
import { isList } from '../../charts/reading/numbers.js';
import { sentences } from '../../charts/wording/format.js';
import { digitsFor } from '../../charts/wording/precision.js';
import { InputError } from '../../input/input-error.js';
import { listed } from '../../input/text.js';
import { describe } from '../../input/validate.js';
import { SAFE_DOLLAR, withPriceSigns } from '../display/find-maths.js';
import { numberText } from './numbers.js';

/** Stands for a value while prices are told from maths. It reads as a number, so `$${cash}` is a price. */
const VALUE = '0\uE0000';

/** A paragraph for `show`. */
export interface Finding {
  markdown: string;
  /** The same with nothing escaped, for a terminal. */
  text: string;
}

/**
 * A paragraph of Markdown in which numbers, estimates, shares and lists format themselves, and other text stays text.
 * NaN and undefined are errors. Backslashes are kept, so `$\sqrt{n}$` needs no doubling. A price needs no escape.
 *
 * @example
 * const [cell] = (await sweep()).cells;
 * finding`With ${cell.spec.players} players, the mean Gini is ${cell.stats.gini}.`
 */
export function finding(
  parts: TemplateStringsArray,
  ...values: (Value | string | ArrayLike<Value | string>)[]
): Finding {
  if (!Array.isArray(parts?.raw)) {
    throw new InputError('finding', 'finding takes backticks and no brackets, as in finding`The Gini is …`.');
  }
  const template = oneLine(parts.raw.join(VALUE).replaceAll('\\`', '`'));
  const [words, plainWords] = [SAFE_DOLLAR, '$'].map((sign) => withPriceSigns(template, sign).split(VALUE));
  let [markdown, text] = [words[0], plainWords[0]];
  for (const [index, value] of values.entries()) {
    const shown = textOf(value, `The finding's value ${index + 1}${placeAfter(text)}`);
    const isInCode =
      words
        .slice(0, index + 1)
        .join('')
        .split('`').length %
        2 ===
      0;
    markdown += (isInCode ? shown.replaceAll('`', "'") || ' ' : escapeMarkdown(shown)) + words[index + 1];
    text += shown + plainWords[index + 1];
  }
  const warning = sentences(warningsIn(values.flat()));
  return {
    markdown: oneLine(`**Finding.** ${markdown} ${escapeMarkdown(warning)}`),
    text: oneLine(`Finding. ${text} ${warning}`),
  };
}

export function isFinding(item: unknown): item is Finding {
  const { markdown, text } = Object(item);
  return typeof markdown === 'string' && typeof text === 'string';
}

function textOf(value: unknown, name: string, digits?: number): string {
  if (typeof value === 'string') return value;
  if (isList(value)) {
    const toTellApart = digitsFor(Array.from(value).filter(Number.isFinite) as number[]);
    return listed(Array.from(value, (item, index) => textOf(item, `${name} at index ${index}`, toTellApart))) || 'none';
  }
  if (isEstimate(value)) return numberText(value, name, isShareEstimate(value));
  if (value === null || Number.isFinite(value)) return numberText(value as number | null, name, false, digits);
  const help =
    value === undefined || Number.isNaN(value)
      ? 'Is a name misspelt, or a measure missing from the sweep?'
      : 'It must be a finite number, an estimate, text or a list of those.';
  throw new InputError('finding', `${name} is ${describe(value)}. ${help}`);
}

function placeAfter(text: string): string {
  const words = oneLine(text).split(' ').slice(-6).join(' ');
  return words && `, after ${describe(words)},`;
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Keeps text from becoming HTML, emphasis, maths or a link. */
function escapeMarkdown(text: string): string {
  const marks = /[\\`*_~[\]<>&:@$]|(?<=www)\.|\/(?=\/)/gi;
  return text.replace(marks, (mark) => (mark === '$' ? SAFE_DOLLAR : `&#${mark.charCodeAt(0)};`));
}
