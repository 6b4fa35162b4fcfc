import { checkSize, MOST_CELLS } from '../limits.js';
import { SEPARATORS, type Separator } from '../options.js';
import { TableError } from '../table-error.js';
import type { Sheet } from './row.js';
import { separatorOf } from './separator.js';
import { occurrences, split } from './split.js';

/** Enough of a table to tell how it is separated. */
const SAMPLE_LENGTH = 30_000;

export function sheetOfText(given: string, chosen?: Separator): Sheet {
  // Excel may name the separator in a first line, which is no part of the table.
  const [opening, named] = /^\ufeff?(?:"?sep=(.)"?[,;\t]*(?=[\r\n]))?/i.exec(given) as RegExpExecArray;
  // Papa Parse takes one kind of line end, and a file may mix them. Inside a cell, each kind is read as a space.
  const text = given.slice(opening.length).replace(/\r\n?/g, '\n');
  checkSize('rows', occurrences(text, '\n'));
  const start = text.slice(0, SAMPLE_LENGTH);
  const separator =
    chosen ?? separatorCalled(named) ?? separatorOf(start === text ? text : start.slice(0, start.lastIndexOf('\n')));
  if (separator !== 'none' && text.length > MOST_CELLS) checkSize('cells', occurrences(text, SEPARATORS[separator]));
  const { rows, unclosed, isQuoted } = split(text, separator);
  if (unclosed !== undefined) {
    throw new TableError(`Line ${unclosed} opens a quotation mark that does not close at the end of its cell.`);
  }
  return { rows, separator, isQuoted };
}

function separatorCalled(character: string | undefined): Separator | undefined {
  const found = (Object.keys(SEPARATORS) as Separator[]).find((name) => SEPARATORS[name] === character);
  if (found || character === undefined) return found;
  throw new TableError(
    `Line 1 names "${character}" as the separator. Save the table with tabs, semicolons, bars, commas or spaces.`,
  );
}
