import { isAmount } from '../cells/amount.js';
import { firstFilled, type Row } from '../cells/row.js';
import { quoteRow } from '../notes.js';
import type { Separator } from '../options.js';
import { skipping, TableError } from '../table-error.js';
import { opensNote } from './words.js';

/** A comma or a space inside an amount or a name moves every later cell along, so the wrong one would be read. */
export function checkWidths(body: Row[], header: Row | undefined, separator: Separator | undefined): void {
  if (separator !== 'comma' && separator !== 'space') return;
  const rows = body.filter(({ cells }) => cells.some(isAmount) && !opensNote(firstFilled(cells)));
  const least = rows.reduce((least, { cells }) => Math.min(least, cells.length), Number.POSITIVE_INFINITY);
  const width = header?.cells.length ?? least;
  // Empty cells at the end do no harm if every row has them.
  const wide = rows.find(
    ({ cells }) => cells.length > Math.max(width, least) || cells.some((cell, index) => index >= width && cell !== ''),
  );
  if (wide === undefined) return;
  const others = `${header ? 'the headings have' : 'another line has'} ${width}`;
  const found = `Line ${wide.line} (${quoteRow(wide)}) has ${wide.cells.length} cells, where ${others}.`;
  throw new TableError(`${found} Put quotation marks around a cell that holds a ${separator}.`, [skipping(wide.line)]);
}
