import { withCommas } from '../input/text.js';
import { filled, type Row } from './cells/row.js';
import { decimalOf } from './decimal.js';
import type { Chosen, Column } from './layout/columns.js';
import { SAMPLE_ROWS, usual } from './layout/shape.js';
import { Totals } from './layout/totals.js';
import type { Notes } from './notes.js';
import { NumberReader } from './numbers.js';
import type { Decimal } from './options.js';
import { TableError } from './table-error.js';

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
    | { brackets: { from: number; to?: number; count: number; mean?: number }[] };
  /** The rows are fifths, tenths or the like, so their Gini is a lower bound on that of the people in them. */
  lowerBound?: true;
}

interface Context {
  decimal: Decimal | undefined;
  kept: Set<number>;
  notes: Notes;
}

export function peopleOf(rows: Row[], chosen: Chosen, { decimal: given, kept, notes }: Context): People {
  const numeric = [chosen.column, chosen.weights, chosen.before].filter((column) => column !== undefined);
  const decimal = given ?? decimalOf(rows, numeric, notes);
  const amounts = new NumberReader(chosen.column, decimal);
  const [weights, before, rounds] = [chosen.weights, chosen.before, chosen.rounds].map(
    (column) => column && new NumberReader(column, decimal),
  );
  const totals = new Totals(rows, usual(rows.slice(0, SAMPLE_ROWS).map(filled)));
  const people: Required<Pick<People, 'values' | 'weights' | 'groups' | 'before' | 'rounds'>> = {
    values: [],
    weights: [],
    groups: [],
    before: [],
    rounds: [],
  };
  const records = rows.filter((row) => {
    const value = amounts.peek(row);
    const isTotal = !kept.has(row.line) && totals.isTotal(row, value);
    if (isTotal) notes.leaveOut(row, 'of totals');
    else if (!Number.isNaN(value)) totals.addPerson(row, value);
    return !isTotal;
  });
  const groups = chosen.by && groupsOf(records, chosen.by, notes);

  for (const [index, row] of records.entries()) {
    const value = amounts.read(row);
    const [weight, earlier, played] = value === null ? [] : [weights?.read(row), before?.read(row), rounds?.read(row)];
    if (weights && Number(weight) < 0) throw weights.slip(row, 'is below zero');
    if (rounds && typeof played === 'number' && !(Number.isInteger(played) && played > 0)) {
      throw rounds.slip(row, 'is not a count of rounds');
    }
    if (value === null) notes.leaveOut(row, 'with no value');
    else if (weight === null || weight === 0) notes.leaveOut(row, 'with no weight');
    else if (earlier === null) notes.leaveOut(row, 'with no earlier value');
    else {
      people.values.push(value);
      if (weight !== undefined) people.weights.push(weight);
      if (earlier !== undefined) people.before.push(earlier);
      if (played !== undefined) people.rounds.push(played);
      if (groups) people.groups.push(groups[index]);
    }
  }
  if (people.values.length === 0)
    throw new TableError(`No row can be read from ${chosen.column.name}. ${notes.sentences().join(' ')}`.trim());
  return { values: people.values, ...Object.fromEntries(Object.entries(people).filter(([, list]) => list.length > 0)) };
}

const NO_GROUP = '(none)';

function groupsOf(rows: Row[], column: Column, notes: Notes): string[] {
  const written = rows.map(({ cells }) => String(cells[column.index] ?? ''));
  const named = written.filter(Boolean);
  // "Red" and "red" are one group, which keeps its first spelling.
  const spellings = new Map(named.toReversed().map((name) => [name.toLowerCase(), name]));
  const respelt = named.find((name) => spellings.get(name.toLowerCase()) !== name);
  if (respelt)
    notes.add(`Groups whose names differ only in letter case, such as ${JSON.stringify(respelt)}, count as one.`);

  const blanks = written.length - named.length;
  const isWrittenOnce = written[0] !== '' && spellings.size === named.length;
  if (blanks > 0) {
    const fate = isWrittenOnce ? 'the group named above' : `the group "${NO_GROUP}"`;
    notes.add(`Rows with nothing in ${column.name} (${withCommas(blanks)}) are put in ${fate}.`);
  }
  let above = NO_GROUP;
  return written.map((name) => {
    above = spellings.get(name.toLowerCase()) ?? (isWrittenOnce ? above : NO_GROUP);
    return above;
  });
}
