import { MEASURE_NAMES, MEASURES } from '../../inequality/measure.js';
import { optionNamed } from '../../models/lookup.js';
import type { StatName } from '../../sweep/result.js';
import { counted, formatExact } from './format.js';

export const STAT_LABELS = {
  ...Object.fromEntries(MEASURE_NAMES.map((name) => [name, MEASURES[name].label])),
  rounds: 'Game length (rounds)',
} as Record<StatName, string>;

export function isShare(stat: string): boolean {
  return MEASURE_NAMES.some((name) => name === stat && MEASURES[name].isShare);
}

/** `name` is a rule set's name in a comparison, and `group` the name that the caller gave a whole sweep. */
const NAMING_LABELS = new Map([
  ['group', 'Sweep'],
  ['name', 'Rules'],
  ['game', 'Game'],
]);

export function optionLabel(option: string): string {
  return NAMING_LABELS.get(option) ?? optionNamed(option)?.label ?? option;
}

/** The label without its unit, for the middle of a sentence. */
export function optionName(option: string): string {
  return optionLabel(option).replace(/ \(.*/, '').toLowerCase();
}

export function optionValue(value: unknown): string {
  if (Array.isArray(value)) return value.map(optionValue).join(' / ');
  return typeof value === 'number' ? formatExact(value) : String(value ?? 'none');
}

/** An option and its value, as a legend shows them: "4 players", "land tax 0.5", "shuffle". */
export function optionPhrase(option: string, value: unknown): string {
  const phrase = NAMING_LABELS.has(option) ? 'alone' : optionNamed(option)?.phrase;
  if (phrase === 'alone') return optionValue(value);
  if (phrase && typeof value === 'number') return counted(value, ...phrase);
  return `${optionName(option)} ${optionValue(value)}`;
}
