import { describe } from '../input/validate.js';
import { type Amount, amountOf, isMissing } from './cells/amount.js';
import type { Row } from './cells/row.js';
import type { Column } from './layout/columns.js';
import type { Notes } from './notes.js';
import type { Decimal } from './options.js';
import { type Remedy, skipping, TableError } from './table-error.js';

const MARKS: Remedy[] = [
  { option: 'decimal', value: 'point', effect: 'read a point as the decimal mark' },
  { option: 'decimal', value: 'comma', effect: 'read a comma as the decimal mark' },
];

/** The decimal mark of these columns. One cell that can be read only one way settles it for all. */
export function decimalOf(rows: Row[], columns: Column[], notes: Notes): Decimal {
  const proof: Partial<Record<Decimal, string>> = {};
  let doubt: { place: string; amount: Amount } | undefined;
  let priced: Decimal | undefined;
  for (const { line, cells } of rows) {
    for (const { index } of columns) {
      const amount = amountOf(cells[index] ?? '');
      if (amount === null || amount.point === amount.comma) continue;
      const place = (): string => `${describe(cells[index])} on line ${line}`;
      if (Number.isNaN(amount.comma)) proof.point ??= place();
      else if (Number.isNaN(amount.point)) proof.comma ??= place();
      else {
        doubt ??= { place: place(), amount };
        // These currencies have no thousandths, so the mark in $1,500 or 1.500 € sets off thousands.
        if (/[$€£¥₹]/.test(amount.unit)) priced ??= Math.abs(amount.point) > Math.abs(amount.comma) ? 'point' : 'comma';
      }
    }
  }
  if (proof.point && proof.comma) {
    throw new TableError(
      `${proof.point} has a decimal point, but ${proof.comma} has a decimal comma. Write them alike.`,
    );
  }
  const decimal = proof.point ? 'point' : proof.comma ? 'comma' : priced;
  if (doubt === undefined) return decimal ?? 'point';
  const { place, amount } = doubt;
  if (decimal === undefined) {
    const ways = (['point', 'comma'] as const).map((mark, at) => ({
      ...MARKS[at],
      effect: `read it as ${amount[mark]}`,
    }));
    throw new TableError(`${place} reads two ways.`, ways);
  }
  notes.add(`The decimal mark is a ${decimal}, so ${place} is ${amount[decimal]}.`);
  return decimal;
}

/** Reads one column's cells, and holds them to one unit. */
export class NumberReader {
  private first: { unit: string; line: number } | undefined;
  private bareLine: number | undefined;

  constructor(
    readonly column: Column,
    private readonly decimal: Decimal,
  ) {}

  /** NaN if the cell holds no number. */
  peek({ cells }: Row): number {
    return amountOf(cells[this.column.index] ?? '')?.[this.decimal] ?? Number.NaN;
  }

  /** Null if the value is missing. */
  read(row: Row): number | null {
    const cell = row.cells[this.column.index];
    if (isMissing(cell)) return null;
    const amount = amountOf(cell);
    if (amount === null) throw this.slip(row, 'is not a number');
    if (Number.isNaN(amount[this.decimal])) {
      throw this.slip(
        row,
        `is not a number if the decimal mark is a ${this.decimal}`,
        MARKS.filter(({ value }) => value !== this.decimal),
      );
    }
    if (amount.unit === '') this.bareLine ??= row.line;
    else this.first ??= { unit: amount.unit, line: row.line };
    const { unit = '', line } = this.first ?? {};
    // A currency sign is often written only once, but 5% and 0.05 cannot be told apart from 5% and 0.05%.
    if (
      unit === '%' ? this.bareLine !== undefined || amount.unit !== unit : amount.unit !== '' && amount.unit !== unit
    ) {
      throw this.slip(row, `is not in the unit of line ${line === row.line ? this.bareLine : line}`);
    }
    return amount[this.decimal];
  }

  slip({ line, cells }: Row, fault: string, remedies: Remedy[] = []): TableError {
    const problem = `Line ${line}: ${describe(cells[this.column.index])} in ${this.column.name} ${fault}.`;
    return new TableError(problem, [...remedies, skipping(line)]);
  }
}
