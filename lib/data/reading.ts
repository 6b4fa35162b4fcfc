import { counted, withCommas } from '../input/text.js';
import { describe } from '../input/validate.js';
import { amountOf } from './cells/amount.js';
import { bracketsOf } from './grouped/brackets.js';
import { labelOf, partsIn, percentIn, rangeIn } from './grouped/labels.js';
import { areEqualParts, askKind, labelsOf } from './grouped/recognise.js';
import { cumulativeOf, sharesOf } from './grouped/shares.js';
import { type Column, namesIn } from './layout/columns.js';
import { namesMoney } from './layout/words.js';
import type { Notes } from './notes.js';
import { matcherOf } from './numbers.js';
import { listOf, type ReadOptions } from './options.js';
import { NO_VALUE, type People, peopleOf } from './people.js';
import { choices, type Table } from './table.js';

/** While the column of amounts is in doubt, this many are read for what else they would ask. */
const MOST_TRIED = 4;

/** Reads as far as it can, so that `notes` gathers every question. What it gives counts only if there is none. */
export function peopleIn(table: Table, options: ReadOptions, notes: Notes): People | undefined {
  const labels = labelsOf(table, notes);
  const kind = options.kind ?? askKind(table, labels, notes) ?? 'people';
  const isCut = kind === 'people' && options.kind === undefined && !table.chosen.weights && areEqualParts(labels);
  // The top fifth may well hold as much as the other four, and is no total for that.
  for (const row of kind !== 'people' || isCut ? labels.rows : []) {
    const texts = [labels.parts ?? [], labels.ranges ?? []].flat().map((column) => labelOf(row, column));
    if (texts.some((text) => (partsIn(text) ?? percentIn(text) ?? rangeIn(text)) !== undefined))
      table.kept.add(row.line);
  }
  noteUnusedCodes(table, options, notes);
  if (kind === 'brackets') return bracketsOf(table, labels, { ...options, kind }, notes);
  if (kind !== 'people') table.candidates = table.candidates.filter((column) => column !== labels.parts);
  if (options.groups === 'columns') return columnsAsGroups(table, options, notes);

  const [column, ...rivals] = table.candidates;
  if (column === undefined || rivals.length > 0) return askColumn(table, options, notes);
  table.chosen.column = column;
  const { people, rows } = peopleOf(table, column, { ...options, kind }, notes);
  if (rows.length === 0) return askForRows(column, notes);
  if (kind !== 'people')
    return (kind === 'shares' ? sharesOf : cumulativeOf)({ column, rows, people }, table, labels, notes);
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
  if (candidates.length === 0) notes.ask('No column looks like amounts.', choices('column', numeric));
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

/** One table to a column. Each is named by the text nearest on its left, and may be shorter than the others. */
function columnsAsGroups(table: Table, options: ReadOptions, notes: Notes): People | undefined {
  table.candidates = table.candidates.filter(({ holds }) => holds !== 'text');
  if (table.candidates.length === 0) return askColumn(table, options, notes);
  const readings = table.candidates.map((column) => {
    const fork = notes.fork();
    const names = table.columns.findLast(({ holds, index }) => holds === 'text' && index < column.index);
    const own = { ...table, names: names && namesIn([names]), columns: names ? [names, column] : [column] };
    const { people, rows } = peopleOf(own, column, options, fork);
    for (const [row, { reason }] of fork.verdicts)
      if (reason === NO_VALUE && row.line > (rows.at(-1)?.line ?? 0)) fork.settle(row, 'left out', PAST_END);
    const name =
      typeof column.key === 'string'
        ? column.key
        : `${column.heading} (column ${column.key})`.replace(/^ \(c(.*)\)/, 'C$1');
    return { column, fork, people: { ...people, groups: people.values.map(() => name) } };
  });
  notes.merge(readings.map(({ fork }) => fork));
  for (const { column, fork } of readings) {
    for (const [row, { reason }] of fork.verdicts)
      if (notes.verdicts.has(row) || reason === PAST_END) fork.verdicts.delete(row);
    for (const sentence of fork.sentences()) notes.add(`In ${column.name}: ${sentence}`);
  }
  const keys = Object.keys(readings[0].people) as (keyof People)[];
  const all = Object.fromEntries(
    keys.map((key) => [key, readings.flatMap(({ people }) => (people[key] ?? []) as unknown[])]),
  ) as unknown as People;
  return all.values.length > 0 ? all : askForRows(table.candidates[0], notes);
}

const PAST_END = 'past the end of a column';

/** A code that is mistyped would otherwise be counted as an amount, with no word. */
function noteUnusedCodes({ body, candidates, chosen }: Table, options: ReadOptions, notes: Notes): void {
  const columns = [...candidates, ...Object.values(chosen)];
  for (const text of [...listOf(options.missing), ...listOf(options.zero)]) {
    const matches = matcherOf(text);
    const isUsed = body.some(({ cells }) =>
      columns.some(({ index }) => matches(cells[index] ?? '', amountOf(cells[index] ?? ''))),
    );
    if (!isUsed) notes.add(`No cell that was read holds ${describe(text)}.`);
  }
}

const ROLES = {
  by: 'in groups by',
  weights: 'weighted by',
  before: 'with earlier amounts from',
  rounds: 'with rounds from',
  clusters: 'in clusters by',
  strata: 'in strata by',
};
const MOST_NAMED = 6;

/** The first of the notes. */
export function whatWasRead({ values, grouped }: People, table: Table, { groups }: ReadOptions): string {
  const { across, chosen, columns, candidates, filters, header } = table;
  const count = counted(values.length, grouped ? ('brackets' in grouped ? 'bracket' : 'group') : 'amount');
  if (across) return `Read ${count} across line ${across}.`;
  const named = (some: Column[]): string => {
    const rest = some.length > MOST_NAMED ? ` and ${withCommas(some.length - MOST_NAMED)} more` : '';
    return `${some
      .slice(0, MOST_NAMED)
      .map(({ name }) => name)
      .join(', ')}${rest}`;
  };
  const roles = Object.entries(ROLES).flatMap(([option, words]) => {
    const column = chosen[option as keyof typeof ROLES];
    return column ? [`, ${words} ${column.name}`] : [];
  });
  if (groups) roles.push(`, with a group for each ${groups.slice(0, -1)}`);
  const used = [...candidates, ...filters, ...Object.values(chosen), ...(grouped && table.names ? [table.names] : [])];
  const unused = columns.filter((column) => !used.includes(column));
  const others = unused.length > 0 ? `. Not used: ${named(unused)}` : '';
  return `Read ${count} from ${named(candidates)}${roles.join('')}${header ? '' : ', with no headings'}${others}.`;
}
