// What a cell's number format, such as `[$€-407]#,##0.00` or `yyyy-mm-dd hh:mm`, says about its value.
import { amountOf } from '../amount.js';

/** Text in quotation marks, a character after a backslash, padding, or a colour or the like in brackets. */
const LITERAL = /"([^"]*)"|\\(.)|[_*].|\[[^\]]*\]/g;

/** The sign or code of the currency that a format shows, or `%` if it shows 0.05 as 5%. */
export function unitIn(format = ''): string | undefined {
  if (format.replace(LITERAL, '').includes('%')) return '%';
  const named = /\[\$([^\]-]+)/.exec(format)?.[1].trim();
  const shown = format.replace(LITERAL, '$1$2').split(';')[0];
  const unit = named ?? amountOf(shown.replace(/[#0?][#0?,. ]*|General/i, '1').trim())?.unit;
  return unit && unit !== '%' ? unit : undefined;
}

/** As in 2026-03-02 14:30. The time is left out where the format hides it, so that a day stays one group. */
export function dateText(date: Date, format: string | undefined): string {
  const codes = format?.replace(LITERAL, (text) => (/^\[h+\]$/i.test(text) ? 'h' : ''));
  const stamp = new Date(Math.round(date.getTime() / 1000) * 1000).toJSON();
  if (!stamp) return 'a date';
  const [day, time] = stamp.slice(0, -5).split('T');
  const showsTime = codes === undefined ? time !== '00:00:00' : /[hs]/i.test(codes);
  if (!showsTime) return day;
  const clock = /s/i.test(codes ?? 's') ? time.replace(/:00$/, '') : time.slice(0, 5);
  // A time with no day is stored as one on the day from which the workbook counts.
  return day < '1900' || day === '1904-01-01' ? clock : `${day} ${clock}`;
}
