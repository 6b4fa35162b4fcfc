import { listed } from '../../input/text.js';
import { amountOf, isAmount } from '../cells/amount.js';
import { firstFilled, type Row } from '../cells/row.js';
import type { Column } from '../layout/columns.js';
import { isTotal, opensNote } from '../layout/words.js';
import type { Notes } from '../notes.js';
import type { Kind } from '../options.js';
import type { Table } from '../table.js';
import type { Remedy } from '../table-error.js';
import { endIn, labelOf, partsIn, percentIn, rangeIn } from './labels.js';

/** Longer tables are of people. */
export const MOST_ROWS = 1000;
const MOST_COLUMNS = 50;

export const CUMULATIVE = /[ck]umul/i;
export const speaksOfPercent = (heading: string): boolean => /%|per ?cent|pct/i.test(heading);
export const speaksOfShares = (heading: string): boolean =>
  speaksOfPercent(heading) || /shares?\b|share_|proportion|fraction|anteil|\bpart\b|cumul|kumul/i.test(heading);
export const sumOf = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0);
/** 100% or 1, give or take what rounding does. */
export const isWhole = (total: number): boolean => Math.abs(total - 100) <= 2 || Math.abs(total - 1) <= 0.02;
export const rises = (numbers: number[]): boolean =>
  numbers.every((number, at) => at === 0 || number > numbers[at - 1]);

/** Whether it climbs to 100% or 1, after any dip below zero that debts may cause. */
export function reachesAll(points: number[]): boolean {
  const isEnd = [1, 100].some((whole) => Math.abs((points.at(-1) as number) / whole - 1) < 0.005);
  return isEnd && points.length > 1 && points.every(Number.isFinite) && rises(points.filter((point) => point > 0));
}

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
  const isGroup = ({ cells }: Row): boolean =>
    cells.some(isAmount) && !isTotal(firstFilled(cells)) && !opensNote(firstFilled(cells));
  const rows = open.length > MOST_ROWS ? [] : open.filter(isGroup);
  if (rows.length < 2) return { rows };
  const isFree = (column: Column): boolean =>
    column !== chosen.weights && (column !== chosen.column || column.holds === 'text');
  const free = columns.slice(0, MOST_COLUMNS).filter(isFree);
  const isAge = (column: Column): boolean => column !== names && /\b(?:age|alter|edad)\b|âge/i.test(column.heading);
  const ranges = free.find((column) => !isAge(column) && holdsRanges(rows, column));
  const ends = free.findIndex((column, at) => at > 0 && columns.length > 2 && holdEnds(rows, free[at - 1], column));
  // Groups may come round again for each year or country, but not beside a column that names each row.
  const arePeople = free.some((column) => column.holds !== 'amounts' && differ(rows, column));
  const parts = free.find((column, at) => {
    const mayLabel =
      column.holds === 'text'
        ? differ(rows, column) || !arePeople
        : at === 0 && columns.length > 1 && differ(rows, column);
    const count = rows.filter(
      (row) => (percentIn(labelOf(row, column)) ?? partsIn(labelOf(row, column))) !== undefined,
    ).length;
    return mayLabel && (partsIn(column.heading) !== undefined || count > Math.max(1, rows.length / 2));
  });
  return { rows, parts, ranges: ranges ? [ranges] : ends > 0 ? free.slice(ends - 1, ends + 1) : undefined };
}

function differ(rows: Row[], column: Column): boolean {
  return new Set(rows.map((row) => labelOf(row, column))).size === rows.length;
}

function holdsRanges(rows: Row[], column: Column): boolean {
  const ranges = rows.flatMap((row) => rangeIn(labelOf(row, column)) ?? []);
  const starts = ranges.map(({ from, to = 0 }) => from ?? Math.min(to, 1) - 2);
  return ranges.length > Math.max(1, rows.length / 2) && (rises(starts) || rises(starts.toReversed()));
}

/** Whether each row starts where the one above ends, or just after. */
function holdEnds(rows: Row[], low: Column, high: Column): boolean {
  const [from, to] = [low, high].map((column) => figuresIn(rows, column));
  const meets = (start: number, at: number): boolean => {
    const [gap, span] = [start - to[at], to[at] - (from[at] || 0)];
    return gap >= 0 && gap <= Math.min(1, span / 4) && (span > 1 || at === 0);
  };
  return from.slice(1).every(meets);
}

