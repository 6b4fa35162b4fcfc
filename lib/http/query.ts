import { InputError } from '../input/input-error.js';
import { describe } from '../input/validate.js';
import { ALIASES } from './fields.js';

// URLSearchParams would turn bytes that are not UTF-8 into U+FFFD, and so play a seed that nobody asked for.
export function queryEntries(search: string): [key: string, text: string][] {
  const pairs = search.slice(1).split('&').filter(Boolean);
  return pairs.map((pair) => {
    const [encodedKey, ...rest] = pair.split('=');
    const key = decoded(encodedKey, 'query');
    return [key, decoded(rest.join('='), key)];
  });
}

/** A key may be given once, under one name. */
export function underFullNames<T>(entries: [key: string, value: T][]): Record<string, T> {
  const given = new Map<string, [key: string, value: T]>();
  for (const [key, value] of entries) {
    const name = ALIASES.get(key) ?? key;
    const earlier = given.get(name)?.[0];
    if (earlier !== undefined) {
      const spellings = earlier === key ? '' : `, as ${earlier} and as ${key}`;
      throw new InputError(name, `${describe(name)} is given twice${spellings}. Give it once.`);
    }
    given.set(name, [key, value]);
  }
  return Object.fromEntries([...given].map(([name, [, value]]) => [name, value]));
}

function decoded(text: string, field: string): string {
  try {
    return decodeURIComponent(text.replaceAll('+', ' '));
  } catch {
    throw new InputError(field, `${describe(field)} must be percent-encoded UTF-8 (% is %25), got ${describe(text)}.`);
  }
}
