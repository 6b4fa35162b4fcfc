import { describe } from '../../input/validate.js';
import type { Notes } from '../notes.js';
import { TableError } from '../table-error.js';
import { isAmount } from './amount.js';
import type { Sheet } from './row.js';
import { rowsOf } from './workbook/cells.js';
import { tabsOf } from './workbook/tabs.js';

/** The chosen sheet of an `.xlsx` file, or else the only one in sight that holds numbers. */
export async function sheetOfWorkbook(
  bytes: Uint8Array,
  chosen: string | number | undefined,
  notes: Notes,
): Promise<Sheet> {
  const sheets = (await tabsOf(bytes)).map((tab) => ({
    name: tab.name,
    isHidden: tab.isHidden,
    rows: rowsOf(tab),
    rowDefs: tab.sheet?.rowDefs,
  }));
  const usable = sheets.filter(({ rows }) => rows.some(({ cells }) => cells.some(isAmount)));
  const visible = usable.filter(({ isHidden }) => !isHidden);
  const likely = visible.length > 0 ? visible : usable;
  const named = sheets.find(({ name }) => name.toLowerCase() === String(chosen).toLowerCase());
  const sheet =
    chosen === undefined
      ? likely.length < 2 && (likely[0] ?? sheets.find(({ rows }) => rows.length > 0) ?? sheets[0])
      : (named ?? sheets[Number(chosen) - 1]);
  const offering = (problem: string): TableError =>
    new TableError(
      problem,
      usable.map(({ name, isHidden }) => ({
        option: 'sheet',
        value: name,
        effect: `read the ${isHidden ? 'hidden ' : ''}sheet ${describe(name)}`,
      })),
    );
  if (sheets.length === 0) throw new TableError('The workbook has no sheets.');
  if (!sheet)
    throw offering(chosen === undefined ? 'Several sheets hold numbers.' : `There is no sheet ${describe(chosen)}.`);
  if (sheet.rows.length === 0 && usable.length > 0) throw offering(`The sheet ${describe(sheet.name)} holds no table.`);

  if (sheets.length > 1) notes.add(`The sheet is ${describe(sheet.name)}, one of ${sheets.length}.`);
  const unseen = chosen === undefined && usable.find((other) => other !== sheet);
  if (unseen) notes.add(`The hidden sheet ${describe(unseen.name)} also holds numbers, and was not read.`);
  const hidden = sheet.rows.find(({ line }) => sheet.rowDefs?.get(line - 1)?.hidden);
  if (hidden) notes.add(`Rows that the sheet hides or filters out, such as line ${hidden.line}, were read too.`);
  return { rows: sheet.rows };
}
