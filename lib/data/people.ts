import { warnOfCodes, weighBlanks } from './cautions.js';
import { isMissing } from './cells/amount.js';
import { type Row, SAMPLE_ROWS } from './cells/row.js';
import { decimalOf } from './decimal.js';
import { blocksIn, groupsBy } from './groups.js';
import type { Column } from './layout/columns.js';
import { judgeRows } from './layout/rows.js';
import type { Notes } from './notes.js';
import { Numbers } from './numbers.js';
import type { Decimal, ReadOptions } from './options.js';
import type { Table } from './table.js';

/** Lists of the same length, with an entry for each row that was read. */
export interface People {
  values: number[];
  weights?: number[];
  /** With `by`. */
  groups?: string[];
  before?: number[];
  /** Null where the cell was empty. */
  rounds?: (number | null)[];
  clusters?: string[];
  strata?: string[];
  /** With a `kind` other than people: the table as `measure` takes it. `values` and `weights` are then the groups' means and sizes. */
  grouped?:
    | { groupShares: number[]; groupSizes: number[] }
    | { brackets: { from?: number; to?: number; count: number; mean?: number }[] };
  /** The rows are fifths, tenths or the like, so their Gini is a lower bound on that of the people in them. */
  lowerBound?: true;
}

export interface TableData extends People {
  /** What was read, and what was left out. */
  notes: string[];
}

/** Gives these columns the decimal mark that they share. */
export function shareDecimal(columns: Numbers[], table: Table, options: ReadOptions, notes: Notes): Decimal {
  const others = (): Numbers[] =>
    table.columns
      .filter(({ holds, heading }) => holds !== 'text' && !/dat[eu]|fecha/i.test(heading))
      .map((column) => new Numbers(column, table.body.slice(0, SAMPLE_ROWS), {}, notes));
  const decimal = options.decimal ?? decimalOf(columns, others, notes);
  for (const column of columns) column.useDecimal(decimal);
  return decimal;
}

/** Reads one column of amounts, with whatever was chosen to go with it. `rows` are those that the people came from. */
export function peopleOf(
  table: Table,
  column: Column,
  options: ReadOptions,
  notes: Notes,
): { people: People; rows: Row[] } {
  const { body, chosen, kept } = table;
  const amounts = new Numbers(column, body, options, notes);
  const before = chosen.before && new Numbers(chosen.before, body, options, notes);
  const [weights, rounds] = [chosen.weights, chosen.rounds].map(
    (one) => one && new Numbers(one, body, { missing: options.missing }, notes),
  );
  const decimal = shareDecimal(
    [amounts, weights, before].filter((one) => one !== undefined),
    table,
    options,
    notes,
  );
  rounds?.useDecimal(decimal);
  judgeRows(table, column, amounts.written, notes);

  const named = chosen.by && groupsBy(chosen.by, notes.unsettled(body), notes);
  const isBlank = ({ cells }: Row): boolean => isMissing(cells[column.index]);
  const blocks =
    options.groups === 'blocks'
      ? blocksIn(body, table.title, (at) => amounts.forms[at] !== undefined && !isBlank(body[at]), notes)
      : undefined;
  const lists = { values: [], weights: [], groups: [], before: [], rounds: [], clusters: [], strata: [] } as Required<
    Omit<People, 'grouped' | 'lowerBound'>
  >;
  const [rows, blanks]: [Row[], number[]] = [[], []];
  let record = -1;
  for (let at = 0; at < body.length; at++) {
    const row = body[at];
    if (notes.verdicts.has(row)) continue;
    record++;
    const value = amounts.read(at);
    if (value === null) {
      const weight = weights ? weights.values[at] : 1;
      if (Number(weight) > 0 && isBlank(row)) blanks.push(Number(weight));
      notes.settle(row, 'left out', NO_VALUE);
      continue;
    }
    const weight = weights?.read(at);
    const earlier = before?.read(at);
    const played = rounds?.read(at);
    if (row.merged?.includes(column.index) && !kept.has(row.line))
      amounts.slip(at, 'is merged with the cell above', [], true);
    if (Number(weight) < 0) weights?.slip(at, 'is below zero');
    if (typeof played === 'number' && (played <= 0 || played % 1 > 0)) rounds?.slip(at, 'is not a count of rounds');
    if (notes.verdicts.has(row)) continue;
    if (weight === null || weight === 0) notes.settle(row, 'left out', 'with no weight');
    else if (earlier === null) notes.settle(row, 'left out', 'with no earlier value');
    else {
      rows.push(row);
      lists.values.push(value);
      if (weight !== undefined) lists.weights.push(weight);
      if (earlier !== undefined) lists.before.push(earlier);
      if (played !== undefined) lists.rounds.push(played);
      if (named || blocks) lists.groups.push((named?.[record] ?? blocks?.get(row)) as string);
    }
  }
  for (const numbers of [amounts, before]) numbers?.noteZeros();
  for (const option of ['clusters', 'strata'] as const) {
    const design = chosen[option];
    if (design) lists[option] = rows.map((row) => labelOf(row, design, notes));
  }
  const people = {
    values: lists.values,
    ...Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0)),
  };
  if (rows.length > 0 && (options.kind ?? 'people') === 'people') {
    warnOfCodes(people.values, column, notes);
    if (options.groups !== 'columns') weighBlanks(people, blanks, notes);
  }
  return { people, rows };
}

export const NO_VALUE = 'with no value';

function labelOf(row: Row, { index, name }: Column, notes: Notes): string {
  if (isMissing(row.cells[index]))
    notes.doubt(row, { fault: `has nothing in ${name}, which every row of a survey needs` });
  return String(row.cells[index]);
}
