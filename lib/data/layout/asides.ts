import { isAmount, isMissing } from '../cells/amount.js';
import { type Cell, filled, firstFilled, type Row } from '../cells/row.js';
import type { Notes } from '../notes.js';
import { doubt } from './totals.js';
import { isBareHeading, isSentence, opensNote } from './words.js';

interface Context {
  header: Row | undefined;
  /** The index of the column of amounts. */
  column: number;
  kept: Set<number>;
  notes: Notes;
}

const UNIT = /^([([].*[)\]]|(in )?(\p{Sc}|[A-Z]{3}|dollars|euros))$/u;

/** The rows of the body that are neither notes nor the headings over again. */
export function withoutAsides(rows: Row[], { header, column, kept, notes }: Context): Row[] {
  const isNote = ({ cells }: Row): boolean => opensNote(firstFilled(cells));
  const last = rows.findLastIndex((row) => isAmount(row.cells[column]) && !isNote(row));
  const whyLeftOut = (row: Row, index: number): string | undefined => {
    if (kept.has(row.line)) return undefined;
    const [cell = '', opening] = [row.cells[column], firstFilled(row.cells)];
    if (isNote(row)) return 'of notes';
    const isApart = index > 0 && row.line > rows[index - 1].line + 1;
    if (isAmount(cell)) {
      const standsOut = (isLike: (cell: Cell) => boolean): boolean =>
        isLike(opening) && !isLike(firstFilled(rows[0].cells)) && opening !== firstFilled(rows[index - 1].cells);
      // As in "Rounds played, 20".
      const isDetail = (isApart || index === last) && standsOut(isBareHeading);
      if (isDetail || (isApart && index === last && standsOut(isSentence))) throw doubt(row, 'may be a note');
      return undefined;
    }
    if (header && row.cells.every((cell, at) => cell === (header.cells[at] ?? ''))) return 'repeating the headings';
    if (header && index === 0 && UNIT.test(String(cell))) return 'of units';
    // A long name with "bankrupt" beside it is no sentence.
    const isSlip = /^\p{Sc}?-?\d/u.test(String(cell)) || !(isApart || isMissing(cell) || isSentence(cell));
    const isProse = isSentence(opening) && (index > last || filled(row) === 1) && !isSlip;
    return isProse && (index > last || isMissing(cell)) ? 'of notes' : undefined;
  };
  return rows.filter((row, index) => {
    const why = whyLeftOut(row, index);
    if (why) notes.leaveOut(row, why);
    return why === undefined;
  });
}
