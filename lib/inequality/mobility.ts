import { InputError } from '../input/input-error.js';
import { countField, validate } from '../input/validate.js';
import { finiteCopy } from './distribution.js';

export interface MobilityOptions {
  /** How many classes of equal size to rank people into. The default is 5, or the number of people if that is less. */
  classes?: number;
}

export interface Mobility {
  /** The correlation of ranks: 1 if everyone keeps their place, and near 0 if it is forgotten. Null if all tie. */
  spearman: number | null;
  /** `matrix[a][b]` is the share of class `a` who end in class `b`. The poorest class is first. */
  matrix: number[][];
  /** 0 if nobody changes class, and 1 if the class before says nothing about the class after. */
  shorrocks: number;
}

/**
 * Who stays rich: how people's ranks change between two times. Both lists hold the same people in the same order.
 *
 * @example mobility([1, 2, 3, 4], [10, 20, 40, 30], { classes: 2 }).matrix // [[1, 0], [0, 1]]
 */
export function mobility(before: ArrayLike<number>, after: ArrayLike<number>, options: MobilityOptions = {}): Mobility {
  const [earlier, later] = [finiteCopy(before, 'before'), finiteCopy(after, 'after')];
  const people = earlier.length;
  if (later.length !== people || people < 2) {
    const got = `${people} and ${later.length}`;
    throw new InputError('after', `before and after must hold the same people, two or more, got ${got}.`);
  }
  const fields = { classes: countField(Math.min(people, 100), Math.min(people, 5), 2) };
  const { classes } = validate<{ classes: number }>(fields, options, "mobility's options");

  const [from, to] = [standingsOf(earlier, classes), standingsOf(later, classes)];
  const counts = Array.from({ length: classes }, () => new Array<number>(classes).fill(0));
  let [together, spreadBefore, spreadAfter] = [0, 0, 0];
  for (let person = 0; person < people; person++) {
    const [start, end] = [from[person], to[person]];
    together += start.rank * end.rank;
    spreadBefore += start.rank ** 2;
    spreadAfter += end.rank ** 2;
    for (const [a, inA] of start.classes) for (const [b, inB] of end.classes) counts[a][b] += inA * inB;
  }
  const matrix = counts.map((row) => {
    const size = row.reduce((sum, count) => sum + count);
    return row.map((count) => count / size);
  });
  const stay = matrix.reduce((sum, row, index) => sum + row[index], 0);
  const spread = Math.sqrt(spreadBefore * spreadAfter);
  return { spearman: spread > 0 ? together / spread : null, matrix, shorrocks: (classes - stay) / (classes - 1) };
}

interface Standing {
  /** The mean rank of all who tie, counted from the middle rank. */
  rank: number;
  /** A tie across a boundary is shared between the classes, so that the order of the rows never decides it. */
  classes: [index: number, share: number][];
}

function standingsOf(values: Float64Array, classes: number): Standing[] {
  const sorted = values.slice().sort();
  const standings = new Map<number, Standing>();
  for (let first = 0, end = 0; first < sorted.length; first = end) {
    const places = new Map<number, number>();
    for (; sorted[end] === sorted[first]; end++) {
      const index = Math.floor((classes * end) / sorted.length);
      places.set(index, (places.get(index) ?? 0) + 1);
    }
    standings.set(sorted[first], {
      rank: (first + end - sorted.length) / 2,
      classes: Array.from(places, ([index, count]) => [index, count / (end - first)]),
    });
  }
  return Array.from(values, (value) => standings.get(value) as Standing);
}