/** Near enough to tell what a table is, before its decimal mark is known. NaN where there is no number. */
export function figuresIn(rows: Row[], { index }: Column): number[] {
  return rows.map(({ cells }) => {
    const amount = amountOf(cells[index] ?? '');
    return Number.isNaN(amount?.point) ? (amount?.comma as number) : (amount?.point ?? Number.NaN);
  });
}

const EVERYONE = /^(?:all|overall|everyone|alle|tous|ensemble|todos)\b/i;

const MEANINGS: Record<Kind, string> = {
  shares: 'read each row as a group with its share, total or mean',
  cumulative: 'read each row as the share that is held so far',
  brackets: 'read each row as a range of amounts',
  people: 'count each row as a person',
};

export const offerOf = (value: Kind): Remedy => ({ option: 'kind', value, effect: MEANINGS[value] });

/** Asks what the rows are, if they look like groups, and gives the likeliest kind. It never chooses one. */
export function askKind(table: Table, labels: Labels, notes: Notes): Kind | undefined {
  const [kind, sign] = signOfGroups(table, labels) ?? [];
  const { rows, parts } = labels;
  const everyone = parts && rows.find((row) => !table.kept.has(row.line) && EVERYONE.test(labelOf(row, parts)));
  if (everyone) notes.doubt(everyone, { fault: 'seems to stand for all the groups together', mayBePerson: true });
  if (kind === undefined) {
    if (table.chosen.weights) noteWeightedGroups(labels, notes);
    return undefined;
  }
  const rival = ({ shares: 'cumulative', cumulative: 'shares' } as Record<string, Kind>)[kind];
  const kinds: Kind[] = rival ? [kind, rival, 'people'] : [kind, 'people'];
  notes.ask(`The rows look like groups of people, since ${sign}.`, kinds.map(offerOf));
  return kind;
}

/** Groups' means, weighted by their sizes, give the right lower bound, and so need no question. */
function noteWeightedGroups({ rows, parts, ranges }: Labels, notes: Notes): void {
  const areRanges = ranges && rows.length > ranges.length;
  if (!areRanges && !(parts?.holds === 'text' && differ(rows, parts))) return;
  notes.add(
    'Warning: the rows look like groups of people. If they are, the Gini is a lower bound and its interval means ' +
      `nothing. The kind ${areRanges ? 'brackets' : 'shares'} gives bounds in its place.`,
  );
}

function signOfGroups({ chosen, candidates, columns }: Table, labels: Labels): [Kind, string] | undefined {
  const { rows, parts, ranges } = labels;
  // Two rows may meet by chance.
  if (ranges && rows.length > ranges.length && (!chosen.weights || ranges.includes(candidates[0])))
    return ['brackets', `${listed(ranges.map(({ name }) => name))} ${ranges.length > 1 ? 'give' : 'holds'} ranges`];
  const percents = parts ? rows.flatMap((row) => percentIn(labelOf(row, parts)) ?? []) : [];
  // As in 20%, 40%, 60%, or in the bottom 50%, the top 10% and the top 1%.
  const areEnds = parts && rows.every((row) => endIn(labelOf(row, parts)));
  const areNested = percents.length > 1 && (rises(percents) || areEnds) && Math.abs(sumOf(percents) - 100) > 2;
  const curves = columns.slice(0, MOST_COLUMNS).filter((column) => reachesAll(figuresIn(rows, column)));
  const amounts = candidates.filter((column) => column !== parts).slice(0, MOST_COLUMNS);
  for (const column of amounts) {
    const figures = figuresIn(rows, column).filter(Number.isFinite);
    const isShares = speaksOfShares(column.heading) || rows.some((row) => labelOf(row, column).endsWith('%'));
    const isCurve = isShares ? parts || CUMULATIVE.test(column.heading) : curves.length > 1 && curves.includes(column);
    if (isCurve && reachesAll(figures)) return ['cumulative', `${column.name} rises to the whole`];
    if (figures.length > 1 && isWhole(sumOf(figures)) && (parts || (isShares && amounts.length === 1)))
      return ['shares', `${column.name} adds up to the whole`];
    if (isShares && parts) return [areNested ? 'cumulative' : 'shares', `${column.name} speaks of shares`];
  }
  if (!parts || chosen.weights || percents.length === 0 || areEqualParts(labels)) return undefined;
  // A first column of rates, such as 5% and 7%, labels no groups.
  if (parts.holds !== 'text' && !isWhole(sumOf(percents)) && !reachesAll(percents)) return undefined;
  return [reachesAll(percents) ? 'cumulative' : 'shares', `the labels in ${parts.name} are percentages`];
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
