import { InputError } from '../../input/input-error.js';
import { badValue } from '../../input/validate.js';
import type { Line } from '../drawing/marks.js';
import { AXIS_FIELDS, type AxisOptions, checked, TEXT_FIELD } from '../drawing/options.js';
import { plot } from '../drawing/plot.js';
import type { Figure } from '../figure.js';
import {
  cellsOf,
  checkOption,
  countValues,
  type GroupedCell,
  isNumeric,
  keyOf,
  optionOf,
  type SweepData,
  variedOptions,
} from '../reading/cells.js';
import type { Point } from '../reading/estimate.js';
import { namesakeLabels, namesakeNote } from '../reading/namesakes.js';
import { distinct } from '../reading/numbers.js';
import { caveatsOf, differenceIn, type Quantity, readingOf, summaryOf, UNDEFINED_NOTE } from '../reading/quantity.js';
import { describeSpread, SPREAD_FIELDS, type SpreadOptions, WILSON_NOTE } from '../reading/spread.js';
import { describeCells, labelOf, optionLabel, optionName, optionPhrase } from '../wording/cell-words.js';

export interface MeasureChartOptions extends AxisOptions, SpreadOptions {
  /** The option along the axis. The default is the varied one with the most values, numbers before names. */
  x?: string;
}

const FIELDS = { ...AXIS_FIELDS, ...SPREAD_FIELDS, x: TEXT_FIELD };

/**
 * One measure, or several, against a varied option, with a line for each value of any other.
 *
 * @example measureChart(await sweep({ vary: { players: [2, 4, 15, 50] } }), 'gini', { logX: true, band: 'games' })
 * @example measureChart({ Ring: await sweep(), Board: await sweep({ base: { game: 'board' } }) }, 'ended')
 */
export function measureChart(
  data: SweepData,
  measure: Quantity | readonly Quantity[] = 'gini',
  options: MeasureChartOptions = {},
): Figure {
  const settings = checked(FIELDS, options, 'measureChart');
  const cells = cellsOf(data);
  const quantities = [measure].flat();
  if (quantities.length === 0) throw badValue('measure', 'one measure or more', measure);
  const readings = quantities.map((quantity) => readingOf(cells, quantity));
  const labels = readings.map(({ label }) => label);
  const x = settings.x === undefined ? longestOption(cells) : checkOption(cells, 'x', settings.x);
  const lines = readings.flatMap(({ pointIn, label }) =>
    linesAlong(cells, x, (cell) => pointIn(cell, settings)).map((line) => ({
      ...line,
      name: [quantities.length > 1 && label, line.name].filter(Boolean).join(', '),
    })),
  );
  const percent = readings.every(({ percent }) => percent);
  return plot(lines, {
    title: `${labels.join(' and ')}, by ${optionName(cells, x)}`,
    xLabel: optionLabel(cells, x),
    yLabel: labels.length === 1 ? labels[0] : percent ? 'Share' : 'Value of the measure',
    ...settings,
    // A lone value is drawn as a named row, which has no scale.
    ...(isNumeric(cells, x) && countValues(cells, [x]) === 1 && { logX: false }),
    percent,
    notes: [
      describeCells(cells, 'point'),
      readings.some(({ isStat }) => isStat) && describeSpread(settings),
      readings.some(({ isStat }) => !isStat) && WILSON_NOTE,
      ...caveatsOf(cells, readings),
      namesakeNote(cells),
    ],
  });
}

/**
 * How far each rule set of a comparison moves a measure from the baseline, game by game on the same dice.
 *
 * @example differenceChart(await compare({ variants: { 'Half land tax': { landTax: 0.5 } } }), 'gini')
 * @example
 * const variants = { 'Half land tax': { landTax: 0.5 } };
 * const [few, many] = [await compare({ base: { players: 8 }, variants }), await compare({ variants })];
 * differenceChart({ 'Eight players': few, Fifteen: many })
 */
export function differenceChart(
  data: SweepData,
  measure: Quantity = 'gini',
  options: MeasureChartOptions = {},
): Figure {
  const settings = checked(FIELDS, options, 'differenceChart');
  const cells = cellsOf(data).filter(({ difference }) => difference);
  if (cells.length === 0) {
    throw new InputError('data', 'differenceChart needs paired differences. Use compare() in place of sweep().');
  }
  const { label, isStat, percent } = readingOf(cells, measure);
  if (!isStat) {
    throw new InputError(
      'measure',
      `'${measure}' is a share of games, which has no paired difference. Use measureChart.`,
    );
  }
  const x = checkOption(cells, 'x', settings.x ?? 'name');
  const lines = linesAlong(cells, x, (cell) => differenceIn(cell, measure, settings));
  return plot(lines, {
    title: `${label}: change from the baseline`,
    xLabel: optionLabel(cells, x),
    yLabel: `${label}, less the baseline's`,
    ...settings,
    percent,
    references: [{ y: 0, label: 'No change' }, ...(settings.references ?? [])],
    notes: [
      `${describeCells(cells, 'point')}, each paired with a baseline game on the same dice`,
      describeSpread(settings),
      cells.some(({ difference, games }) => summaryOf(difference ?? {}, measure).n < games) && UNDEFINED_NOTE,
      namesakeNote(cells),
    ],
  });
}

function longestOption(cells: GroupedCell[]): string {
  const varied = variedOptions(cells);
  const numeric = varied.filter((option) => isNumeric(cells, option));
  const ranked = (numeric.length > 0 ? numeric : varied).sort(
    (a, b) => countValues(cells, [b]) - countValues(cells, [a]),
  );
  return ranked[0] ?? 'players';
}

/** One line along option `x` for each combination of the other varied options. */
function linesAlong(cells: GroupedCell[], x: string, pointOf: (cell: GroupedCell) => Point): Line[] {
  const namesakes = namesakeLabels(cells);
  const others = variedOptions(cells, [x]);
  const hasNumbers = isNumeric(cells, x) && countValues(cells, [x]) > 1;
  const lineOf = (cell: GroupedCell): string => keyOf(cell, others) + namesakes.get(cell);
  return distinct(cells.map(lineOf)).map((key) => {
    const members = cells.filter((cell) => lineOf(cell) === key);
    if (hasNumbers) members.sort((a, b) => Number(optionOf(a, x)) - Number(optionOf(b, x)));
    return {
      name: [namesakes.get(members[0]), labelOf(cells, members[0], others)].filter(Boolean).join(', '),
      x: members.map((cell) => (hasNumbers ? Number(optionOf(cell, x)) : optionPhrase(cells, cell, x))),
      points: members.map(pointOf),
      style: hasNumbers ? 'line+markers' : 'markers',
    };
  });
}
