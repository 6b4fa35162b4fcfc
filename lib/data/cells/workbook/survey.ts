import { strFromU8 } from 'fflate';
import { checkSize } from '../../limits.js';
import { damaged, type Parts } from './archive.js';

/** What must be known before the library is let loose on a workbook, and what its result is held to. */
export interface Survey {
  /** The last row and column that hold anything, from 1. It is unknown if a cell has no address. */
  corner?: { rows: number; columns: number };
  /** How many tabs hold a chart or a macro in place of cells. */
  charts: number;
  /** Some cell points into the workbook's list of texts. */
  hasTexts: boolean;
  /** Its maker asks that the formulas be worked out on opening. */
  awaitsCalculation: boolean;
}

const FILLED_CELL = /<(?:\w+:)?c(\s[^<>]*)?(?<!\/)>/g;
const ADDRESS = /\br=["']([A-Z]+)(\d+)/;

/** The library fills in every cell up to the last row and column, so one far corner could take all memory. */
export function surveyOf(parts: Parts): Survey {
  const survey: Survey = { corner: { rows: 1, columns: 1 }, charts: 0, hasTexts: false, awaitsCalculation: false };
  let cells = 0;
  for (const part of Object.values(parts)) {
    const xml = strFromU8(part);
    const root = /<(?:\w+:)?(\w+)/.exec(xml)?.[1] ?? '';
    if (root === 'workbook') survey.awaitsCalculation = /\bfullCalcOnLoad=["'](?:1|true)/.test(xml);
    if (/^(chart|dialog|macro)sheet$/.test(root)) survey.charts++;
    if (root !== 'worksheet') continue;
    // The library would give the rows that it had got to, with no word.
    if (/<(?:\w+:)?sheetData\s*>/.test(xml) && !/<\/(?:\w+:)?sheetData/.test(xml))
      throw damaged('a sheet is cut short');
    survey.hasTexts ||= /\st=["']s["'][^<>]*(?<!\/)>/.test(xml);
    const { rows, columns, isAddressed } = extentOf(xml);
    checkSize('rows', rows);
    cells += rows * columns;
    checkSize('cells', cells);
    const { corner } = survey;
    survey.corner =
      corner && isAddressed
        ? { rows: Math.max(corner.rows, rows), columns: Math.max(corner.columns, columns) }
        : undefined;
  }
  return survey;
}

function extentOf(xml: string): { rows: number; columns: number; isAddressed: boolean } {
  let [rows, columns, isAddressed] = [0, 0, true];
  for (const [, attributes = ''] of xml.matchAll(FILLED_CELL)) {
    const [, letters = '', digits = 0] = ADDRESS.exec(attributes) ?? [];
    const column = [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
    [rows, columns] = [Math.max(rows, Number(digits)), Math.max(columns, column)];
    isAddressed &&= column > 0;
  }
  return { rows, columns, isAddressed };
}
