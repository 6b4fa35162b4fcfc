import type { Rows } from '../inequality/distribution.js';
import { ROUNDING } from '../inequality/lorenz.js';
import { MEASURES, type MeasureName } from '../inequality/measure.js';

/** Running totals are kept at every so many rows, from which any point of the Lorenz curve is a short walk. */
const STRIDE = 512;
/** Plain sums lose digits where debts nearly cancel wealth. Below this share of the debts, a total is left alone. */
const LEAST_TOTAL = 0.01;

/**
 * A tuned copy of the Gini and of the Lorenz curve, for resamples of many rows: one pass, and no copy of the rows.
 * A property test holds it equal to the plain measures.
 */
export class QuickMeasures {
  private readonly peopleBefore: Float64Array;
  private readonly wealthBefore: Float64Array;
  /** How many rows are below zero. */
  private readonly debtors: number;

  static suits({ values }: Rows, names: MeasureName[]): boolean {
    return values.length > STRIDE && names.every((name) => name === 'gini' || MEASURES[name].fromCurve);
  }

  /** `units` gives each row's place in `times`, and is null if that is its own. */
  constructor(
    private readonly rows: Rows,
    private readonly units: Int32Array | null,
    private readonly times: Uint8Array | Float64Array,
  ) {
    this.peopleBefore = new Float64Array(Math.ceil(rows.values.length / STRIDE) + 1);
    this.wealthBefore = this.peopleBefore.slice();
    this.debtors = rows.values.findLastIndex((value) => value < 0) + 1;
  }

  /** The measures of the resample that `times` now holds. Null if that takes the plain ones' care. */
  read(names: MeasureName[]): (number | null)[] | null {
    const differences = this.addUp();
    const { peopleBefore, wealthBefore } = this;
    const [people, total] = [peopleBefore[peopleBefore.length - 1], wealthBefore[wealthBefore.length - 1]];
    const debts = -this.walk(Math.floor(this.debtors / STRIDE), this.debtors, people);
    if (!(total > LEAST_TOTAL * debts && Number.isFinite(differences))) return null;
    return names.map((name) => {
      const { readsAt = [], fromCurve } = MEASURES[name];
      return fromCurve
        ? fromCurve(readsAt.map((share) => this.heldBy(share * people) / total))
        : differences / people / total;
    });
  }

  /** Fills the running totals, and gives the gap summed over every pair of people. */
  private addUp(): number {
    const { rows, units, times, peopleBefore, wealthBefore } = this;
    const { values, weights } = rows;
    let people = 0;
    let wealth = 0;
    let distances = 0;
    let differences = 0;
    let last = values[0];
    for (let stride = 1; stride < peopleBefore.length; stride++) {
      const end = Math.min(stride * STRIDE, values.length);
      for (let row = (stride - 1) * STRIDE; row < end; row++) {
        const value = values[row];
        const weight = times[units === null ? row : units[row]] * (weights === null ? 1 : weights[row]);
        distances += (value - last) * people;
        differences += distances * weight;
        people += weight;
        wealth += value * weight;
        last = value;
      }
      peopleBefore[stride] = people;
      wealthBefore[stride] = wealth;
    }
    return differences;
  }

  private heldBy(poorest: number): number {
    const stride = this.peopleBefore.findLastIndex((people) => people < poorest * (1 - ROUNDING));
    return this.walk(stride, this.rows.values.length, poorest);
  }

  /** What is held from the poorest up, as far as the row `end` or the `poorest` people, which lie past that stride. */
  private walk(stride: number, end: number, poorest: number): number {
    const { rows, units, times } = this;
    let [people, wealth] = [this.peopleBefore[stride], this.wealthBefore[stride]];
    for (let row = stride * STRIDE; row < end; row++) {
      const weight = times[units === null ? row : units[row]] * (rows.weights?.[row] ?? 1);
      if (people + weight >= poorest * (1 - ROUNDING)) return wealth + rows.values[row] * (poorest - people);
      people += weight;
      wealth += rows.values[row] * weight;
    }
    return wealth;
  }
}
