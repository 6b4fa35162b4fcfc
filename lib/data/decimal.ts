import { describe } from '../input/validate.js';
import { firstFilled } from './cells/row.js';
import { opensNote } from './layout/words.js';
import type { Notes } from './notes.js';
import { MARKS, type Numbers } from './numbers.js';
import type { Decimal } from './options.js';
import { skipping } from './table-error.js';

/** A cell that bears on the decimal mark. */
interface Witness {
  place: string;
  line: number;
  amount: Record<Decimal, number>;
}

type Witnesses = Partial<Record<Decimal, Witness>>;

/**
 * The decimal mark of these columns. One cell that can be read only one way settles it, unless others speak against it.
 * If they have none, the table's `others` may. After a question, the mark is only good for finding further questions.
 */
export function decimalOf(columns: Numbers[], others: () => Numbers[], notes: Notes): Decimal {
  const { proof, hint, doubt } = evidenceIn(columns);
  if (proof.point && proof.comma) {
    const lines = [proof.point.line, proof.comma.line];
    notes.ask(
      `${proof.point.place} has a decimal point, but ${proof.comma.place} has a decimal comma. Write them alike.`,
      [],
      lines,
    );
  }
  const found = [...Object.entries(proof), ...Object.entries(hint)] as [Decimal, Witness][];
  if (doubt === undefined || (proof.point && proof.comma)) return found[0]?.[0] ?? 'point';
  const elsewhere = found.length > 0 ? [] : (Object.entries(evidenceIn(others()).proof) as [Decimal, Witness][]);
  const [decimal, witness] = found[0] ?? (elsewhere.length === 1 ? elsewhere[0] : []);
  const rival = hint[decimal === 'point' ? 'comma' : 'point'];
  if (decimal === undefined) askWhich(doubt, notes);
  else if (rival) askWhich(rival, notes, witness);
  else notes.add(`The decimal mark is a ${decimal}, so ${doubt.place} is ${doubt.amount[decimal]}.`);
  return decimal ?? 'point';
}

/** The first cell that proves each mark, the first that makes it likely, and the first that reads two ways. */
function evidenceIn(columns: Numbers[]): { proof: Witnesses; hint: Witnesses; doubt?: Witness } {
  const [proof, hint]: Witnesses[] = [{}, {}];
  let doubt: Witness | undefined;
  for (const { column, rows, readings, forms } of columns) {
    const [twoWays, endsInZero]: Witnesses[] = [{}, {}];
    let [hasCents, isMoney] = [false, false];
    for (let at = 0; at < rows.length; at++) {
      const form = forms[at];
      if (!form) continue;
      isMoney ||= form.unit !== '' && !form.isScaled && /[$€£¥₹]/.test(form.unit);
      const amount = { point: readings.point[at], comma: readings.comma[at] };
      const proven = Number.isNaN(amount.comma) ? 'point' : Number.isNaN(amount.point) ? 'comma' : undefined;
      if (amount.point === amount.comma || (proven && proof[proven] && hasCents)) continue;
      const { line, cells } = rows[at];
      if (opensNote(firstFilled(cells))) continue;
      const cell = String(cells[column.index]);
      const witness = (): Witness => ({ place: `${describe(cell)} on line ${line}`, line, amount });
      if (proven) {
        proof[proven] ??= witness();
        hasCents ||= /[.,]\d\d?\D*$/.test(cell);
        continue;
      }
      doubt ??= witness();
      const forThousands = Math.abs(amount.point) > Math.abs(amount.comma) ? 'point' : 'comma';
      if (!form.isScaled) twoWays[forThousands] ??= witness();
      if (/0\D*$/.test(cell)) endsInZero[forThousands] ??= witness();
    }
    // These currencies have no thousandths, so the mark in $1,500 or 1.500 € sets off thousands.
    // And a column that is padded to three decimals, as in 1,500, would not also hold 1,50.
    Object.assign(hint, isMoney ? twoWays : hasCents ? endsInZero : {});
  }
  return { proof, hint, doubt };
}

function askWhich({ place, line, amount }: Witness, notes: Notes, other?: Witness): void {
  const ways = (['point', 'comma'] as const).map((mark, at) => {
    const also = other?.amount[mark] ? `, and the other as ${other.amount[mark]}` : '';
    return { ...MARKS[at], effect: `read it as ${amount[mark]}${also}` };
  });
  const problem = `${place} reads two ways${other ? `, given ${other.place}. If it is a slip, correct it` : ''}.`;
  notes.ask(problem, other ? [...ways, skipping([line])] : ways, [line]);
}
