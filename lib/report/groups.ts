import { isList, isRecord } from '../charts/reading/numbers.js';
import { labelOfGroup } from '../charts/wording/names.js';
import type { People } from '../data/people.js';
import { checkedRows } from '../inequality/distribution.js';
import { type Group, splitByGroup } from '../inequality/groups.js';
import { InputError } from '../input/input-error.js';
import { withCommas } from '../input/text.js';
import { badValue } from '../input/validate.js';

/** What `readTable` gives, the same lists of your own, or one list of amounts. */
export type Amounts = People | ArrayLike<number>;

export const EVERYONE = 'Everyone';
export const ALL_GROUPS = 'All groups together';
const MOST_GROUPS = 10_000;

export function checkedPeople(data: Amounts): People {
  if (data instanceof Promise) throw new InputError('data', 'data is a promise. Put await before readTable().');
  const people = isList(data) ? { values: Array.from(data as ArrayLike<number>) } : (data as People);
  if (!isRecord(people) || !isList(people.values))
    throw badValue('data', 'the result of readTable(), or a list of amounts', data);
  checkedRows(people.values, { weights: people.weights });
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
