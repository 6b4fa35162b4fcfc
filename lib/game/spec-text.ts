import { optionNamed } from '../models/lookup.js';
import type { SpecInput } from './spec.js';

const DECIMAL = /^-?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

/**
 * A spec from flags or a query string, where every value is text. Nothing is checked here: what is not plainly
 * a number stays text, so that the schema can refuse it by name.
 */
export function specFromText(texts: Record<string, string>): SpecInput {
  return Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, valueFromText(key, text)]));
}

export function valueFromText(key: string, text: string, separator = ','): unknown {
  const { written, money } = optionNamed(key) ?? {};
  if (written === 'verbatim') return text;
  // An item such as the 000 of 1,000 stays text: that comma separates thousands, not seats.
  const items = text.split(separator).map((item) => (/^0\d/.test(item) ? item : numberOrText(item.trim())));
  if (written === 'list' && !money) return text === '' ? [] : items;
  if (written === 'list' && typeof items[0] === 'number') return items;
  return items.length > 1 ? items : numberOrText(text);
}

export function numberOrText(text: string): number | string {
  return text.length < 100 && DECIMAL.test(text) ? Number(text) : text;
}
