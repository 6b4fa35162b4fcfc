import { counted } from '../input/text.js';
import { describe } from '../input/validate.js';
import { type Amount, amountOf, isFormula, isMissing } from './cells/amount.js';
import { type Cell, fold, type Row } from './cells/row.js';
import type { Column } from './layout/columns.js';
import { namesMoney } from './layout/words.js';
import type { Notes } from './notes.js';
import { type Decimal, listOf, type ReadOptions } from './options.js';
import { heading, type Remedy } from './table-error.js';

const PLAIN = { unit: '' };
/** A column of names, chosen by mistake, would otherwise raise a question for each. */
const MOST_WORDS = 10;

export const MARKS: Remedy[] = [
  { option: 'decimal', value: 'point', effect: 'read a point as the decimal mark' },
  { option: 'decimal', value: 'comma', effect: 'read a comma as the decimal mark' },
];

/** Whether a cell is one of `texts`, in any letter case, or its `value` is the same number written otherwise. */
export function matcherOf(texts: ReadOptions['zero']): (cell: Cell, value?: number) => boolean {
  const words = new Set(listOf(texts).map(fold));
  const numbers = new Set(
    listOf(texts)
      .map((text) => amountOf(text)?.point)
      .filter(Number.isFinite),
  );
  return (cell, value) => words.size > 0 && (words.has(fold(cell)) || numbers.has(value));
}

/** What a cell is worth whatever the decimal mark, if it does not read two ways. */
function sureValue({ point, comma }: Amount): number | undefined {
  return Number.isNaN(point) ? comma : Number.isNaN(comma) || point === comma ? point : undefined;
}

/** How a number is written. */
type Form = Omit<Amount, Decimal>;

/** One column's cells, each parsed once, and held to one unit. */
export class Numbers {
  private decimal: Decimal = 'point';
  /** By row, under each decimal mark. NaN where there is no number. */
  readonly readings: Record<Decimal, Float64Array>;
  /** By row. Null where the cell is no number, and undefined where it has no value or the row is settled. */
  readonly forms: (Form | null | undefined)[];
  /** The line on which each form was first read. */
  private readonly seen = new Map<Form, number>();
  private readonly words = new Set<string>();
  /** The rows whose cells were named as meaning 0. */
  private readonly zeros = new Set<number>();
  private readonly means: Record<'nothing' | 'zero', ReturnType<typeof matcherOf>>;

  constructor(
    readonly column: Column,
    readonly rows: Row[],
    codes: Pick<ReadOptions, 'missing' | 'zero'>,
    private readonly notes: Notes,
  ) {
    this.means = { nothing: matcherOf(codes.missing), zero: matcherOf(codes.zero) };
    const [point, comma] = [0, 1].map(() => new Float64Array(rows.length).fill(Number.NaN));
    const known = new Map<string, Form>();

    this.readings = { point, comma };
    this.forms = rows.map((row, at) => {
      if (notes.verdicts.has(row)) return undefined;
      const cell = row.cells[column.index] ?? '';
      const amount = amountOf(cell);
      const value = amount ? sureValue(amount) : undefined;
      if (this.means.zero(cell, value)) return this.asZero(at);
      if (this.means.nothing(cell, value)) return undefined;
      if (amount === null) return isMissing(cell) ? undefined : null;
      point[at] = amount.point;
      comma[at] = amount.comma;
      const unit = row.units?.[column.index] ?? amount.unit;
      const key = amount.isScaled ? `${unit} scaled` : unit;
      if (!known.has(key)) known.set(key, { unit: signOf(unit), isScaled: amount.isScaled });
      return known.get(key);
    });
  }

  /** Only the mark tells whether 99,000 is the code 99. */
  useDecimal(decimal: Decimal): void {
    this.decimal = decimal;
    const { values, forms, readings } = this;
    for (let at = 0; at < forms.length; at++) {
      if (!(Math.abs(readings.point[at] - readings.comma[at]) > 0)) continue;
      const cell = this.rows[at].cells[this.column.index];
      if (this.means.zero(cell, values[at])) forms[at] = this.asZero(at);
      else if (this.means.nothing(cell, values[at])) [forms[at], values[at]] = [undefined, Number.NaN];
    }
  }

