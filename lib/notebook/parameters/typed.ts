/** A parameter's value as people give it: in a form, in a link or after `--set`. It is only ever data. */
import { InputError } from '../../input/input-error.js';
import type { NumberKind } from '../../input/shape.js';
import { listed } from '../../input/text.js';
import { guessNumber, hasTwoMeanings, unmistakable } from '../../input/typed-number.js';
import { badValue, describe, oneOf } from '../../input/validate.js';
import { type Item, literalOf, readLiteral, type Value } from './literal.js';
import type { Parameter, Values } from './parameters.js';

const QUOTED = /^\s*['"`]/;
const NONE = 'The notebook has none: they are lines such as "const players = 4;" in a cell tagged "parameters"';
const NEVER_CODE = ' Only a literal, which is a plain value, is taken here, and never code.';
const MISQUOTED = ' Text that starts with a quotation mark must be in quotes as a whole.';
const ONE_OF_KIND: Record<string, string> = { number: 'a number', string: 'text', boolean: 'true or false' };
const MANY_OF_KIND: Record<string, string> = { number: 'numbers', string: 'quoted texts', boolean: 'true or false' };

/** The words that a type such as `'ring' | 'board'` allows. */
export function choicesOf({ type, value }: Parameter): string[] | undefined {
  const choices = type.split('|').filter(Boolean).map(readLiteral);
  return choices.includes(value) && choices.every((choice) => typeof choice === 'string') ? choices : undefined;
}

/** Whether its type, such as `number | 'all'`, leaves open what kind of value it takes. */
export function isOfAnyKind(parameter: Parameter): boolean {
  return /\||^(any|unknown)$/.test(parameter.type) && !choicesOf(parameter);
}

/** Reads pairs of a name and a text, and refuses them all if one is wrong. */
export function readValues(pairs: [name: string, text: string][], parameters: Parameter[]): Values {
  const values: Values = new Map();
  for (const [name, text] of pairs) {
    const parameter = parameters.find((one) => one.name === name);
    if (!parameter) {
      const known = parameters.length > 0 ? `The notebook has ${listed(parameters.map((one) => one.name))}` : NONE;
      throw new InputError(name, `${describe(name)} is not a parameter. ${known}.`);
    }
    if (values.has(name)) throw new InputError(name, `${name} is given more than once.`);
    values.set(name, readValue(parameter, text));
  }
  return values;
}

/** Text needs no quotes, since a shell takes them away. */
function readValue(parameter: Parameter, text: string, ofCode = NEVER_CODE): Value {
  const isBare = typeof parameter.value === 'string' && !isOfAnyKind(parameter) && !QUOTED.test(text);
  const value = isBare ? text : readLiteral(text);
  if (typeof value === 'number' && hasTwoMeanings(text.trim(), kindOf(parameter))) {
    const meanings = `${text.replace('.', '')}, or ${unmistakable(value)} if you meant that`;
    throw new InputError(parameter.name, `${parameter.name} has two meanings as ${text}. Type ${meanings}.`);
  }
  if (value !== undefined && fits(parameter, value)) return value;
  const meant = likelyMeant(parameter, text);
  const isMisquoted = typeof parameter.value === 'string' && QUOTED.test(text);
  const cause = value === undefined ? (isMisquoted ? MISQUOTED : '') + ofCode : '';
  const advice = meant === undefined ? cause : ` If you meant ${literalOf(meant)}, type that.`;
  throw new InputError(parameter.name, badValue(parameter.name, allowedBy(parameter), text).message + advice);
}

/** A form shows what it has read, so it can also take 1,500 or 0,5 for a number, and a list without its brackets. */
export function readBox(parameter: Parameter, text: string): Value {
  if (typeof parameter.value === 'string' && !isOfAnyKind(parameter)) return text;
  const literal = readLiteral(text);
  const meant = literal !== undefined && fits(parameter, literal) ? undefined : likelyMeant(parameter, text);
  return meant ?? readValue(parameter, text, '');
}

/** The text that `readValues` reads as this value. */
export function typedForm(parameter: Parameter, value: Value): string {
  if (typeof value === 'number') return unmistakable(value);
  return typeof value === 'string' && !isOfAnyKind(parameter) && !QUOTED.test(value) ? value : literalOf(value);
}

function likelyMeant(parameter: Parameter, text: string): Value | undefined {
  if (typeof parameter.value === 'number') return guessNumber(text.trim(), kindOf(parameter))?.value;
  const list = Array.isArray(parameter.value) && text.trim() ? readLiteral(`[${text}]`) : undefined;
  return list && fits(parameter, list) ? list : undefined;
}

/** Only its present value says whether a parameter is a share, or an amount or a count. */
function kindOf({ value }: Parameter): NumberKind {
  const isShare = Number(value) > 0 && Number(value) < 1;
  return { whole: false, money: !isShare, min: 0, max: isShare ? 1 : Infinity };
}

function fits(parameter: Parameter, given: Value): boolean {
  if (isOfAnyKind(parameter)) return true;
  if (!Array.isArray(parameter.value)) {
    return choicesOf(parameter)?.includes(given as string) ?? typeof given === typeof parameter.value;
  }
  const kind = kindOfItems(parameter);
  return Array.isArray(given) && given.every((item) => !kind || typeof item === kind);
}

/** Undefined for a list that may hold anything. */
function kindOfItems({ value, type }: Parameter): string | undefined {
  const kinds = new Set((value as Item[]).map((item) => typeof item));
  return kinds.size === 1 ? [...kinds][0] : /^(number|string|boolean)\[\]$/.exec(type)?.[1];
}

function allowedBy(parameter: Parameter): string {
  const { value } = parameter;
  const choices = choicesOf(parameter);
  if (choices) return oneOf(choices);
  if (isOfAnyKind(parameter)) return 'a number, quoted text, true, false or a list of those';
  if (!Array.isArray(value)) return ONE_OF_KIND[typeof value];
  return `a list of ${MANY_OF_KIND[String(kindOfItems(parameter))] ?? 'values'} in square brackets`;
}
