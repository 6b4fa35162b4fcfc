import { gini } from '../inequality/gini.js';
import { counted } from '../input/text.js';
import { describe } from '../input/validate.js';
import { amountOf } from './cells/amount.js';
import type { Column } from './layout/columns.js';
import type { Notes } from './notes.js';
import { matcherOf } from './numbers.js';
import { listOf, type ReadOptions } from './options.js';
import type { Table } from './table.js';

/** What surveys write for "no answer". */
const isCode = (value: number): boolean =>
  Number.isInteger(value) && /^(?:9{2,}[6-9]?|-(?:[1-9]|9+[6-9]|9{2,}0+|([678])\1+))$/.test(String(value));

/** A code lies beyond all real amounts, and is repeated unless it is long. */
export function warnOfCodes(values: number[], column: Column, notes: Notes): void {
  const codes = new Map<number, number>();
  let [least, most] = [Infinity, -Infinity];
  for (const value of values) {
    if ((value < 0 || value % 100 > 95) && isCode(value)) codes.set(value, (codes.get(value) ?? 0) + 1);
    else [least, most] = [Math.min(least, value), Math.max(most, value)];
  }
  for (const [code, count] of codes) {
    const isBeyond = code > 0 ? code > most : code < least || least >= 0;
    if (!isBeyond || (count < 2 && Math.abs(code) < 999_990)) continue;
    notes.add(
      `Warning: ${code} in ${column.name} (${counted(count, 'row')}) looks like a code for no value, but was counted as an amount. If it is a code, name it as missing.`,
    );
  }
}

/** A blank may be somebody who has nothing. `blanks` are those rows' weights. */
export function weighBlanks(
  { values, weights }: { values: number[]; weights?: number[] },
  blanks: number[],
  notes: Notes,
): void {
  if (blanks.length === 0) return;
  const without = gini(values, { weights });
  const withZeros = gini(values.concat(blanks.map(() => 0)), { weights: weights?.concat(blanks) });
  if (without === null || withZeros === null) return;
  const rows = blanks.length === 1 ? 'the row' : `the ${counted(blanks.length, 'row')}`;
  notes.add(
    `Without ${rows} with no value the Gini is ${without.toFixed(3)}. If no value means 0, it is ${withZeros.toFixed(3)}.`,
  );
}

/** A code that is mistyped would otherwise be counted as an amount, with no word. */
export function noteUnusedCodes({ body, candidates, chosen }: Table, options: ReadOptions, notes: Notes): void {
  const columns = [...candidates, ...Object.values(chosen)];
  for (const text of [...listOf(options.missing), ...listOf(options.zero)]) {
    const matches = matcherOf(text);
    const isUsed = body.some(({ cells }) =>
      columns.some(({ index }) => {
        const [cell, amount] = [cells[index] ?? '', amountOf(cells[index] ?? '')];
        return matches(cell, amount?.point) || matches(cell, amount?.comma);
      }),
    );
    if (!isUsed) notes.add(`No cell that was read holds ${describe(text)}.`);
  }
}
