import { distributionOf } from '../../../inequality/distribution.js';
import { lorenzAt } from '../../../inequality/lorenz.js';
import { type MeasureName, measureOf } from '../../../inequality/measure.js';
import type { GameRun, Standings } from '../../kernel.js';
import type { RingEnding } from '../ring-game.js';
import { floatsAt, type Instance, integersAt } from './instance.js';

const ENDING_NAMES: RingEnding[] = ['bankruptcy', 'round-limit', 'last-player'];

/** Reads a finished batch out of an instance, one stop at a time. */
export class StandingsReader {
  private readonly records: { rounds: Float64Array; endings: Int32Array; turns: Float64Array; wealth: Float64Array };
  private readonly measures: Partial<Record<MeasureName, Float64Array>>;
  private readonly lorenz: Float64Array;

  constructor(
    private readonly instance: Instance,
    private readonly players: number,
    private readonly run: GameRun,
  ) {
    this.records = {
      rounds: floatsAt(instance, instance.ROUNDS),
      endings: integersAt(instance, instance.ENDINGS),
      turns: floatsAt(instance, instance.TURNS),
      wealth: floatsAt(instance, instance.WEALTH),
    };
    this.measures = {
      gini: floatsAt(instance, instance.GINI),
      maxOverMean: floatsAt(instance, instance.MAX_OVER_MEAN),
    };
    if (run.measures.includes('theil')) this.measures.theil = floatsAt(instance, instance.THEIL);
    this.lorenz = floatsAt(instance, instance.LORENZ);
  }

  /** `stop` counts from the batch's first. */
  read(stop: number, count: number): Standings {
    const { records, players, measures, lorenz } = this;
    const wealth = records.wealth.subarray(stop * count * players);
    if (this.instance.measureGames(wealth.byteOffset, count)) {
      for (let game = 0; game < count; game++) this.measureWhatIsLeft(game, wealth);
    }
    return {
      count,
      turns: records.turns[stop],
      rounds: records.rounds.subarray(stop * count),
      endings: records.endings.subarray(stop * count),
      endingNames: ENDING_NAMES,
      wealth,
      measures,
      lorenz,
    };
  }

  /** The kernel leaves NaN where a measure may be undefined, or needs more care than it takes. */
  private measureWhatIsLeft(game: number, wealth: Float64Array): void {
    const { players, lorenz } = this;
    const shares = this.run.lorenzShares;
    const left = Object.entries(this.measures).filter(([, values]) => Number.isNaN(values[game]));
    const lacksCurve = shares.length > 0 && Number.isNaN(lorenz[game * shares.length]);
    if (left.length === 0 && !lacksCurve) return;
    const distribution = distributionOf(wealth.subarray(game * players, (game + 1) * players));
    for (const [name, values] of left) values[game] = measureOf(distribution, name as MeasureName) ?? Number.NaN;
    if (lacksCurve && distribution !== null) lorenz.set(lorenzAt(distribution, shares), game * shares.length);
  }
}
