import { COLUMN_OPTIONS, type ReadOptions, SHARED_WITH_BY } from './options.js';
import type { Remedy } from './table-error.js';

/** A line, a text or a column can have only one role in its family. */
const FAMILIES: (readonly string[])[] = [['header', 'skip', 'keep'], ['missing', 'zero'], COLUMN_OPTIONS];
const LISTS = ['skip', 'keep', 'missing', 'zero'];

/** The options once a remedy is taken. With no value, its option is cleared. */
export function withAnswer(options: ReadOptions, { option, value }: Pick<Remedy, 'option' | 'value'>): ReadOptions {
  const next: Record<string, unknown> = { ...options };
  const given: unknown[] = [value].flat();
  for (const rival of FAMILIES.find((family) => family.includes(option)) ?? []) {
    if ([option, rival].includes('by') && [option, rival].some((one) => SHARED_WITH_BY.includes(one))) continue;
    const rest = [next[rival] ?? []].flat().filter((entry) => !given.includes(entry));
    next[rival] = LISTS.includes(rival) && rest.length > 0 ? rest : rest[0];
  }
  if (value === undefined) next[option] = undefined;
  else if (LISTS.includes(option)) next[option] = [next[option] ?? [], given].flat();
  else next[option] = option === 'where' ? { ...options.where, ...(value as object) } : value;
  if (option === 'groups' && value !== undefined) next.by = undefined;
  if (option === 'by' && value !== undefined) next.groups = undefined;
  return Object.fromEntries(Object.entries(next).filter(([, entry]) => entry !== undefined));
}
