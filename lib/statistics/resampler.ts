import { luckOf, type Seed } from '../dice/seed.js';
import {
  type Amounts,
  amountsIn,
  ascendingRows,
  bringIntoRange,
  checkedRows,
  type Distribution,
  hasHeadCount,
  type MeasureOptions,
  type Rows,
  rowsAt,
  totalled,
} from '../inequality/distribution.js';
import { type MeasureName, measureOf } from '../inequality/measure.js';
import { warningFor } from './bootstrap-warning.js';
import { type Design, SurveyDesign, type SurveyLabels, simpleDesign } from './design.js';
import type { Interval } from './estimate.js';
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
  whole: Distribution | null;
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
  private readonly drawn: { values: Float64Array; weights: Float64Array };
  private draws = 0;

  /** `groups` lists the rows of each group of a survey. They share its resamples, since a cluster may span groups. */
  constructor(
    { values, weights, clusters, strata }: Survey,
    private readonly names: MeasureName[],
    seed: Seed,
    groups: number[][] = [],
  ) {
    const partOf = (rows: Rows, units: Part['units']): Part => {
      bringIntoRange(rows.values);
      return { rows, units, whole: totalled(rows), isHeadCount: hasHeadCount(rows), readings: names.map(() => []) };
    };
    const [rows, random] = [checkedRows(values, { weights }), luckOf(seed).startChance()];
    const { length } = rows.values;
    this.drawn = { values: new Float64Array(length), weights: new Float64Array(length) };
    if (clusters === undefined && strata === undefined) {
      this.design = simpleDesign(length, random);
      this.parts = [partOf(rows, null)];
      return;
    }
    const amounts = amountsIn(values);
    const everyone = ascendingRows(amounts, weights);
    const design = new SurveyDesign({ clusters, strata }, everyone, amounts.length, random);
    this.design = design;
    this.parts = [everyone, ...groups.map((group) => ascendingRows(amounts, weights, group))].map((order) => {
      const units = order.map((row) => design.unitOf[row]);
      return partOf(rowsAt(order, amounts, weights), units);
    });
  }

  draw(): void {
    this.design.draw();
    for (const part of this.parts) {
      const distribution = totalled(this.resampleOf(part));
      if (distribution === null) continue;
      distribution.isHeadCount = part.isHeadCount;
      for (const [index, name] of this.names.entries()) {
        const value = measureOf(distribution, name);
        if (value !== null) part.readings[index].push(value);
      }
    }
    this.draws++;
  }

  private resampleOf({ rows: { values, weights }, units }: Part): Rows {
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
    return this.parts.map(({ rows, units, whole, readings }) => {
      const n = rows.values.length;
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
