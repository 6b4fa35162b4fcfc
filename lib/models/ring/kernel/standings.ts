import { type Distribution, distributionOf } from '../../../inequality/distribution.js';
import { lorenzAt } from '../../../inequality/lorenz.js';
import { type MeasureName, measureOf } from '../../../inequality/measure.js';
import type { GameRun, Standings } from '../../kernel.js';
import type { RingEnding } from '../ring-game.js';
import { floatsAt, type Instance, integersAt } from './instance.js';

const ENDING_NAMES: RingEnding[] = ['bankruptcy', 'round-limit', 'last-player'];

type Column = [name: MeasureName, values: Float64Array];

/** Measures a finished batch, and reads it out of its instance one stop at a time. */
export class StandingsReader {
  private readonly records: Record<'rounds' | 'turns' | 'wealth' | 'totals' | 'lorenz', Float64Array>;
  private readonly endings: Int32Array;
  private readonly measures: Column[];
  /** Those that the kernel does not take. It still sorts the balances for them. */
  private readonly otherMeasures: Column[];
  private readonly sorted: Int32Array | Float64Array;
  private readonly groupSize: number;
  private readonly distribution: Distribution;

  constructor(
    private readonly instance: Instance,
    players: number,
    private readonly run: GameRun,
  ) {
    this.records = {
      rounds: floatsAt(instance, instance.ROUNDS),
      turns: floatsAt(instance, instance.TURNS),
      wealth: floatsAt(instance, instance.WEALTH),
      totals: floatsAt(instance, instance.TOTALS),
      lorenz: floatsAt(instance, instance.LORENZ),
    };
    this.endings = integersAt(instance, instance.ENDINGS);
    const own = { gini: floatsAt(instance, instance.GINI), maxOverMean: floatsAt(instance, instance.MAX_OVER_MEAN) };
    this.otherMeasures = run.measures
      .filter((name) => !(name in own))
      .map((name) => [name, new Float64Array(instance.RECORDS.value)]);
    this.measures = [...(Object.entries(own) as Column[]), ...this.otherMeasures];
    this.sorted = (instance.wholeMoney.value ? integersAt : floatsAt)(instance, instance.COLUMNS);
    this.groupSize = instance.ROW.value / this.sorted.BYTES_PER_ELEMENT;
    this.distribution = { values: new Float64Array(players), weights: null, population: players, total: 0 };
  }

  /** `count` is the batch's games times its stops. */
  measure(count: number): void {
    const { totals } = this.records;
    this.instance.measureRecords(count);
    for (let record = 0; record < count; record++) {
      if (Number.isNaN(totals[record])) this.measureWithCare(record);
      else if (this.otherMeasures.length > 0) take(this.otherMeasures, record, this.distributionIn(record));
    }
  }

  /** `stop` counts from the batch's first. */
  read(stop: number, count: number): Standings {
    const { rounds, turns, wealth, lorenz } = this.records;
    const first = stop * count;
    const measures: Standings['measures'] = {};
    for (const [name, values] of this.measures) measures[name] = values.subarray(first);
    return {
      count,
      turns: turns[stop],
      rounds: rounds.subarray(first),
      endings: this.endings.subarray(first),
      endingNames: ENDING_NAMES,
      wealth: wealth.subarray(first * this.distribution.population),
      measures,
      lorenz: lorenz.subarray(first * this.run.lorenzShares.length),
    };
  }

  private measureWithCare(record: number): void {
    const shares = this.run.lorenzShares;
    const distribution = distributionOf(this.distributionIn(record).values);
    take(this.measures, record, distribution);
    const curve = distribution === null ? shares.map(() => Number.NaN) : lorenzAt(distribution, shares);
    this.records.lorenz.set(curve, record * shares.length);
  }

  /** The layout is that of assembly/records.ts. */
  private distributionIn(record: number): Distribution {
    const { distribution, sorted, groupSize } = this;
    const { values } = distribution;
    const lane = record % groupSize;
    const top = (record - lane) * values.length + lane;
    for (let rank = 0; rank < values.length; rank++) values[rank] = sorted[top + rank * groupSize];
    distribution.total = this.records.totals[record];
    return distribution;
  }
}

function take(measures: Column[], record: number, distribution: Distribution | null): void {
  for (const measure of measures) measure[1][record] = measureOf(distribution, measure[0]) ?? Number.NaN;
}
