import { luckOf, type Seed } from '../dice/seed.js';
import {
  type Amounts,
  ascendingRows,
  bringIntoRange,
  checkedRows,
  hasHeadCount,
  type MeasureOptions,
  type Rows,
  rowsAt,
  totalled,
  unsortedRows,
} from '../inequality/distribution.js';
import { type MeasureName, measureOf } from '../inequality/measure.js';
import { warningFor } from './bootstrap-warning.js';
import { type Design, SurveyDesign, type SurveyLabels, simpleDesign } from './design.js';
import type { Interval } from './estimate.js';
import { QuickMeasures } from './quick-measures.js';
import { Sampler } from './sample.js';

/** A measure of a sample, and how far it might be from that of the population that the sample came from. */
export interface Bootstrap {
  measure: MeasureName;
  value: number | null;
  /** The standard deviation of the measure over the resamples. */
  se: number | null;
  /** The middle 95% of the resamples. */
  ci95: Interval | null;
  /** The number of rows. */
  n: number;
  /** Those in which the measure was defined. */
  resamples: number;
  /** Present when the interval should not be trusted, and says why. */
  warning?: string;
  /** With weights, clusters or strata: what the interval takes the survey's design to be. */
  note?: string;
}

export interface Survey extends MeasureOptions, SurveyLabels {
  values: Amounts;
}

/** Everyone, or one group. */
interface Part {
  rows: Rows;
  /** The unit of each row. Null where each is its own. */
  units: Int32Array | null;
  quick: QuickMeasures | null;
  isHeadCount: boolean;
  /** For each measure, its value in each resample where it had one. */
  readings: number[][];
}

const NO_DESIGN =
  'Intervals assume that each row was drawn on its own. If the survey drew whole households or areas, they may be ' +
  'far too narrow: give its clusters and strata.';

/** Sorts once. A resample is then the same rows with other weights, which are in order already. */
export class Resampler {
  private readonly design: Design;
  private readonly parts: Part[];
  private drawn?: { values: Float64Array; weights: Float64Array };
  private draws = 0;

  /** `groups` lists the rows of each group of a survey. They share its resamples, since a cluster may span groups. */
  constructor(
    { values, weights, clusters, strata }: Survey,
    private readonly names: MeasureName[],
    seed: Seed,
    groups: number[][] = [],
  ) {
    const random = luckOf(seed).startChance();
    if (clusters === undefined && strata === undefined) {
      const rows = checkedRows(values, { weights });
      this.design = simpleDesign(rows.values.length, random);
      this.parts = [this.partOf(rows, null)];
      return;
    }
    const given = unsortedRows(values, { weights });
    const everyone = ascendingRows(given);
    const design = new SurveyDesign({ clusters, strata }, everyone, given.values.length, random);
    this.design = design;
    this.parts = [everyone, ...groups.map((group) => ascendingRows(given, group))].map((order) => {
      const units = order.map((row) => design.unitOf[row]);
      return this.partOf(rowsAt(order, given), units);
    });
  }

  private partOf(rows: Rows, units: Part['units']): Part {
    const { names, design } = this;
    bringIntoRange(rows.values);
    const quick = QuickMeasures.suits(rows, names) ? new QuickMeasures(rows, units, design.times) : null;
    return { rows, units, quick, isHeadCount: hasHeadCount(rows), readings: names.map(() => []) };
  }

  draw(): void {
    this.design.draw();
    for (const part of this.parts) {
      const values = part.quick?.read(this.names) ?? this.measuresOf(part);
      for (const [index, value] of values.entries()) if (value !== null) part.readings[index].push(value);
    }
    this.draws++;
  }

  private measuresOf(part: Part): (number | null)[] {
    const distribution = totalled(this.resampleOf(part));
    if (distribution) distribution.isHeadCount = part.isHeadCount;
    return this.names.map((name) => measureOf(distribution, name));
  }

  private resampleOf({ rows: { values, weights }, units }: Part): Rows {
    const { length } = this.parts[0].rows.values;
    this.drawn ??= { values: new Float64Array(length), weights: new Float64Array(length) };
    const [{ times }, drawn] = [this.design, this.drawn];
    let kept = 0;
    // Each row is written, and then written over if it was not drawn: a branch on chance would take far longer.
    for (let row = 0; row < values.length; row++) {
      const count = times[units === null ? row : units[row]];
      drawn.values[kept] = values[row];
      drawn.weights[kept] = weights === null ? count : count * weights[row];
      kept += Number(count > 0);
    }
    return { values: drawn.values.subarray(0, kept), weights: drawn.weights.subarray(0, kept) };
  }

  /** For everyone and then for each group, a bootstrap of each measure. */
  results(): Bootstrap[][] {
    const survey = this.design instanceof SurveyDesign ? this.design : undefined;
    return this.parts.map(({ rows, units, readings }) => {
      const [whole, n] = [totalled(rows), rows.values.length];
      const unitCount = units ? new Set(units).size : n;
      const note = survey?.note ?? (rows.weights && NO_DESIGN);
      return this.names.map((measure, index) => {
        const [value, resamples] = [measureOf(whole, measure), readings[index].length];
        if (value === null) return { measure, value, se: null, ci95: null, n, resamples };
        const spread = unitCount > 1 && resamples > 1 ? spreadOf(readings[index]) : { se: null, ci95: null };
        const clusters = survey?.hasClusters ? unitCount : undefined;
        const warning = warningFor(measure, rows, 1 - resamples / this.draws, clusters);
        return { measure, value, ...spread, n, resamples, ...(warning && { warning }), ...(note && { note }) };
      });
    });
  }
}

function spreadOf(readings: number[]): { se: number; ci95: Interval } {
  const sampler = new Sampler('mean');
  for (const reading of readings) sampler.add(reading);
  const sorted = Float64Array.from(readings).sort();
  const outside = Math.max(0, Math.floor(0.025 * (sorted.length + 1)) - 1);
  return {
    se: Math.sqrt(sampler.sample().squares / (sorted.length - 1)),
    ci95: [sorted[outside], sorted[sorted.length - 1 - outside]],
  };
}
