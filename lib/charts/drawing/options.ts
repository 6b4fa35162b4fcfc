import * as v from 'valibot';
import { type Fields, field, flagField, validate } from '../../input/validate.js';

/** What every chart takes. */
export interface ChartOptions {
  /** The place to state the finding. */
  title?: string;
  /** Comes before the chart's own account of what stands behind it. */
  subtitle?: string;
}

/** A line across the chart at one `x` or one `y`. Its label stands at its end. */
export interface Reference {
  x?: number;
  y?: number;
  label?: string;
}

export interface LabelOptions extends ChartOptions {
  xLabel?: string;
  yLabel?: string;
}

/** What a chart with two axes takes. Where x holds names, they run down the side, and y runs across. */
export interface AxisOptions extends LabelOptions {
  logX?: boolean;
  logY?: boolean;
  /** The least and the greatest y to show. */
  yRange?: readonly number[];
  references?: readonly Reference[];
}

const finite = v.pipe(v.number(), v.finite());
const reference = v.union([
  v.strictObject({ x: finite, label: v.optional(v.string()) }),
  v.strictObject({ y: finite, label: v.optional(v.string()) }),
]);
const range = v.pipe(
  v.strictTuple([finite, finite]),
  v.check(([low, high]) => low < high),
);

export const TEXT_FIELD = field(v.string(), 'text');
export const CHART_FIELDS: Fields = { title: TEXT_FIELD, subtitle: TEXT_FIELD };
export const LABEL_FIELDS: Fields = { ...CHART_FIELDS, xLabel: TEXT_FIELD, yLabel: TEXT_FIELD };
export const AXIS_FIELDS: Fields = {
  ...LABEL_FIELDS,
  logX: flagField(),
  logY: flagField(),
  yRange: field(range, 'two numbers, the lower first'),
  references: field(v.array(reference), "a list such as [{ y: 0.5, label: 'Half' }], each with an x or a y"),
};

/** Refuses unknown keys and bad values. Keys left undefined are dropped, so the result can be spread over defaults. */
export function checked<T extends object>(fields: Fields, options: T, chart: string): T {
  return validate<T>(fields, options, `${chart}'s options`);
}
