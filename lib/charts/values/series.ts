import { InputError } from '../../input/input-error.js';
import { badValue, flagField, oneOf } from '../../input/validate.js';
import { type Line, STYLES, type Style } from '../drawing/marks.js';
import { AXIS_FIELDS, type AxisOptions, checked } from '../drawing/options.js';
import { plot } from '../drawing/plot.js';
import type { Figure } from '../figure.js';
import { pointOf, type Value, warningsIn } from '../reading/estimate.js';
import { isList, isRecord } from '../reading/numbers.js';
import { mayBeYear } from '../wording/format.js';

export interface Series {
  name?: string;
  /** Numbers or names. The default is 0, 1, 2 and so on. */
  x?: ArrayLike<number> | readonly string[];
  y: ArrayLike<Value>;
  /** The default is `'line'`, or `'markers'` for names. */
  style?: Style | (string & {});
}

export interface SeriesOptions extends AxisOptions {
  /** Shows y as a percentage. */
  percent?: boolean;
}

/**
 * Any numbers, as lines, markers or bars.
 *
 * @example
 * const sizes = [13, 40, 100];
 * const { cells } = await sweep({ vary: { properties: sizes } });
 * seriesChart([
 *   { name: 'Simulated', x: sizes, y: cells.map((cell) => cell.stats.rounds), style: 'markers' },
 *   { name: 'Square root', x: sizes, y: sizes.map(Math.sqrt) },
 * ], { xLabel: 'Properties', yLabel: 'Rounds', logX: true })
 */
export function seriesChart(series: Series | readonly Series[], options: SeriesOptions = {}): Figure {
  const settings = checked({ ...AXIS_FIELDS, percent: flagField() }, options, 'seriesChart');
  const lines = [series].flat().map(lineOf);
  if (lines.length === 0) throw badValue('series', 'one series or more', series);
  const { xLabel, yLabel } = settings;
  const title =
    xLabel && yLabel ? `${yLabel} by ${xLabel.toLowerCase()}` : (yLabel ?? lines.map(({ name }) => name).join(', '));
  const hasIntervals = lines.some(({ points }) => points.some(({ interval }) => interval));
  return plot(lines, {
    title: title || 'Values',
    notes: [hasIntervals && 'With 95% intervals', ...warningsIn([series].flat().flatMap(({ y }) => Array.from(y)))],
    isYears: lines.every(({ x }) => x.every(mayBeYear)),
    ...settings,
  });
}

function lineOf(series: Series): Line {
  if (!isRecord(series) || !isList(series.y) || series.y.length === 0) {
    throw badValue('series', 'an object such as { name, x, y }, whose y is a list of one value or more', series);
  }
  const { name = '', x: places = Array.from(series.y, (_, index) => index), y, style, ...unknown } = series;
  for (const key of Object.keys(unknown)) throw badValue('A key of a series', oneOf(['name', 'x', 'y', 'style']), key);
  if (!isList(places) || places.length !== y.length) {
    throw new InputError('x', `x must be a list with one entry for each of the ${y.length} values of y.`);
  }
  const x = Array.from<number | string>(places);
  const bad = x.findIndex((place) => typeof place !== 'string' && !Number.isFinite(place));
  if (bad >= 0) throw badValue(`x[${bad}]`, 'a finite number or a name', x[bad]);
  if (style !== undefined && !STYLES.includes(style as Style)) throw badValue('style', oneOf(STYLES), style);
  const usual = typeof x[0] === 'string' ? 'markers' : 'line';
  const points = Array.from(y, (value, index) => pointOf(value, `y[${index}]`));
  return { name: String(name), x, points, style: (style ?? usual) as Style };
}
