import type { CellValue, Cell as Details, Sheet } from 'hucre/xlsx';
import { addRow, type Cell, type Row } from '../row.js';
import { dateText, unitIn } from './formats.js';
import type { Tab } from './tabs.js';

/** A tab's rows, with what its formats, formulas and merged cells add to the bare values. */
export function rowsOf({ sheet, awaitsCalculation }: Tab): Row[] {
  if (!sheet) return [];
  // Programs that cannot calculate save nothing for a formula, or else save 0 for every one.
  const unsaved = awaitsCalculation && everyFormulaIsZero(sheet) ? 0 : null;
  const known = new Map<string, string | undefined>();
  const rows: Row[] = [];
  for (const [index, values] of sheet.rows.entries()) {
    const shown: Pick<Row, 'units' | 'percents'> = {};
    const cells = values.map((value, column) => {
      const details = sheet.cells?.get(`${index},${column}`);
      if (details?.formula !== undefined && (value === null || value === unsaved)) return formulaText(details);
      const format = details?.style?.numFmt;
      if (format && !known.has(format)) known.set(format, unitIn(format));
      const unit = format && typeof value === 'number' ? known.get(format) : undefined;
      if (unit === '%') shown.percents = [...(shown.percents ?? []), column];
      else if (unit) shown.units = Object.assign(shown.units ?? [], { [column]: unit });
      return cellOf(value, format);
    });
    addRow(rows, index + 1, cells, shown);
  }
  repeatMerged(rows, sheet);
  return rows;
}

function everyFormulaIsZero({ cells }: Sheet): boolean {
  for (const { formula, value } of cells?.values() ?? []) if (formula !== undefined && value !== 0) return false;
  return true;
}

/** A formula that was filled down has its text only in the first cell. */
function formulaText({ formula }: Details): string {
  return `=${formula || '(a copied formula)'}`;
}

function cellOf(value: CellValue, format: string | undefined): Cell {
  if (value instanceof Date) return dateText(value, format);
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  const text = String(value ?? '');
  // Strict workbooks store a date as text.
  const stamp = /^\d{4}-\d\d-\d\dT[\d:.]+(?=Z?$)/.exec(text);
  return stamp ? dateText(new Date(`${stamp[0]}Z`), format) : text;
}

/** A cell that is merged downwards belongs to each row beside it. A row with nothing of its own stays blank. */
function repeatMerged(rows: Row[], { merges = [] }: Sheet): void {
  const places = new Map(merges.length > 0 ? rows.map(({ line }, place) => [line - 1, place]) : []);
  for (const { startRow, endRow, startCol: column } of merges) {
    const first = places.get(startRow);
    if (first === undefined || !rows[first].cells[column]?.toString()) continue;
    for (let place = first + 1; rows[place]?.line <= endRow + 1 && rows[place].cells[column] === ''; place++) {
      rows[place].cells[column] = rows[first].cells[column];
      rows[place].merged = [...(rows[place].merged ?? []), column];
    }
  }
}
