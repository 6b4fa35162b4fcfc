import { strToU8, zipSync } from 'fflate';
import { type CellValue, rangeRef, readXlsx, type Sheet } from 'hucre/xlsx';
import { TableError } from '../../table-error.js';
import { NOT_A_TABLE } from '../decode.js';
import { damaged, type Parts, partsOf } from './archive.js';
import { unitIn } from './formats.js';
import { surveyOf } from './survey.js';

export interface Tab {
  name: string;
  isHidden: boolean;
  /** A chart has none. */
  sheet?: Sheet;
  awaitsCalculation: boolean;
}

/** They only say that the workbook is in its usual place, and some programs leave them out. */
const USUAL_PARTS = {
  '[Content_Types].xml': strToU8('<Types/>'),
  '_rels/.rels': strToU8(
    '<Relationships><Relationship Id="book" Type="/officeDocument" Target="xl/workbook.xml"/></Relationships>',
  ),
};

/** A workbook's tabs, in the order that a spreadsheet shows them. */
export async function tabsOf(bytes: Uint8Array): Promise<Tab[]> {
  try {
    const found = partsOf(bytes);
    const parts = 'xl/workbook.xml' in found ? { ...found, ...USUAL_PARTS } : { ...USUAL_PARTS, ...found };
    const { corner, charts, hasTexts, awaitsCalculation } = surveyOf(parts);
    // Empty cells can be coloured down to the last row there is.
    const range = corner && rangeRef(0, 0, corner.rows - 1, corner.columns - 1);
    const tabs = await read(parts, range);
    if (tabs.filter(({ sheet }) => !sheet).length > charts) throw damaged('a sheet is missing');
    const holdsText = ({ sheet }: BareTab): unknown =>
      sheet?.rows.some((row) => row.some((cell) => typeof cell === 'string'));
    if (hasTexts && !tabs.some(holdsText)) throw damaged('its texts are missing');
    await restoreAmounts(tabs, parts, range);
    return tabs.map((tab) => ({ ...tab, awaitsCalculation }));
  } catch (error) {
    throw error instanceof TableError ? error : new TableError(NOT_A_TABLE);
  }
}

type BareTab = Omit<Tab, 'awaitsCalculation'>;

async function read(parts: Parts, range: string | undefined): Promise<BareTab[]> {
  // The library's own limits are far above ours, so it gets only what has been checked, with nothing left to unpack.
  const archive = zipSync(parts, { level: 0 });
  const charts = new Set<string>();
  for (;;) {
    const tabs: BareTab[] = [];
    try {
      const { sheets } = await readXlsx(archive, {
        readStyles: true,
        range,
        sheets({ name, hidden, veryHidden }) {
          tabs.push({ name, isHidden: Boolean(hidden || veryHidden) });
          return !charts.has(name);
        },
      });
      return tabs.map((tab) => ({ ...tab, sheet: sheets.find(({ name }) => name === tab.name) }));
    } catch (error) {
      // Only by this error does the library tell that a tab holds a chart.
      const chart = /missing worksheet file for sheet "(.*)"$/s.exec((error as Error).message)?.[1];
      if (chart === undefined || charts.has(chart)) throw error;
      charts.add(chart);
    }
  }
}

/** The library takes the D of `[$₪-40D]` for a day, and so an amount for a date. Without styles it makes no dates. */
async function restoreAmounts(tabs: BareTab[], parts: Parts, range: string | undefined): Promise<void> {
  let plain: BareTab[] | undefined;
  for (const [index, { sheet }] of tabs.entries()) {
    for (const [address, { value, style }] of sheet?.cells ?? []) {
      if (!(value instanceof Date && unitIn(style?.numFmt))) continue;
      plain ??= await read(
        Object.fromEntries(Object.entries(parts).filter(([path]) => !/styles\w*\.xml$/i.test(path))),
        range,
      );
      const [row, column] = address.split(',').map(Number);
      (sheet as Sheet).rows[row][column] = plain[index].sheet?.rows[row][column] as CellValue;
    }
  }
}
