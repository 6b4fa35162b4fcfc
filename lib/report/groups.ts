import { isList, isRecord } from '../charts/reading/numbers.js';
import { labelOfGroup } from '../charts/wording/names.js';
import type { People } from '../data/people.js';
import { unsortedRows } from '../inequality/distribution.js';
import { type GroupedData, groupsOf, isGroupedData } from '../inequality/grouped.js';
import { type Group, splitByGroup } from '../inequality/groups.js';
import { InputError } from '../input/input-error.js';
import { withCommas } from '../input/text.js';
import { badValue } from '../input/validate.js';
import type { SurveyLabels } from '../statistics/design.js';

/** What `readTable` gives, the same lists of your own, or one list of amounts. */
export type Amounts = (Omit<People, keyof SurveyLabels> & SurveyLabels) | ArrayLike<number>;

export const EVERYONE = 'Everyone';
export const ALL_GROUPS = 'All groups together';
const MOST_GROUPS = 10_000;

/** Grouped data gives a row for each of its groups. */
export function checkedPeople(data: Amounts | GroupedData): People {
  if (data instanceof Promise) throw new InputError('data', 'data is a promise. Put await before readTable().');
  if (isGroupedData(data)) return groupsOf(data) as People;
  const people = isList(data) ? { values: Array.from(data as ArrayLike<number>) } : (data as People);
  if (!isRecord(people) || !isList(people.values))
    throw badValue('data', 'the result of readTable(), or a list of amounts', data);
  unsortedRows(people.values, { weights: people.weights });
  return people;
}

export function groupsIn({ values, groups, weights }: People): Group[] {
  const found = groups ? splitByGroup(values, groups, weights) : [];
  if (found.length > MOST_GROUPS) {
    throw new InputError(
      'by',
      `There are ${withCommas(found.length)} groups, and the limit is ${withCommas(MOST_GROUPS)}.`,
    );
  }
  return found;
}

/** By label, so that a group which happens to be called "Everyone" hides nobody. */
export function withEveryone<T>(everyone: T, groups: [name: string, value: T][]): [label: string, value: T][] {
  const labelled = groups.map(([name, value]): [string, T] => [labelOfGroup(name), value]);
  const isTaken = labelled.some(([label]) => label === EVERYONE);
  return [[isTaken ? ALL_GROUPS : EVERYONE, everyone], ...labelled];
}
