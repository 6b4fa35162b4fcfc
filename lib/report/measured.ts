import type { Figure, Table } from '../charts/figure.js';
import type { Decomposition } from '../inequality/decompose.js';
import type { Bounds } from '../inequality/group-bounds.js';
import type { MeasureName, Measures } from '../inequality/measure.js';
import type { Mobility } from '../inequality/mobility.js';
import type { CheckedTail } from '../inequality/tail-settling.js';
import type { Bootstrap } from '../statistics/bootstrap.js';

export interface Measured {
  /** The number of rows. */
  n: number;
  /** Brackets with means add `giniBounds`. The type leaves it out, since programs rely on each entry being a number. */
  measures: Measures;
  /** For grouped data, which gets no intervals: whether each measure is a lower bound, an upper bound or exact. */
  bounds?: Bounds;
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
  /** What the bounds or the intervals assume. The table's caption says so too. */
  notes: string[];
  /** Lorenz curves. */
  figure: Figure;
  /** The main measures, with a row for each group. */
  table: Table;
}
