import { withCommas } from '../input/text.js';
import { describe } from '../input/validate.js';
import { filled, firstFilled, type Row } from './cells/row.js';
import type { Column } from './layout/columns.js';
import type { Notes } from './notes.js';

const NO_GROUP = '(none)';

/** Whether each name stands only at the top of its rows, so that the blanks under it are its own. */
export function areWrittenOnce(written: string[]): boolean {
  const seen = new Set<string>();
  const isNew = (name: string): boolean => seen.size < seen.add(name.toLowerCase()).size;
  return written[0] !== '' && written.every((name) => name === '' || isNew(name));
}

/** Each row's group, as a column names it. */
export function groupsBy(column: Column, rows: Row[], notes: Notes): string[] {
  const written = rows.map(({ cells }) => String(cells[column.index] ?? ''));
  const named = written.filter(Boolean);
  // "Red" and "red" are one group, which keeps its first spelling.
  const [spellings, groupOf, lookalikes] = [1, 2, 3].map(() => new Map<string, string>());
  let [respelt, resembles]: (string | undefined)[] = [];
  for (const name of new Set(named)) {
    const first = spellings.get(name.toLowerCase()) ?? name;
    spellings.set(name.toLowerCase(), first);
    groupOf.set(name, first);
    const bare = name
      .toLowerCase()
      .normalize('NFKD')
      .replace(/\p{M}|[ _'’]|(?<=\p{L})-(?=.)|[.,;:!?*]+$/gu, '');
    const like = lookalikes.get(bare) ?? first;
    lookalikes.set(bare, like);
    if (first !== name) respelt ??= name;
    else if (like !== name) resembles ??= `${describe(like)} resembles ${describe(name)}`;
  }
  if (respelt)
    notes.add(`Groups whose names differ only in letter case, such as ${JSON.stringify(respelt)}, count as one.`);
  if (resembles) notes.add(`The group ${resembles}, but they count as two. If they are one, spell them alike.`);

  const blanks = written.length - named.length;
  const isWrittenOnce = areWrittenOnce(written);
  if (blanks > 0) {
    const fate = isWrittenOnce ? 'the group named above' : `the group "${NO_GROUP}"`;
    notes.add(`Rows with nothing in ${column.name} (${withCommas(blanks)}) are put in ${fate}.`);
  }
  let above = NO_GROUP;
  return written.map((name) => {
    above = groupOf.get(name) ?? (isWrittenOnce ? above : NO_GROUP);
    return above;
  });
}

/**
 * Each row's group, where tables stand one under another. A blank row, a total or the headings end a block, and a cell
 * alone at its top names it. Where nothing else parts the blocks, any cell that stands alone starts one.
 */
export function blocksIn(
  body: Row[],
  title: Row | undefined,
  hasValue: (at: number) => boolean,
  notes: Notes,
): Map<Row, string> {
  const isBreak = (row: Row, at: number): boolean => {
    const { role = '', reason = '' } = notes.verdicts.get(row) ?? {};
    return role === 'total' || reason.endsWith('headings') || (at > 0 && row.line > body[at - 1].line + 1);
  };
  const last = body.findLastIndex((row, at) => hasValue(at) && !notes.verdicts.has(row));
  const hasBreaks = body.some((row, at) => at <= last && isBreak(row, at));
  const [blocks, taken] = [new Map<Row, string>(), new Set<string>()];
  let [name, next, isOpen] = ['', title && String(firstFilled(title.cells)), false];
  for (const [at, row] of body.entries()) {
    if (isBreak(row, at)) isOpen = false;
    const role = notes.verdicts.get(row)?.role;
    if (
      at < last &&
      filled(row) === 1 &&
      !hasValue(at) &&
      role !== 'left out' &&
      role !== 'total' &&
      !(isOpen && hasBreaks)
    ) {
      notes.settle(row, 'title', 'heading a block');
      [next, isOpen] = [String(firstFilled(row.cells)), false];
    } else if (role === undefined) {
      if (!isOpen) name = next && !taken.has(next) ? next : `${next ?? 'Block'} ${taken.size + 1}`;
      [next, isOpen] = [undefined, true];
      taken.add(name);
      blocks.set(row, name);
    }
  }
  if (taken.size < 2) notes.add('Only one block was found. Put a blank row between tables.');
  return blocks;
}
