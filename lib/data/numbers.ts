import { describe } from '../input/validate.js';
import { amountOf, isMissing } from './cells/amount.js';
import type { Row } from './cells/row.js';
import { MARKS } from './decimal.js';
import type { Column } from './layout/columns.js';
import { namesMoney } from './layout/words.js';
import type { Decimal } from './options.js';
import { heading, type Remedy, skipping, TableError } from './table-error.js';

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
    if (amount === null) throw this.slip(row, 'is not a number', namesMoney(cell) ? [heading(row.line)] : []);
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
