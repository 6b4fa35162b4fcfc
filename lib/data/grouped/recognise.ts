import { amountOf } from '../cells/amount.js';
import { firstFilled, type Row } from '../cells/row.js';
import type { Column } from '../layout/columns.js';
import { isTotal, opensNote } from '../layout/words.js';
import type { Notes } from '../notes.js';
import type { Kind } from '../options.js';
import type { Table } from '../table.js';
import { labelOf, partsIn, percentIn, rangeIn } from './labels.js';

/** Longer tables are of people. */
const MOST_ROWS = 1000;

export const speaksOfShares = (heading: string): boolean =>
  /shares?\b|share_|%|per ?cent|pct|proportion|fraction|anteil|\bpart\b|cumul|kumul/i.test(heading);
export const sumOf = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0);
/** 100% or 1, give or take what rounding does. */
export const isWhole = (total: number): boolean => Math.abs(total - 100) <= 2 || Math.abs(total - 1) <= 0.02;
export const rises = (numbers: number[]): boolean =>
  numbers.every((number, at) => at === 0 || number > numbers[at - 1]);

/** What a table's labels say of its rows. */
export interface Labels {
  /** The rows that are no totals or notes. */
  rows: Row[];
  /** A column of percentages or of words such as "fifth". */
  parts?: Column;
  /** One column of ranges of amounts, or two of their ends. */
  ranges?: Column[];
}

export function labelsOf({ body, columns, chosen, names }: Table, notes: Notes): Labels {
  const open = notes.unsettled(body);
  const rows =
    open.length > MOST_ROWS
      ? []
      : open.filter(
          ({ cells }) => cells.some(amountOf) && !isTotal(firstFilled(cells)) && !opensNote(firstFilled(cells)),
        );
  if (rows.length < 2) return { rows };
  const free = columns.filter(
    (column) => column !== chosen.weights && (column !== chosen.column || column.holds === 'text'),
  );
  const mostly = (column: Column, test: (label: string) => unknown): boolean =>
    rows.filter((row) => test(labelOf(row, column)) !== undefined).length > Math.max(1, rows.length / 2);
  const differ = (column: Column): boolean => new Set(rows.map((row) => labelOf(row, column))).size === rows.length;
  const hasNames = names !== undefined && differ(names);
  const parts = free.find((column, at) => {
    const mayLabel =
      column.holds === 'text' ? differ(column) || !hasNames : at === 0 && columns.length > 1 && differ(column);
    return (
      mayLabel &&
      (partsIn(column.heading) !== undefined || mostly(column, (label) => percentIn(label) ?? partsIn(label)))
    );
  });
  const written = free.find((column) => {
    const ranges = rows.flatMap((row) => rangeIn(labelOf(row, column)) ?? []);
    const middles = ranges.map(({ from = -Infinity }) => from);
    return mostly(column, rangeIn) && (rises(middles) || rises(middles.toReversed()));
  });
  const ends = free
    .slice(1)
    .map((column, at) => [free[at], column])
    .find(([low, high]) => {
      const [from, to] = [low, high].map((column) => figuresIn(rows, column));
      const meets = (start: number, at: number): boolean =>
        start >= to[at] && start <= to[at] + 1 && !(from[at] >= to[at]);
      return rows.length > 2 && from.slice(1).every(meets) && rises(from.slice(1));
    });
  return { rows, parts, ranges: written ? [written] : ends };
}

/** Near enough to tell what a table is, before its decimal mark is known. NaN where there is no number. */
export function figuresIn(rows: Row[], { index }: Column): number[] {
  return rows.map(({ cells }) => {
    const amount = amountOf(cells[index] ?? '');
    return Number.isNaN(amount?.point) ? (amount?.comma as number) : (amount?.point ?? Number.NaN);
  });
}

const MEANINGS: Record<Kind, string> = {
  shares: 'read each row as a group with its share, total or mean',
  cumulative: 'read each row as the share that is held so far',
  brackets: 'read each row as a range of amounts',
  people: 'count each row as a person',
};

/** Asks what the rows are, if they look like groups, and gives the likeliest kind. It never chooses one. */
export function askKind(table: Table, labels: Labels, notes: Notes): Kind | undefined {
  const [kind, sign] = signOfGroups(table, labels) ?? [];
  if (kind === undefined) return undefined;
  const rival = ({ shares: 'cumulative', cumulative: 'shares' } as Record<string, Kind>)[kind];
  const kinds: Kind[] = rival ? [kind, rival, 'people'] : [kind, 'people'];
  notes.ask(
    `The rows look like groups of people, since ${sign}.`,
    kinds.map((value) => ({ option: 'kind', value, effect: MEANINGS[value] })),
  );
  return kind;
}

function signOfGroups({ chosen, candidates }: Table, labels: Labels): [Kind, string] | undefined {
  const { rows, parts, ranges } = labels;
  if (ranges && (!chosen.weights || ranges.includes(candidates[0])))
    return [
      'brackets',
      `${ranges.map(({ name }) => name).join(' and ')} ${ranges.length > 1 ? 'give' : 'holds'} ranges`,
    ];
  const columns = candidates.filter((column) => column !== parts).slice(0, 50);
  for (const column of columns) {
    const figures = figuresIn(rows, column).filter(Number.isFinite);
    const isShares = speaksOfShares(column.heading) || rows.some((row) => labelOf(row, column).endsWith('%'));
    if (figures.length < 2 || !(isShares || parts)) continue;
    if (rises(figures) && isWhole(figures.at(-1) as number) && isShares && (parts || /[ck]umul/i.test(column.heading)))
      return ['cumulative', `${column.name} rises to the whole`];
    if (isWhole(sumOf(figures)) && (parts || columns.length === 1))
      return ['shares', `${column.name} adds up to the whole`];
    if (isShares && parts) return ['shares', `${column.name} speaks of shares`];
  }
  const percents = parts ? rows.flatMap((row) => percentIn(labelOf(row, parts)) ?? []) : [];
  if (!parts || chosen.weights || percents.length === 0 || areEqualParts(labels)) return undefined;
  const isRunning = rises(percents) && sumOf(percents) > 102;
  if (parts.holds !== 'text' && !isWhole(sumOf(percents)) && !(isRunning && percents.at(-1) === 100)) return undefined;
  return [isRunning ? 'cumulative' : 'shares', `the labels in ${parts.name} are percentages`];
}

/** Whether the rows are all the fifths, the tenths or the like, and no more. */
export function areEqualParts({ rows, parts }: Labels): boolean {
  if (parts === undefined) return false;
  const labels = rows.map((row) => labelOf(row, parts));
  const named = labels.map((label) => partsIn(label) ?? Math.round(100 / (percentIn(label) ?? Number.NaN)));
  const isCut =
    partsIn(parts.heading) === rows.length || 2 * named.filter((count) => count === rows.length).length > rows.length;
  return (
    isCut &&
    new Set(labels).size === rows.length &&
    labels.every((label) => Math.abs((percentIn(label) ?? 100 / rows.length) - 100 / rows.length) < 0.5)
  );
}
