import * as v from 'valibot';
import { InputError } from './input-error.js';
import { withCommas } from './text.js';

export type Fields = Record<string, v.GenericSchema>;

/** An optional field. `allows` finishes the sentence "it must be ...", in errors, help and the OpenAPI document. */
export function field(schema: v.GenericSchema, allows: string, fallback?: unknown): v.GenericSchema {
  return v.optional(v.pipe(schema, v.description(allows)), fallback);
}

export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** An object whose keys are all optional. Alone, `strictObject` would take an empty list or a Map for `{}`. */
export function optionalKeys(entries: Fields): v.GenericSchema {
  const isObject = v.check((input: unknown) => typeOf(input) === 'Object');
  return v.pipe(v.unknown(), isObject, v.strictObject(entries));
}

export function countField(max: number, fallback?: number, min = 1): v.GenericSchema {
  const allows = max === Number.MAX_SAFE_INTEGER ? '2^53 - 1' : withCommas(max);
  return field(wholeNumber(min, max), `a whole number from ${min} to ${allows}`, fallback);
}

export function nameField(names: readonly string[], fallback?: string): v.GenericSchema {
  return field(v.picklist(names), oneOf(names), fallback);
}

export function flagField(): v.GenericSchema {
  return field(v.boolean(), 'true or false', false);
}

export function oneOf(names: readonly string[]): string {
  const quoted = names.map((name) => `'${name}'`);
  return quoted.length === 1 ? quoted[0] : `${quoted.slice(0, -1).join(', ')} or ${quoted.at(-1)}`;
}

/** The words that say what a field allows. */
export function allowedBy(schema: v.GenericSchema): string {
  return v.getDescription((schema as v.OptionalSchema<v.GenericSchema, unknown>).wrapped) ?? '';
}

export function defaultOf(schema: v.GenericSchema): unknown {
  return v.getDefault(schema);
}

export function asRecord(input: unknown, name: string): Record<string, unknown> {
  // A Map or a Promise has no keys, and would pass for a request for every default.
  if (typeOf(input) === 'Object') return input as Record<string, unknown>;
  throw badValue(name, 'an object', input);
}

/** Checks `input` against `fields` and fills in defaults. `name` says what it is, as in "the ring game". */
export function validate<T>(fields: Fields, input: unknown, name: string): T {
  const given = asRecord(input, name);
  const unknown = Object.keys(given).find((key) => !Object.hasOwn(fields, key));
  if (unknown !== undefined) {
    const allowed = Object.keys(fields).join(', ');
    throw new InputError(unknown, `${describe(unknown)} is not an option of ${name}. Allowed: ${allowed}.`);
  }
  const checked = Object.entries(fields).map(([key, schema]) => {
    const result = v.safeParse(schema, given[key], { abortEarly: true });
    if (!result.success) throw badValue(key, allowedBy(schema), given[key], badPart(result.issues));
    return [key, withoutNegativeZero(result.output)];
  });
  return Object.fromEntries(checked.filter(([, value]) => value !== undefined));
}

/** `part` points to what is at fault inside a list or an object, which may be too long to quote. */
export function badValue(key: string, allows: string, got: unknown, part?: string): InputError {
  return new InputError(key, `${key} must be ${allows}, got ${describe(got)}${part ? `, with ${part}` : ''}.`);
}

function badPart(issues: readonly v.BaseIssue<unknown>[]): string | undefined {
  const { path, expected } = issues.flatMap((issue) => [issue, ...(issue.issues ?? [])]).find(({ path }) => path) ?? {};
  if (!path) return undefined;
  const { key, value } = path[path.length - 1];
  const place = (steps: readonly { key?: unknown }[]): string =>
    steps
      .map((step, depth) => (typeof step.key === 'number' ? `[${step.key}]` : `${depth ? '.' : ''}${step.key}`))
      .join('');
  if (expected === 'never')
    return `the unknown key ${describe(key)}${path.length > 1 ? ` in ${place(path.slice(0, -1))}` : ''}`;
  if (path.length === 1 && typeof key === 'number') return `${describe(value)} at index ${key}`;
  return `${value === undefined ? 'nothing' : describe(value)} at ${place(path)}`;
}

/** JSON has no -0, and a stored spec must equal the one played. */
function withoutNegativeZero(value: unknown): unknown {
  const plain = (item: unknown): unknown => (item === 0 ? 0 : item);
  return Array.isArray(value) ? value.map(plain) : plain(value);
}

function typeOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}

const LONGEST_QUOTE = 80;
/** Zero-width characters too: they may be all that is wrong with a value. */
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/** A value as an error quotes it: short, and with no control characters. */
export function describe(value: unknown, depth = 0): string {
  let text = typeof value === 'bigint' ? `${value}n` : 'an object';
  if (typeof value === 'string') text = JSON.stringify(value);
  else if (typeof value === 'function') text = 'a function';
  else if (Array.isArray(value)) {
    const items = depth > 0 ? ['…'] : Array.from(value.slice(0, LONGEST_QUOTE), (item) => describe(item, depth + 1));
    text = `[${items.join(', ')}]`;
  } else if (value === null || !['object', 'bigint'].includes(typeof value)) text = String(value);
  else if (typeof value === 'object' && typeOf(value) !== 'Object') text += ` of type ${typeOf(value)}`;
  text = text.replace(UNPRINTABLE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE).replace(/\p{Cs}$/u, '')}…` : text;
}
