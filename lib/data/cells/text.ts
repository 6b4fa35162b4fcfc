import { checkSize } from '../limits.js';
import { SEPARATORS, type Separator } from '../options.js';
import { TableError } from '../table-error.js';
import type { Sheet } from './row.js';
import { separatorOf } from './separator.js';
import { occurrences, split } from './split.js';

/** Enough of a table to tell how it is separated. */
const SAMPLE_LENGTH = 30_000;

export function sheetOfText(given: string, chosen?: Separator): Sheet {
  // Excel may name the separator in a first line, which is no part of the table.
  const text = given.replace(/^\ufeff?(sep=.(?=[\r\n]))?/, '').replace(/\r\n?/g, '\n');
  checkSize('rows', occurrences(text, '\n'));
  const start = text.slice(0, SAMPLE_LENGTH);
  const separator = chosen ?? separatorOf(start === text ? text : start.slice(0, start.lastIndexOf('\n')));
  if (separator !== 'none') checkSize('cells', occurrences(text, SEPARATORS[separator]));
  const { rows, unclosed } = split(text, separator);
  if (unclosed !== undefined) {
    throw new TableError(`Line ${unclosed} opens a quotation mark that does not close at the end of its cell.`);
  }
  return { rows, separator };
}
