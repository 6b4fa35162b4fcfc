import { strFromU8, Unzip, UnzipInflate, unzipSync } from 'fflate';
import { checkSize } from '../../limits.js';
import { TableError } from '../../table-error.js';

/** The files inside a workbook, by their paths. */
export type Parts = Record<string, Uint8Array>;

/** Deflate packs about a thousand to one at best, so this unpacks to a few megabytes. */
const STEP = 8192;

/** The XML in a workbook, if it is within the limit once unpacked. */
export function partsOf(bytes: Uint8Array): Parts {
  const isNeeded = ({ name }: { name: string }): boolean => /\.(xml|rels)$/.test(name);
  let declared = 0;
  unzipSync(bytes, {
    filter(part) {
      if (isNeeded(part)) declared += Math.max(part.size, part.originalSize);
      return false;
    },
  });
  checkSize('unpacked', declared);

  // An archive can understate its size, so it is first unpacked bit by bit, and nothing is kept.
  let found = 0;
  const trial = new Unzip((part) => {
    part.ondata = (_, piece) => {
      found += piece?.length ?? 0;
    };
    if (isNeeded(part)) part.start();
  });
  trial.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP) {
    trial.push(bytes.subarray(at, at + STEP));
    if (found > declared) throw new TableError('The workbook is damaged: it unpacks to more than it says it holds.');
  }
  return unzipSync(bytes, { filter: isNeeded });
}

export interface Survey {
  /** The last row and column that hold anything, from 1. It is unknown if a cell has no address. */
  corner?: { rows: number; columns: number };
  /** Its maker asks that the formulas be worked out on opening. */
  awaitsCalculation: boolean;
}

const FILLED_CELL = /<(?:\w+:)?c(\s[^<>]*)?(?<!\/)>/g;
const ADDRESS = /\br=["']([A-Z]+)(\d+)/;

/** The library fills in every cell up to the last row and column, so one far corner could take all memory. */
export function surveyOf(parts: Parts): Survey {
  const corner = { rows: 1, columns: 1 };
  let [cells, isAddressed, awaitsCalculation] = [0, true, false];
  for (const part of Object.values(parts)) {
    const xml = strFromU8(part);
    awaitsCalculation ||= /<(?:\w+:)?calcPr\s[^<>]*?fullCalcOnLoad=["'](?:1|true)/.test(xml);
    if (!/<(?:\w+:)?sheetData\b/.test(xml)) continue;
    let [rows, columns] = [0, 0];
    for (const [, attributes = ''] of xml.matchAll(FILLED_CELL)) {
      const [, letters, digits] = ADDRESS.exec(attributes) ?? [];
      isAddressed &&= letters !== undefined;
      if (letters === undefined) continue;
      rows = Math.max(rows, Number(digits));
      columns = Math.max(columns, columnNumber(letters));
    }
    cells += rows * columns;
    corner.rows = Math.max(corner.rows, rows);
    corner.columns = Math.max(corner.columns, columns);
  }
  checkSize('cells', cells);
  checkSize('rows', corner.rows);
  return { corner: isAddressed ? corner : undefined, awaitsCalculation };
}

function columnNumber(letters: string): number {
  return [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
}
