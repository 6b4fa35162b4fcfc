import { isAmount, isFormula, isMissing, isNearlyAmount, numericColumns } from '../cells/amount.js';
import { type Cell, filled, firstFilled, fold, type Row, SAMPLE_ROWS, type Sheet, usualWidth } from '../cells/row.js';
import { type Notes, quoteRow } from '../notes.js';
import { COLUMN_OPTIONS, listOf, type ReadOptions } from '../options.js';
import { heading, skipping, TableError } from '../table-error.js';
import { isBareHeading, isHeadingWord, isSentence, isYear, opensNote, standsForAmount } from './words.js';

/** Titles and headings lie within this many rows of the top. */
const TOP_ROWS = 50;

const isFigure = (cell: Cell): boolean => isAmount(cell) || isFormula(cell);
const hasAmount = ({ cells }: Row): boolean => cells.some(isFigure) && !opensNote(firstFilled(cells));

/** The row of headings, if any, and the index of the first row under it and the titles. */
export function topOf(all: Row[], options: ReadOptions, notes: Notes): { header?: Row; start: number } {
  const under = (header: Row | undefined, reason: string): { header?: Row; start: number } => {
    if (header) notes.settle(header, 'headings', reason);
    return { header, start: header ? all.indexOf(header) + 1 : 0 };
  };
  if (options.header !== undefined) {
    const header = all.find(({ line }) => line === options.header);
    if (header || options.header === 0) return under(header, 'as asked');
    throw new TableError(`Line ${options.header} is empty or left out, so it cannot hold the headings.`);
  }
  const rows = all.slice(0, SAMPLE_ROWS);
  const records = rows.filter(hasAmount);
  if (records.length === 0) throw new TableError('The table holds no numbers. It needs an amount for each person.');
  const width = usualWidth(records);
  const numeric = numericColumns(records.filter((row) => filled(row) === width));
  const overAmounts = ({ cells }: Row): Cell[] => numeric.map((column) => cells[column] ?? '');
  const codes = [...listOf(options.missing), ...listOf(options.zero)].map(fold);
  const isSlip = (cell: Cell): boolean =>
    !isAmount(cell) && cell !== '' && (standsForAmount(cell) || codes.includes(fold(cell)));
  const couldHead = (row: Row): boolean =>
    overAmounts(row).some((cell) => !isMissing(cell) && !isNearlyAmount(cell) && !isFigure(cell)) &&
    (row.cells.some(isHeadingWord) || !overAmounts(row).some(isSlip)) &&
    row.cells.filter(isAmount).every(isYear) &&
    filled(row) + Number(row.cells[0] === '' && width === 2) >= Math.min(width, 2) &&
    !opensNote(firstFilled(row.cells)) &&
    !listOf(options.keep).includes(row.line);
  const isRecord = (row: Row): boolean => overAmounts(row).some(isFigure) && hasAmount(row) && !couldHead(row);

  // Details such as "Class, 7" may stand above the table. They are narrower than it, or set off by a blank line.
  const start = rows.findIndex((row, index) => {
    if (!isRecord(row)) return false;
    const next = rows.findIndex((later, place) => place > index && place < TOP_ROWS && !isRecord(later));
    if (next < 0 || !couldHead(rows[next]) || rows.slice(next + 1).filter(isRecord).length <= next - index) return true;
    const isApart = rows[next].line > rows[next - 1].line + 1 || filled(row) < width;
    return !isApart || rows.slice(0, index).some((above) => couldHead(above) && above.cells.some(isHeadingWord));
  });
  const above = rows.slice(0, Math.max(start, 0));
  const fullest = Math.max(...above.filter(couldHead).map((row) => Math.min(filled(row), width)));
  const [lower, upper] = above.filter((row) => couldHead(row) && filled(row) >= fullest).reverse();
  const first = rows[start];
  const wanted = COLUMN_OPTIONS.map((option) => String(options[option])).filter(isYear);
  if (first?.cells.some((cell) => wanted.includes(String(cell)))) return under(first, 'holds the year that you named');
  if (lower) return under(upper?.line === lower.line - 1 ? betterOf(upper, lower, notes) : lower, 'words over numbers');

  const years = first ? overAmounts(first).filter(isYear).map(Number) : [];
  const areRunning = years.length > 1 && years.slice(1).every((year, at) => year > years[at] || year === years[at] - 1);
  if (areRunning || (years.length > 0 && first.cells.some(isBareHeading))) {
    const ways = [heading(first.line), { option: 'header', value: 0, effect: 'read it as amounts' }];
    notes.ask(`Line ${first.line} may hold headings or amounts: ${quoteRow(first)}.`, ways, [first.line]);
    return under(first, 'years over numbers');
  }
  // With no headings, a row of full width is someone's, though its amount be missing or mistyped.
  const body = above.findIndex((row) => filled(row) >= width && !row.cells.some(isSentence) && !hasAmount(row));
  return { start: body < 0 ? above.length : body };
}

/** Of two rows of text, either a title stands over the headings, or the headings over a mistyped amount. */
function betterOf(upper: Row, lower: Row, notes: Notes): Row {
  const [high, low] = [upper, lower].map(
    ({ cells }) => cells.filter((cell) => isHeadingWord(cell) && !isSentence(cell)).length,
  );
  if (high + low === 0 && filled(lower) > 1 && !upper.cells.some(isSentence)) {
    const problem = `Line ${upper.line} (${quoteRow(upper)}) and line ${lower.line} (${quoteRow(lower)}) could both be the headings.`;
    notes.ask(problem, [heading(lower.line), skipping([lower.line])], [upper.line, lower.line]);
  }
  return high > low ? upper : lower;
}

/** A heading too few, or a comma or a space inside a cell, moves the later cells along, so the wrong one would be read. */
export function alignCells(header: Row | undefined, body: Row[], { separator, isQuoted }: Sheet, notes: Notes): void {
  if (!separator || body.every(({ cells }) => cells.length === header?.cells.length)) return;
  const rows = body.filter(hasAmount);
  const least = rows.reduce((least, { cells }) => Math.min(least, cells.length), Number.POSITIVE_INFINITY);
  const width = header?.cells.length ?? least;
  const isShort = header && width === least - 1 && new Set(rows.map(({ cells }) => cells[0])).size === rows.length;
  if (isShort && isQuoted && rows.every(({ cells }) => cells.length === least)) {
    header.cells.unshift('');
    notes.add('The first column has no heading, so it was taken for the names of the rows, as R writes them.');
  } else if (separator === 'comma' || separator === 'space') {
    const others = `${header ? 'the headings have' : 'another line has'} ${width}`;
    const advice = `Put quotation marks around a cell that holds a ${separator}`;
    // Empty cells at the end do no harm if every row has them.
    const isWide = ({ cells }: Row): boolean =>
      cells.length > Math.max(width, least) || cells.slice(width).join('') !== '';
    for (const row of rows.filter(isWide))
      notes.doubt(row, { fault: `has ${row.cells.length} cells, where ${others}. ${advice}` });
  } else if (
    isShort &&
    notes.verdicts.get(header)?.reason !== 'as asked' &&
    rows.every(({ cells }) => isAmount(cells[width]))
  ) {
    const offers = [{ ...heading(header.line), effect: 'leave the last column without one' }];
    notes.doubt(header, { fault: 'has a heading too few, so the rest may stand over the wrong columns', offers });
  }
}
