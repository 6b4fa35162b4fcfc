import { describe } from '../../input/validate.js';
import { isAmount, isMissing, numericColumns } from '../cells/amount.js';
import { type Cell, fold, type Row, SAMPLE_ROWS, widthOf } from '../cells/row.js';
import { isHeadingWord, isLabel, isTotal, isYear, namesMoment, namesMoney, namesStart, opensNote } from './words.js';

export interface Column {
  /** From 0. */
  index: number;
  /** Empty if it has none. */
  heading: string;
  /** For a sentence: its heading in quotation marks, or its number. */
  name: string;
  /** For an option: its heading if no other has the same, or its number. */
  key: string | number;
  /** Numbers such as those of tables or seats are `labels`, or `counting` if only their order says so. */
  holds: 'amounts' | 'counting' | 'labels' | 'text';
  /** Something speaks both for and against its holding the amounts. */
  isDoubtful: boolean;
  /** Its numbers could be ages, seats or years. */
  isSmall: boolean;
  /** Of its first cells, how many hold anything, and how many of those differ. */
  count: number;
  variety: number;
}

/** The columns that hold anything. */
export function columnsOf(header: Row | undefined, body: Row[]): Column[] {
  const rows = body.slice(0, SAMPLE_ROWS).filter(({ cells }) => !opensNote(cells[0]));
  const numeric = new Set(numericColumns(rows));
  const records = rows.filter(({ cells }, at) => at === 0 || !isTotal(cells[0]));
  const headings = header?.cells.map(fold) ?? [];
  const repeated = new Set(headings.toSorted().filter((heading, at, sorted) => heading === sorted[at + 1]));
  return Array.from({ length: widthOf(header ? [header, ...rows] : rows) }, (_, index): Column => {
    const heading = String(header?.cells[index] ?? '');
    const cells = records.map(({ cells }) => cells[index] ?? '').filter((cell) => cell !== '');
    const name = heading ? describe(heading) : `column ${index + 1}`;
    const key = heading === '' || repeated.has(headings[index]) ? index + 1 : heading;
    const numbers = cells.filter(isAmount).map(Number);
    const isSmall = numbers.every((number) => Number.isInteger(number) && (Math.abs(number) <= 100 || isYear(number)));
    const holds = numeric.has(index) ? meaningOf(heading, numbers, isSmall) : 'text';
    const isDoubtful =
      holds === 'text'
        ? numbers.length > 0 && 4 * cells.length > 3 * records.length && repeatsWords(cells)
        : holds === 'amounts' && !namesMoney(heading) && (saysLabel(heading) || numbers.length === 0);
    return { index, heading, name, key, holds, isDoubtful, isSmall, count: cells.length, variety: new Set(cells).size };
  }).filter(({ heading, count }) => heading !== '' || count > 0);
}

const saysLabel = (heading: string): boolean => isHeadingWord(heading) && !namesMoment(heading);

/** As where most players are "bankrupt" or "out". Comments may repeat too, but leave many cells empty. */
function repeatsWords(cells: Cell[]): boolean {
  const words = cells.filter((cell) => !isAmount(cell) && !isMissing(cell)).map(fold);
  return new Set(words).size < Math.min(3, words.length);
}

/** A label's word is enough as the whole heading. Inside a longer one, the numbers must look like labels too. */
function meaningOf(heading: string, numbers: number[], isSmall: boolean): Column['holds'] {
  if (namesMoney(heading)) return 'amounts';
  // As in 1, 2, 3, or 1, 1, 2, 2, or 1, 2, 1, 2.
  const run = numbers.every((number, at) => number === numbers[0] || [0, 1].includes(number - numbers[at - 1]));
  if (saysLabel(heading) && (isLabel(heading) || run || isSmall)) return 'labels';
  return run && [0, 1].includes(numbers[0]) ? 'counting' : 'amounts';
}

/**
 * The columns that may hold the amounts. A doubtful one, such as "Game result" or "Class size", gives way to one that
 * nothing speaks against. Starting money rules no other out, and numbers that could be ages rule out only labels.
 */
export function candidatesIn(free: Column[]): Column[] {
  const likely = free.filter((one) => (one.holds === 'amounts' && !one.isDoubtful) || namesMoney(one.heading));
  if (likely.length === 0) {
    const doubtful = free.filter(({ isDoubtful }) => isDoubtful);
    return doubtful.length > 0 ? doubtful : free.filter(({ holds }) => holds === 'counting');
  }
  const areStarts = likely.every(({ heading, count, variety }) => namesStart(heading) || (count > 2 && variety === 1));
  const areWeak = areStarts || likely.every(({ heading, isSmall }) => isSmall && !namesMoney(heading));
  const isRival = ({ heading, holds, isDoubtful }: Column): boolean =>
    (areWeak && isDoubtful) || (areStarts && holds === 'labels' && !isLabel(heading));
  return free.filter((one) => likely.includes(one) || isRival(one));
}

/** The column of text that tells most rows apart. */
export function namesIn(columns: Column[]): Column | undefined {
  const fullest = columns.reduce((most, { count }) => Math.max(most, count), 0);
  const full = columns.filter(({ holds, count }) => holds === 'text' && 2 * count > fullest);
  return full.sort((a, b) => b.variety - a.variety)[0];
}
