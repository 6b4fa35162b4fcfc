import { MEASURE_NAMES, MEASURES } from '../../inequality/measure.js';
import { capitalised } from '../../input/text.js';
import type { StatName } from '../../sweep/result.js';

export const STAT_LABELS = {
  ...Object.fromEntries(MEASURE_NAMES.map((name) => [name, MEASURES[name].label])),
  rounds: 'Game length (rounds)',
} as Record<StatName, string>;

export function isShare(stat: string): boolean {
  return MEASURE_NAMES.some((name) => name === stat && MEASURES[name].isShare);
}

export function isBuiltInStat(name: string): name is StatName {
  return Object.hasOwn(STAT_LABELS, name);
}

export function statLabel(name: string): string {
  return isBuiltInStat(name) ? STAT_LABELS[name] : wordsOf(name);
}

/** Words for a camelCase key. Any other stays as the caller wrote it. */
export function wordsOf(key: string): string {
  if (!/^[a-z]{2}[a-zA-Z]*$/.test(key)) return key;
  return capitalised(key.replace(/[A-Z](?=[a-z])/g, (letter) => ` ${letter.toLowerCase()}`));
}

/** For a reader: a bare number would look like a value. */
export function labelOfGroup(name: string): string {
  return /^\d{1,3}$/.test(name) ? `Group ${name}` : name;
}
