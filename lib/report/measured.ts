import type { Figure, Table } from '../charts/figure.js';
import type { Decomposition } from '../inequality/decompose.js';
import type { MeasureName, Measures } from '../inequality/measure.js';
import type { Mobility } from '../inequality/mobility.js';
import type { CheckedTail } from '../inequality/tail-settling.js';
import type { Bootstrap } from '../statistics/bootstrap.js';

export interface Measured {
  /** The number of rows. */
  n: number;
  measures: Measures;
  intervals: Partial<Record<MeasureName, Bootstrap>>;
}

export interface TableMeasures extends Measured {
  groups: (Measured & { name: string })[];
  /** With groups. */
  decomposition?: Decomposition;
  /** With 100 amounts or more above zero. */
  tail?: CheckedTail;
  /** With earlier amounts. Each row counts once, whatever its weight. */
  mobility?: Mobility;
  /** Lorenz curves. */
  figure: Figure;
  /** The main measures, with a row for each group. */
  table: Table;
}
