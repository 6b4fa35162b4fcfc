import type { Sfc32 } from '../dice/sfc32.js';
import { InputError } from '../input/input-error.js';
import { counted, firstFew, listed, withCommas } from '../input/text.js';
import { badValue, describe } from '../input/validate.js';

type Labels = ArrayLike<string | number>;

/** How a survey chose its rows. Each list has a label for each value. */
export interface SurveyLabels {
  /** Rows with the same label were chosen together, as the people of one household are. */
  clusters?: Labels;
  /** Parts of the population, such as regions, that were each sampled on their own. */
  strata?: Labels;
}

/** How a sample was drawn, and so how it is drawn again. A unit is what one draw picks: a row, or a cluster. */
export interface Design {
  /** How many times its own weight each unit has in the last resample. */
  readonly times: Uint8Array | Float64Array;
  draw(): void;
}

/** As many draws as rows. The units are the rows in ascending order. */
export function simpleDesign(rows: number, random: Sfc32): Design {
  const times = countsFor(rows);
  return { times, draw: () => tally(times, rows, random) };
}

/** Bytes stay in the processor's cache. The chance that a unit is drawn 256 times is under 1e-500. */
function countsFor(units: number): Uint8Array {
  return new Uint8Array(units);
}

function tally(counts: Uint8Array, draws: number, random: Sfc32): void {
  counts.fill(0);
  for (let draw = 0; draw < draws; draw++) counts[random.below(counts.length)]++;
}

const MOST_NAMED = 5;

/** Rao and Wu's rescaled bootstrap: from a stratum of n clusters it draws n − 1, and scales them by n/(n − 1). */
export class SurveyDesign implements Design {
  readonly times: Float64Array;
  /** The unit of each value, in the order given. */
  readonly unitOf: Int32Array;
  readonly hasClusters: boolean;
  readonly note: string;
  private readonly strata: Uint8Array[];

  /** `order` lists the rows that count, poorest first. Units are numbered along it, so their labels change no draw. */
  constructor(
    { clusters, strata }: SurveyLabels,
    order: Iterable<number>,
    length: number,
    private readonly random: Sfc32,
  ) {
    const [clusterAt, stratumAt] = [labelsOf('clusters', clusters, length), labelsOf('strata', strata, length)];
    const found = new Map<string, Map<string | number, number>>();
    this.unitOf = new Int32Array(length);
    for (const row of order) {
      const [stratum, cluster] = [stratumAt?.(row) ?? '', clusterAt?.(row) ?? row];
      const units = found.get(stratum) ?? new Map();
      if (!units.has(cluster)) found.set(stratum, units.set(cluster, units.size));
      this.unitOf[row] = units.get(cluster);
    }
    const firstUnit = new Map<string, number>();
    let units = 0;
    for (const [stratum, { size }] of found) {
      firstUnit.set(stratum, units);
      units += size;
    }
    for (const row of order) this.unitOf[row] += firstUnit.get(stratumAt?.(row) ?? '') ?? 0;

    this.hasClusters = clusters !== undefined;
    const unit = this.hasClusters ? 'cluster' : 'row';
    const lone = [...found].flatMap(([stratum, { size }]) => (size < 2 ? stratum : []));
    if (lone.length > 0) throw strata ? loneStrata(lone, unit) : loneCluster();
    this.times = new Float64Array(units);
    this.strata = Array.from(found.values(), ({ size }) => countsFor(size));
    const within = strata ? ` within ${counted(found.size, 'stratum', 'strata')}` : '';
    const rest = clusters ? '' : ' They assume that each row was drawn on its own, and not with its household.';
    this.note = `Intervals come from drawing the survey's ${counted(units, unit)} again${within}.${rest}`;
  }

  draw(): void {
    const { times } = this;
    let first = 0;
    for (const counts of this.strata) {
      tally(counts, counts.length - 1, this.random);
      const scale = counts.length / (counts.length - 1);
      for (let unit = 0; unit < counts.length; unit++) times[first + unit] = counts[unit] * scale;
      first += counts.length;
    }
  }
}

function labelsOf(key: string, labels: Labels | undefined, length: number): ((row: number) => string) | undefined {
  if (labels === undefined) return undefined;
  if (typeof labels !== 'object' || labels?.length !== length) {
    throw badValue(key, `a list with one label for each of the ${withCommas(length)} values`, labels);
  }
  return (row) => {
    const label = labels[row];
    if ((typeof label === 'string' && label !== '') || Number.isFinite(label)) return String(label);
    throw badValue(`${key}[${row}]`, 'a name or a number', label);
  };
}

function loneStrata(names: string[], unit: string): InputError {
  const named = firstFew(names.sort(), MOST_NAMED, describe, listed);
  const [which, it] = names.length > 1 ? [`strata ${named} have`, 'each'] : [`stratum ${named} has`, 'it'];
  return new InputError(
    'strata',
    `The ${which} only one ${unit}, and it takes two to see how much ${unit}s differ. ` +
      `Give ${it} the label of a similar stratum, or leave out the strata.`,
  );
}

function loneCluster(): InputError {
  return new InputError(
    'clusters',
    'All the rows are in one cluster, and it takes two to see how much clusters differ.',
  );
}
