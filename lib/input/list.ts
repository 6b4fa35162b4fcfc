import * as v from 'valibot';
import type { Part } from './shape.js';

type Check = (value: unknown) => boolean;

/**
 * `v.array`, for a list that a request may fill with millions of items. valibot makes several objects for each item,
 * so numbers, names and lists of those are checked in a plain loop here. valibot still words every refusal.
 * The list is copied, but not the lists inside it.
 */
export function listOf(item: v.GenericSchema, least = 0, most = Number.POSITIVE_INFINITY): v.GenericSchema {
  const array = v.array(item);
  const isItem = plainCheck(item);
  const run: (typeof array)['~run'] = ({ value }, config) => {
    // One item too many is enough to refuse the list.
    const list = Array.isArray(value) && value.length > most ? value.slice(0, most + 1) : value;
    if (isItem === null || !Array.isArray(list)) return array['~run']({ value: list }, config);
    const bad = list.findIndex((each) => !isItem(each));
    if (bad < 0) return { typed: true, value: list.slice() };
    const refusal = array['~run']({ value: [list[bad]] }, config);
    for (const { path = [] } of refusal.issues ?? []) Object.assign(path[0] ?? {}, { key: bad });
    return refusal;
  };
  let list: v.GenericSchema<unknown[]> = { ...array, '~run': run };
  if (least > 0) list = v.pipe(list, v.minLength(least));
  return Number.isFinite(most) ? v.pipe(list, v.maxLength(most)) : list;
}

/** Null for a schema that only valibot can check. A property test holds the two equal. */
function plainCheck({ type, pipe, options = [], item, requirement }: Part): Check | null {
  const limit = requirement as number;
  if (pipe) return joined(pipe, true);
  if (type === 'union') return joined(options as Part[], false);
  if (type === 'array') {
    const isItem = plainCheck(item as Part);
    return isItem && ((value) => Array.isArray(value) && value.findIndex((each) => !isItem(each)) < 0);
  }
  const checks: Record<string, Check> = {
    number: (value) => typeof value === 'number' && !Number.isNaN(value),
    function: (value) => typeof value === 'function',
    picklist: (value) => options.includes(value),
    integer: Number.isInteger,
    min_value: (value) => (value as number) >= limit,
    max_value: (value) => (value as number) <= limit,
    min_length: (value) => (value as unknown[]).length >= limit,
    max_length: (value) => (value as unknown[]).length <= limit,
  };
  return checks[type] ?? null;
}

function joined(parts: Part[], needsAll: boolean): Check | null {
  return parts.map(plainCheck).reduce((first, next) => {
    if (first === null || next === null) return null;
    return needsAll ? (value) => first(value) && next(value) : (value) => first(value) || next(value);
  });
}
