import { withCommas } from '../input/text.js';
import { noteUnusedCodes } from './cautions.js';
import { columnsAsGroups } from './column-groups.js';
import { bracketsOf } from './grouped/brackets.js';
import { cumulativeOf } from './grouped/cumulative.js';
import { labelOf, partsIn, percentIn, rangeIn } from './grouped/labels.js';
import { areEqualParts, askKind, labelsOf, MOST_ROWS } from './grouped/recognise.js';
import { askForOneSet, sharesOf } from './grouped/shares.js';
import type { Column } from './layout/columns.js';
import { namesMoney } from './layout/words.js';
import type { Notes } from './notes.js';
import type { ReadOptions } from './options.js';
import { type People, peopleOf } from './people.js';
import { choices, type Table } from './table.js';
import { TableError } from './table-error.js';

/** While the column of amounts is in doubt, this many are read for what else they would ask. */
const MOST_TRIED = 4;

/** Reads as far as it can, so that `notes` gathers every question. What it gives counts only if there is none. */
export function peopleIn(table: Table, options: ReadOptions, notes: Notes): People | undefined {
  const labels = labelsOf(table, notes);
  const kind = options.kind ?? askKind(table, labels, notes) ?? 'people';
  if (kind !== 'people' && notes.unsettled(table.body).length > MOST_ROWS)
    throw new TableError(
      `A table of groups may have up to ${withCommas(MOST_ROWS)} rows. Pick some of them with where.`,
    );
  const isCut = kind === 'people' && options.kind === undefined && !table.chosen.weights && areEqualParts(labels);
  // The top fifth may well hold as much as the other four, and is no total for that.
  for (const row of kind !== 'people' || isCut ? labels.rows : []) {
    const texts = [labels.parts ?? [], labels.ranges ?? []].flat().map((column) => labelOf(row, column));
    if (isCut || texts.some((text) => (partsIn(text) ?? percentIn(text) ?? rangeIn(text)) !== undefined))
      table.kept.add(row.line);
  }
  noteUnusedCodes(table, options, notes);
  if (kind === 'brackets') return bracketsOf(table, labels, { ...options, kind }, notes);
  if (kind !== 'people') {
    table.names = labels.parts ?? table.names;
    table.candidates = table.candidates.filter((column) => column !== labels.parts);
  }
  if (options.groups === 'columns') {
    table.candidates = table.candidates.filter(({ holds }) => holds !== 'text');
    if (table.candidates.length === 0) return askColumn(table, options, notes);
    const people = columnsAsGroups(table, options, notes);
    return people.values.length > 0 ? people : askForRows(table.candidates[0], notes);
  }

  const isRepeated = kind !== 'people' && askForOneSet(table, labels, notes);
  const [column, ...rivals] = table.candidates;
  if (column === undefined || rivals.length > 0) return askColumn(table, options, notes);
  for (const other of options.column === undefined && kind === 'people' ? table.columns : []) {
    if (other.isDoubtful && ![column, ...table.filters, ...Object.values(table.chosen)].includes(other))
      notes.add(`${other.name} also has numbers. If they are the amounts, name it as the column.`);
  }
  table.chosen.column = column;
  const { people, rows } = peopleOf(table, column, { ...options, kind }, notes);
  if (rows.length === 0) return askForRows(column, notes);
  if (isRepeated) return undefined;
  if (kind === 'shares') return sharesOf({ column, rows, people }, labels, notes);
  if (kind === 'cumulative') return cumulativeOf({ column, rows, people }, labels, table, notes);
  if (!isCut && labels.parts && !options.kind && !people.weights && rows.length === labels.parts.variety)
    notes.add(
      `Warning: ${labels.parts.name} seems to name groups, but no whole set of them. Each row was counted as one person.`,
    );
  if (
    !isCut ||
    rows.length !== labels.rows.length ||
    people.groups ||
    people.before ||
    people.clusters ||
    people.strata
  )
    return people;
  notes.add(`The rows are ${rows.length} equal groups, so the Gini is a lower bound.`);
  return { ...people, lowerBound: true };
}

function askColumn(table: Table, options: ReadOptions, notes: Notes): undefined {
  const { candidates, columns, chosen } = table;
  if (options.column !== undefined) return undefined;
  const numeric = columns.filter((column) => column.holds !== 'text' && !Object.values(chosen).includes(column));
  const mayGroup = [options.by, options.groups, options.before, options.kind].every((option) => option === undefined);
  const each = mayGroup ? [{ option: 'groups', value: 'columns', effect: 'read each as a group' }] : [];
  const likeliest = candidates.toSorted((a, b) => Number(namesMoney(b.heading)) - Number(namesMoney(a.heading)));
  if (candidates.length === 0)
    notes.ask('No column looks like amounts.', choices('column', numeric.length > 0 ? numeric : columns));
  else
    notes.ask('Several columns hold amounts.', [
      ...choices('column', candidates.length > 10 ? likeliest : candidates),
      ...each,
    ]);

  const tried = likeliest.filter(({ holds }) => holds !== 'text').slice(0, MOST_TRIED);
  const forks = tried.map((column) => {
    const fork = notes.fork();
    peopleOf(table, column, options, fork);
    return fork;
  });
  notes.merge(forks);
  return undefined;
}

function askForRows(column: Column, notes: Notes): undefined {
  if (!notes.hasQuestions()) notes.ask(`No row can be read from ${column.name}. ${notes.sentences().join(' ')}`.trim());
  return undefined;
}
