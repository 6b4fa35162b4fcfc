import * as v from 'valibot';
import { InputError } from '../input/input-error.js';
import { countField, describe, field, nameField, validate, wholeNumber } from '../input/validate.js';

export const SEPARATORS = { tab: '\t', semicolon: ';', bar: '|', comma: ',', space: ' ', none: '' };

export type Separator = keyof typeof SEPARATORS;
export type Decimal = 'point' | 'comma';

/** A heading, in any letter case, or a column's number from 1. */
type Column = string | number;

type Texts = string | number | readonly (string | number)[];

export const KINDS = ['people', 'shares', 'cumulative', 'brackets'] as const;
export type Kind = (typeof KINDS)[number];

export interface ReadOptions {
  /** The amounts. It is needed only where several columns hold amounts. */
  column?: Column;
  /** How many people each row stands for. */
  weights?: Column;
  /** The group of each row, such as the table that a player sat at. */
  by?: Column;
  /** The same people's amounts at an earlier time. */
  before?: Column;
  /** How many rounds each row's game lasted. */
  rounds?: Column;
  /** A survey's column of units that were sampled whole, such as households. */
  clusters?: Column;
  /** A survey's column of parts that were sampled separately, such as regions. */
  strata?: Column;
  /** Makes a group of each table, where several stand one under another, or one to a column. */
  groups?: 'blocks' | 'columns';
  /** What a row is: a person (the default), a group with its share, a point of a Lorenz curve, or a range of amounts. */
  kind?: Kind;
  /** The mean amount in a top bracket that has no upper end. */
  topMean?: number;
  /** Cell texts that mean no value, such as 9999999. */
  missing?: Texts;
  /** Cell texts that mean 0, such as `'bankrupt'`. */
  zero?: Texts;
  /** Reads only the rows with these values, as in `{ Pay: 'annual' }`. */
  where?: Readonly<Record<string, string | number>>;
  /** A workbook's sheet, by name or by number from 1. */
  sheet?: string | number;
  /** The mark before the cents. */
  decimal?: Decimal;
  separator?: Separator;
  /** Of text that is neither UTF-8 nor UTF-16. The default is `'windows-1252'`. */
  encoding?: string;
  /** The line of the headings, or 0 if there are none. */
  header?: number;
  /** Lines to leave out. */
  skip?: number | readonly number[];
  /** Lines to read, though they look like totals or notes. */
  keep?: number | readonly number[];
}

export const COLUMN_OPTIONS = ['column', 'weights', 'by', 'before', 'rounds', 'clusters', 'strata'] as const;
export type ColumnOption = (typeof COLUMN_OPTIONS)[number];

/** Groups may well be told apart by how long they played, or by where they were sampled. */
export const SHARED_WITH_BY = ['rounds', 'clusters', 'strata'];

export const ENCODINGS = "the name of an encoding, such as 'windows-1251' or 'shift_jis'";

const line = wholeNumber(1, 1e9);
const name = field(v.union([v.pipe(v.string(), v.nonEmpty()), line]), 'a name, or a number from 1');
const lines = field(v.union([line, v.array(line)]), 'a line number, or a list of them');

const text = v.union([v.string(), v.pipe(v.number(), v.finite())]);
const texts = field(v.union([text, v.array(text)]), "a cell's text, or a list of them");

export const TOP_MEAN = field(v.pipe(v.number(), v.finite()), 'a number');

const READ_FIELDS = {
  ...v.entriesFromList([...COLUMN_OPTIONS, 'sheet'], name),
  groups: nameField(['blocks', 'columns']),
  kind: nameField([...KINDS]),
  topMean: TOP_MEAN,
  missing: texts,
  zero: texts,
  where: field(
    v.pipe(
      v.unknown(),
      v.check((given) => !Array.isArray(given)),
      v.record(v.string(), text),
    ),
    "columns and their values, as in { Pay: 'annual' }",
  ),
  decimal: nameField(['point', 'comma']),
  separator: nameField(Object.keys(SEPARATORS)),
  encoding: field(v.string(), ENCODINGS),
  header: countField(1e9, undefined, 0),
  skip: lines,
  keep: lines,
};

export function checkReadOptions(given: ReadOptions): ReadOptions {
  const options = validate<ReadOptions>(READ_FIELDS, given, "the table's options");
  const isGrouped = (options.kind ?? 'people') !== 'people';
  const refuse = (option: keyof ReadOptions, isAmiss: boolean, why: string): void => {
    if (isAmiss && options[option] !== undefined) throw new InputError(option, `${option} ${why}.`);
  };
  for (const option of ['by', 'groups', 'before', 'rounds', 'clusters', 'strata'] as const)
    refuse(option, isGrouped, `needs a row for each person, so it cannot go with the kind ${options.kind}`);
  refuse('topMean', options.kind !== 'brackets', 'needs the kind brackets');
  refuse('by', options.groups !== undefined, 'and groups both make groups, so give only one of them');
  for (const option of ['column', 'before'] as const)
    refuse(option, options.groups === 'columns', 'cannot be given where each column is a group');
  const twice = listOf(options.zero).find((text) => listOf(options.missing).map(String).includes(String(text)));
  refuse('zero', twice !== undefined, `and missing both hold ${describe(twice)}`);
  return options;
}

/** An option that takes one value or several. */
export function listOf<T extends string | number>(given: T | readonly T[] | undefined): T[] {
  return [given ?? []].flat() as T[];
}
