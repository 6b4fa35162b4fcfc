import { amountOf } from '../cells/amount.js';
import { type Row, shown } from '../cells/row.js';
import type { Column } from '../layout/columns.js';
import type { Decimal } from '../options.js';

/** A range of amounts. An open end is left out. */
export interface Range {
  from?: number;
  to?: number;
}

const PERCENT = String.raw`(\d+(?:[.,]\d+)?)`;
const PERCENT_SIGN =
  /%|per ?cent|prozent|pour ?cent|por ?ciento|^p\d+.*p\d|^(?:top|bottom|next|middle|poorest|richest) ?[\d.]+$/i;
const BETWEEN = new RegExp(`${PERCENT}(?:st|nd|rd|th| ?%)? ?(?:[-–—p]|to|bis) ?${PERCENT}`, 'i');
const ALONE = new RegExp(`${PERCENT}(?:st|nd|rd|th)? ?(?:%|p|$)`, 'i');

export function labelOf(row: Row, { index }: Column): string {
  return shown(row, index).slice(0, 100);
}

/** How many in a hundred a label speaks of: 40 for "Next 40%", "50th to 90th percentile" and "p50p90". */
export function percentIn(label: string): number | undefined {
  const found = PERCENT_SIGN.test(label) && (BETWEEN.exec(label) ?? ALONE.exec(label));
  if (!found) return undefined;
  const [low, high] = found.slice(1).map((end) => Number(end.replace(',', '.')));
  return high === undefined ? low : Number(Math.abs(high - low).toPrecision(12));
}

const TOP =
  /\b(?:top|richest|highest|upper|wealthiest|ober|reichst)|plus riches|más ric|[1-9]\d*(?:p|%? ?[-–] ?)100\b/i;
const BOTTOM = /\b(?:bottom|poorest|lowest|lower|unter)|ärmst|plus pauvres|más pobre/i;

/** The end of the ranking that a label counts from: the top for "Richest 10%" and "p90p100". */
export function endIn(label: string): 'top' | 'bottom' | undefined {
  return TOP.test(label) ? 'top' : BOTTOM.test(label) ? 'bottom' : undefined;
}

const FRACTIONS: [parts: number, RegExp][] = [
  [4, /quartil|cuartil/i],
  [5, /fifth|quintil|fünftel/i],
  [10, /tenth|d[eé][cz]il|zehntel/i],
  [20, /twentieth|v[ei]gintil|ventil/i],
];

/** Into how many equal parts a word such as "quintile" cuts the people. "Fifth decile" is a tenth. */
export function partsIn(text: string): number | undefined {
  return FRACTIONS.findLast(([, words]) => words.test(text))?.[0];
}

const NUMBER =
  /((?<![\d\p{L}] ?)[-−]\p{Sc}?)?(\d+(?:[.,' ]\d{3})*(?:[.,]\d+)?) ?(k|thousand|m|mn|million|bn|billion)?(?![\p{L}\d])/giu;
const BELOW = /^<|^≤|under|less|below|up to|lower|^bis|unter|weniger|moins|menos|hasta/i;
const ABOVE = /^>|^≥|\+$|over|more|above|and up|higher|greater|^ab |über|mehr|plus|más/i;

const JOINED = /\d.*(?:[-–—<à]|\b(?:to|a|and|bis|under|than|y)\b).*\d/i;
/** Percentages, powers of ten, dates, and years such as 2019-20. */
const NO_RANGE = /%|\de[-+]?\d|\d-\d+-\d|^(?:19|20)\d\d ?[-–] ?(?:19|20)?\d\d$/i;

/** As in "Under $10,000", "10k–25k" and "$200,000 or more". Three digits after a mark are thousands, unless `decimal` says not. */
export function rangeIn(label: string, decimal?: Decimal): Range | undefined {
  if (NO_RANGE.test(label)) return undefined;
  const found = [...label.matchAll(NUMBER)];
  // In "10-25k" the k is for both, but not in "500-2k".
  const shared =
    found.length === 2 && Number.parseFloat(found[0][2]) < Number.parseFloat(found[1][2]) ? found[1][3] : '';
  const ends = found.map(([, minus, digits, own]) => {
    const scale = own ?? (digits.length > 4 ? '' : (shared ?? ''));
    const { point = Number.NaN, comma = Number.NaN } = amountOf(`$${digits}${scale.replace(/thousand/i, 'k')}`) ?? {};
    const size = decimal ? { point, comma }[decimal] : Math.max(point || 0, comma || 0);
    return minus ? -size : size;
  });
  if (ends.length === 2 && ends[0] < ends[1] && JOINED.test(label)) return { from: ends[0], to: ends[1] };
  if (ends.length !== 1) return undefined;
  if (BELOW.test(label)) return { to: ends[0] };
  return ABOVE.test(label) ? { from: ends[0] } : undefined;
}