  /** Once the rows have their roles, so that no title or note is among them. */
  noteZeros(): void {
    const count = [...this.zeros].filter((at) => !this.notes.verdicts.has(this.rows[at])).length;
    if (count > 0) this.notes.add(`Counted ${counted(count, 'cell')} of ${this.column.name} as 0, as asked.`);
  }

  /** The values that are written down. A blank that counts as 0 may still be a title's or a note's. */
  get written(): Float64Array {
    if (this.zeros.size === 0) return this.values;
    return this.values.map((value, at) => (isMissing(this.rows[at].cells[this.column.index]) ? Number.NaN : value));
  }

  private asZero(at: number): Form {
    this.zeros.add(at);
    this.readings.point[at] = this.readings.comma[at] = 0;
    return PLAIN;
  }

  get values(): Float64Array {
    return this.readings[this.decimal];
  }

  /** Null if the value is missing, and NaN if it is a slip, which is then asked about. */
  read(at: number): number | null {
    const form = this.forms[at];
    const value = this.values[at];
    if (form === undefined) return null;
    if (form === null) return this.notANumber(at);
    if (Number.isNaN(value)) {
      const other = MARKS.filter((mark) => mark.value !== this.decimal);
      return this.slip(at, `is not a number if the decimal mark is a ${this.decimal}`, other);
    }
    if (value === 0 || this.seen.has(form)) return value;
    for (const [earlier, line] of this.seen)
      if (clash(form, earlier)) return this.slip(at, `is not in the unit of line ${line}`);
    this.seen.set(form, this.rows[at].line);
    return value;
  }

  slip(at: number, fault: string, offers: Remedy[] = [], mayBePerson = false): number {
    const { cells, units } = this.rows[at];
    const { index, name } = this.column;
    const cell = `${describe(units?.[index] ? `${cells[index]} ${units[index]}` : (cells[index] ?? ''))} in ${name}`;
    this.notes.doubt(this.rows[at], { cell, fault, offers, mayBePerson });
    return Number.NaN;
  }

  private notANumber(at: number): number {
    const { line, cells } = this.rows[at];
    const text = String(cells[this.column.index]);
    if (isFormula(text))
      return this.slip(at, 'is a formula with no saved value. Open the file in a spreadsheet, and save it again');
    if (namesMoney(text) && line < 50) return this.slip(at, 'is not a number', [heading(line)]);
    // A comma would part the word in two as a flag.
    if (this.words.size < MOST_WORDS && /^#[^,]*$|^[^\d,]*$/.test(text)) this.words.add(fold(text));
    if (!this.words.has(fold(text))) return this.slip(at, 'is not a number');
    const ways = [
      { option: 'zero', value: text, effect: `count ${describe(text)} as 0` },
      { option: 'missing', value: text, effect: `take ${describe(text)} for no value, and leave its rows out` },
    ];
    // A formula's error, such as #DIV/0!, does not say that somebody has nothing.
    return this.slip(at, 'is not a number', /^#|^[-+]?inf/i.test(text) ? ways.slice(1) : ways);
  }
}

/** One spelling for a currency: € for EUR and for euros, and kr for kr. */
function signOf(unit: string): string {
  const currency = /^(?:[A-Z]{3}$|[eE]ur)/.exec(unit)?.[0];
  const parts = currency ? new Intl.NumberFormat('en', { style: 'currency', currency }).formatToParts(1) : [];
  return parts.find(({ type }) => type === 'currency')?.value ?? unit.replace(/\.$/, '');
}

/** A currency sign is often written only once. But 0.05 beside 5% may be 0.05%, and 4 beside $2 B may be billions. */
function clash(one: Form, other: Form): boolean {
  if (one.unit !== '' && other.unit !== '') return one.unit !== other.unit;
  const isBare = ({ unit, isScaled }: Form): boolean => unit === '' && !isScaled;
  return one.unit === '%' || other.unit === '%' || (isBare(one) ? !!other.isScaled : isBare(other) && !!one.isScaled);
}
