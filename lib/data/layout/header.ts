import { isAmount, isMissing, isNearlyAmount } from '../cells/amount.js';
import { type Cell, filled, firstFilled, type Row } from '../cells/row.js';
import { quoteRow } from '../notes.js';
import { heading, skipping, TableError } from '../table-error.js';
import { numericColumns, SAMPLE_ROWS, usual } from './shape.js';
import { isBareHeading, isHeadingWord, isSentence, opensNote, standsForAmount } from './words.js';

/** Titles and headings lie within this many rows of the top. */
const TOP_ROWS = 50;

/** The index of the row of headings, or -1, and of the first row under the titles. */
export interface Top {
  header: number;
  body: number;
}

export function topOf(rows: Row[], line: number | undefined): Top {
  if (line === undefined) return findTop(rows.slice(0, SAMPLE_ROWS));
  const header = rows.findIndex((row) => row.line === line);
  if (header < 0 && line > 0)
    throw new TableError(`Line ${line} is empty or left out, so it cannot hold the headings.`);
  return { header, body: header + 1 };
}

function findTop(rows: Row[]): Top {
  const hasAmount = ({ cells }: Row): boolean => cells.some(isAmount) && !opensNote(firstFilled(cells));
  const records = rows.filter(hasAmount);
  if (records.length === 0) throw new TableError('The table holds no numbers. It needs an amount for each person.');
  const width = usual(records.map(filled));
  const numeric = numericColumns(records.filter((row) => filled(row) === width));
  const overAmounts = ({ cells }: Row): Cell[] => numeric.map((column) => cells[column] ?? '');
  const isRecord = (row: Row): boolean => overAmounts(row).some(isAmount) && !couldHead(row) && hasAmount(row);
  const couldHead = (row: Row): boolean =>
    overAmounts(row).some((cell) => !isMissing(cell) && !isNearlyAmount(cell) && !isAmount(cell)) &&
    (row.cells.some(isHeadingWord) || !overAmounts(row).some((cell) => !isAmount(cell) && standsForAmount(cell))) &&
    row.cells.filter(isAmount).every(isYear) &&
    filled(row) >= Math.min(width, 2) &&
    !opensNote(firstFilled(row.cells));

  // Details such as "Class, 7" may stand above the table. They are narrower than it, or set off by a blank line.
  const start = rows.findIndex((row, index) => {
    if (!isRecord(row)) return false;
    const next = rows.findIndex((later, place) => place > index && place < TOP_ROWS && !isRecord(later));
    if (next < 0 || !couldHead(rows[next]) || rows.slice(next + 1).filter(isRecord).length <= next - index) return true;
    const isApart = rows[next].line > rows[next - 1].line + 1 || filled(row) < width;
    return !isApart || rows.slice(0, index).some((above) => couldHead(above) && above.cells.some(isHeadingWord));
  });
  const above = rows.slice(0, Math.max(start, 0));
  const fullness = (row: Row): number => (couldHead(row) ? Math.min(filled(row), width) : 0);
  const fullest = Math.max(1, ...above.map(fullness));
  const [last, rival] = above.filter((row) => fullness(row) === fullest).reverse();
  if (last) {
    const header = rows.indexOf(rival?.line === last.line - 1 ? betterOf(rival, last, width) : last);
    return { header, body: header + 1 };
  }

  const years = rows[start] ? overAmounts(rows[start]).filter((cell) => isYear(cell)) : [];
  const areRising = years.length > 1 && years.every((year, index) => index === 0 || year > years[index - 1]);
  const isLabelled = rows[start]?.cells.some(isBareHeading);
  if (areRising || (years.length > 0 && isLabelled)) {
    throw new TableError(`Line ${rows[start].line} may hold headings or amounts: ${quoteRow(rows[start])}.`, [
      heading(rows[start].line),
      { option: 'header', value: 0, effect: 'read it as amounts' },
    ]);
  }
  // With no headings, a row of full width is someone's, though its amount be missing or mistyped.
  const body = above.findIndex((row) => filled(row) >= width && !row.cells.some(isSentence) && !hasAmount(row));
  return { header: -1, body: body < 0 ? above.length : body };
}

/** Of two rows of text, either a title stands over the headings, or the headings over a mistyped amount. */
function betterOf(upper: Row, lower: Row, width: number): Row {
  const score = ({ cells }: Row): number => cells.filter((cell) => isHeadingWord(cell) && !isSentence(cell)).length;
  if (score(upper) !== score(lower)) return score(upper) > score(lower) ? upper : lower;
  if (width === 1 || score(lower) > 0 || upper.cells.some(isSentence)) return lower;
  const problem = `Line ${upper.line} (${quoteRow(upper)}) and line ${lower.line} (${quoteRow(lower)}) could both be the headings.`;
  throw new TableError(problem, [heading(lower.line), skipping(lower.line)]);
}

function isYear(cell: Cell): boolean {
  return /^(19[5-9]|20[0-4])\d$/.test(String(cell));
}
