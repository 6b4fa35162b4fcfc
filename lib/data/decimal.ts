import { describe } from '../input/validate.js';
import { type Amount, amountOf } from './cells/amount.js';
import type { Row } from './cells/row.js';
import type { Column } from './layout/columns.js';
import type { Notes } from './notes.js';
import type { Decimal } from './options.js';
import { type Remedy, TableError } from './table-error.js';

export const MARKS: Remedy[] = [
  { option: 'decimal', value: 'point', effect: 'read a point as the decimal mark' },
  { option: 'decimal', value: 'comma', effect: 'read a comma as the decimal mark' },
];

/** A cell that bears on the decimal mark. */
interface Witness {
  place: string;
  amount: Amount;
}

type Witnesses = Partial<Record<Decimal, Witness>>;

/** The decimal mark of these columns. One cell that can be read only one way settles it, unless others speak against it. */
export function decimalOf(rows: Row[], columns: Column[], notes: Notes): Decimal {
  const { proof, hint, doubt } = evidenceIn(rows, columns);
  if (proof.point && proof.comma) {
    throw new TableError(
      `${proof.point.place} has a decimal point, but ${proof.comma.place} has a decimal comma. Write them alike.`,
    );
  }
  const [[decimal, witness] = []] = [...Object.entries(proof), ...Object.entries(hint)] as [Decimal, Witness][];
  if (doubt === undefined) return decimal ?? 'point';
  if (decimal === undefined) throw twoWays(doubt);
  const rival = hint[decimal === 'point' ? 'comma' : 'point'];
  if (rival) throw twoWays(rival, witness);
  notes.add(`The decimal mark is a ${decimal}, so ${doubt.place} is ${doubt.amount[decimal]}.`);
  return decimal;
}

/** The first cell that proves each mark, the first that makes it likely, and the first that reads two ways. */
function evidenceIn(rows: Row[], columns: Column[]): { proof: Witnesses; hint: Witnesses; doubt?: Witness } {
  const [proof, hint]: Witnesses[] = [{}, {}];
  let doubt: Witness | undefined;
  for (const { index } of columns) {
    const endsInZero: Witnesses = {};
    let hasCents = false;
    for (const { line, cells } of rows) {
      const amount = amountOf(cells[index] ?? '');
      if (amount === null || amount.point === amount.comma) continue;
      const cell = String(cells[index]);
      const witness = (): Witness => ({ place: `${describe(cell)} on line ${line}`, amount });
      if (Number.isNaN(amount.point) || Number.isNaN(amount.comma)) {
        proof[Number.isNaN(amount.comma) ? 'point' : 'comma'] ??= witness();
        hasCents ||= /[.,]\d\d?\D*$/.test(cell);
        continue;
      }
      doubt ??= witness();
      const forThousands = Math.abs(amount.point) > Math.abs(amount.comma) ? 'point' : 'comma';
      // These currencies have no thousandths, so the mark in $1,500 or 1.500 € sets off thousands.
      if (/[$€£¥₹]/.test(amount.unit)) hint[forThousands] ??= witness();
      else if (/0\D*$/.test(cell)) endsInZero[forThousands] ??= witness();
    }
    // A column that is padded to three decimals, as in 1,500, would not also hold 1,50.
    if (hasCents) Object.assign(hint, endsInZero);
  }
  return { proof, hint, doubt };
}

function twoWays({ place, amount }: Witness, other?: Witness): TableError {
  const ways = (['point', 'comma'] as const).map((mark, at) => ({
    ...MARKS[at],
    effect: `read it as ${amount[mark]}`,
  }));
  return new TableError(`${place} reads two ways${other ? `, given ${other.place}` : ''}.`, ways);
}
