import type { Decimal } from '../options.js';
import { type Cell, type Row, widthOf } from './row.js';

/** What a cell is worth if the decimal mark is a point, and if it is a comma. NaN where it cannot be read so. */
export interface Amount extends Record<Decimal, number> {
  /** A currency, `%`, or nothing. */
  unit: string;
  /** Written in thousands, millions or more, as "$211 B" is. */
  isScaled?: true;
}

const CODES = 'USD|EUR|GBP|CHF|JPY|CNY|RMB|INR|CAD|AUD|NZD|SEK|NOK|DKK|PLN|CZK|HUF|BRL|MXN|ZAR|KRW|RUB|TRY|SGD|HKD';
const CURRENCY = String.raw`(?:US|AU|CA|NZ|HK|[ACRS])?\p{Sc}|${CODES}|(?:kr|Fr|Rs)\.?|zł|Kč|Ft|円|元|[dD]ollars?|[eE]uros?`;
const UNIT_BEFORE = new RegExp(`^[-+( ]*(${CURRENCY})`, 'u');
const UNIT_AFTER = new RegExp(`(${CURRENCY}|%)[-) ]*$`, 'u');
const SIGNED = /^(?:\((?<bracketed>.+)\)|(?<sign>[-+]?) ?(?<plain>[\d.,](?:.*[\d.,])?)(?<after>-?))$/;
/** What spreadsheets put around a number to keep it as text, and the mark of a footnote. */
const DECORATION = /^="(.*)"$|^'| ?(?:[*†‡]+|\[\w\])$/g;
const LONGEST = 60;
const SCALE = /(?<=\d) ?(k|mn?|bn?|tn?|thousand|million|billion|trillion)(?!\p{L})/iu;
const POWERS: Record<string, number> = { k: 3, th: 3, m: 6, b: 9, t: 12 };

/** Groups of three, or India's twos before a last three. */
function digitsWith(decimal: string, thousands: string): RegExp {
  const grouped = String.raw`[1-9]\d{0,2}([${thousands} '])(?:(?:\d{3}\1)*|(?:\d{2}\1)+)\d{3}`;
  return new RegExp(String.raw`^(?=.?\d)(?:\d*|${grouped})(?:[${decimal}]\d*)?(?:[eE][-+]?\d+)?$`);
}
const DIGITS = { point: digitsWith('.', ','), comma: digitsWith(',', '.') };

/** Null if the cell is not a number under either decimal mark. */
export function amountOf(cell: Cell): Amount | null {
  if (typeof cell === 'number') return { point: cell, comma: cell, unit: '' };
  return usualAmount(cell) ?? anyAmount(cell);
}

/** A quicker way to the commonest forms: 1500, -0.25 and $1,500.50. A test holds it equal to `anyAmount`. */
export function usualAmount(cell: string): Amount | undefined {
  if (/^-?\d{1,15}$/.test(cell)) return { point: Number(cell) + 0, comma: Number(cell) + 0, unit: '' };
  if (/^-?\d{1,15}\.(?:\d\d?|\d{4,20})$/.test(cell)) return { point: Number(cell) + 0, comma: Number.NaN, unit: '' };
  if (!/^[$£]?(?:\d{1,15}|[1-9]\d{0,2}(?:,\d{3}){1,4})\.\d\d$/.test(cell)) return undefined;
  const unit = /^\d/.test(cell) ? '' : cell[0];
  return { point: Number(cell.slice(unit.length).replaceAll(',', '')), comma: Number.NaN, unit };
}

export function anyAmount(cell: string): Amount | null {
  if (cell.length > LONGEST || !/[\p{Nd}\p{Sc}]/u.test(cell)) return null;

  const text = /[^ -~€£]|['*=[]/.test(cell) ? plainly(cell) : cell;
  return unscaled(text) ?? scaled(text);
}

/** A mere letter needs a currency, since 7B may be a class and 5m a length. */
function scaled(text: string): Amount | null {
  const word = SCALE.exec(text)?.[1].toLowerCase();
  const amount = word && unscaled(text.replace(SCALE, ''));
  if (!amount || amount.unit === '%' || (amount.unit === '' && word.length < 3)) return null;
  const times = (size: number): number =>
    Number((size * 10 ** (POWERS[word.slice(0, 2)] ?? POWERS[word[0]])).toPrecision(15));
  return { point: times(amount.point), comma: times(amount.comma), unit: amount.unit, isScaled: true };
}

function unscaled(text: string): Amount | null {
  const unit = (UNIT_BEFORE.exec(text) ?? UNIT_AFTER.exec(text))?.[1] ?? '';
  const rest = text.replace(unit, '').trim();
  // Prices end in ",-" in much of Europe, and accountants write a zero as "$ -".
  const bare = rest.endsWith('-') ? rest.replace(/(?<=\d[.,])-+$/, '00') : rest;
  if (unit !== '' && bare === '-') return { point: 0, comma: 0, unit };
  const { bracketed, sign, plain, after } = SIGNED.exec(bare)?.groups ?? {};
  const digits = (bracketed ?? plain)?.trim();
  if (digits === undefined || (sign && after)) return null;

  const readWith = (decimal: Decimal): number => {
    if (!DIGITS[decimal].test(digits)) return Number.NaN;
    const size = Number(digits.replace(decimal === 'point' ? /[, ']/g : /[. ']/g, '').replace(',', '.'));
    if (!Number.isFinite(size)) return Number.NaN;
    return bracketed || sign === '-' || after ? 0 - size : size;
  };
  const [point, comma] = [readWith('point'), readWith('comma')];
  return Number.isNaN(point) && Number.isNaN(comma) ? null : { point, comma, unit };
}

function plainly(text: string): string {
  // A raised or circled digit is a footnote or a power, and would be normalised into one more digit.
  const normal = text.replace(/\p{No}/gu, '?').normalize('NFKC');
  return normal
    .replace(/[−‐-―]/g, '-')
    .replace(/’/g, "'")
    .replace(DECORATION, '$1');
}

export function isAmount(cell: Cell | undefined): boolean {
  return cell !== undefined && amountOf(cell) !== null;
}

/** The usual ways to write that there is no value. "None" is not one, since it may mean 0. */
const MISSING = /^(#?n[./]? ?a\.?|nan|null|missing|absent|k\. ?a\.|[-–—.?:…]{0,3})$/i;

export function isMissing(cell: Cell | undefined): boolean {
  return cell === undefined || (typeof cell === 'string' && MISSING.test(cell));
}

/** Mostly digits, as "32O" is. */
export function isNearlyAmount(cell: Cell | undefined): boolean {
  const text = String(cell ?? '');
  return text.replace(/\D/g, '').length > text.replace(/\P{L}/gu, '').length;
}

/** A workbook gives a formula's text only if no value was saved with it. */
export function isFormula(cell: Cell | undefined): boolean {
  return typeof cell === 'string' && /^=[^=]/.test(cell) && !isAmount(cell);
}

/** The indexes of the columns in which at least half of what is written is numbers, or formulas for them. */
export function numericColumns(rows: Row[]): number[] {
  const tallies = Array.from({ length: widthOf(rows) }, () => ({ amounts: 0, written: 0 }));
  for (const { cells } of rows) {
    for (const [column, cell] of cells.entries()) {
      tallies[column].amounts += Number(isAmount(cell) || isFormula(cell));
      tallies[column].written += Number(!isMissing(cell));
    }
  }
  return tallies.flatMap(({ amounts, written }, column) => (amounts > 0 && 2 * amounts >= written ? [column] : []));
}
