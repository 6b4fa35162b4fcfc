import { distributionOf } from '../inequality/distribution.js';
import { lorenzAt } from '../inequality/lorenz.js';
import { type MeasureName, measureOf } from '../inequality/measure.js';
import { QuickGini } from '../inequality/quick-gini.js';
import type { Rules } from './rules.js';
import { lorenzShares, type Wanted } from './wanted.js';

/** Reads the wanted measures off one game after another. Undefined values are NaN. */
export class Gauge {
  /** In the order of `wanted.measures`. */
  readonly measures: Float64Array;
  /** Empty unless the Lorenz curve is wanted. */
  readonly lorenz: Float64Array;

  private readonly names: MeasureName[];
  private readonly shares: number[];
  private readonly quick: QuickGini;

  constructor(wanted: Wanted, rules: Rules) {
    this.names = wanted.measures;
    this.shares = lorenzShares(wanted, rules);
    this.measures = new Float64Array(this.names.length);
    this.lorenz = new Float64Array(this.shares.length);
    this.quick = new QuickGini(rules.players);
  }

  read(wealth: Float64Array): void {
    const { measures, names, shares, quick } = this;
    quick.read(wealth);
    measures[0] = quick.gini;
    measures[1] = quick.maxOverMean;
    if (names.length === 2 && shares.length === 0) return;

    const distribution = distributionOf(wealth);
    for (let i = 2; i < names.length; i++) measures[i] = measureOf(distribution, names[i]) ?? Number.NaN;
    if (distribution === null) this.lorenz.fill(Number.NaN);
    else this.lorenz.set(lorenzAt(distribution, shares));
  }
}
