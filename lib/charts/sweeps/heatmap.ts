import { InputError } from '../../input/input-error.js';
import { axis, framed } from '../drawing/frame.js';
import { CHART_FIELDS, type ChartOptions, checked, TEXT_FIELD } from '../drawing/options.js';
import { colorScale } from '../drawing/scales.js';
import { escapeText } from '../drawing/text.js';
import type { Figure } from '../figure.js';
import {
  cellsOf,
  checkOption,
  countValues,
  describeCells,
  type GroupedCell,
  isNumeric,
  keyOf,
  labelOf,
  optionOf,
  type SweepData,
  variedOptions,
} from '../reading/cells.js';
import { extent } from '../reading/numbers.js';
import {
  AVERAGE_FIELD,
  caveatsOf,
  describeWidest,
  isPercent,
  isStat,
  pointOfCell,
  type Quantity,
  quantityLabel,
  type SpreadOptions,
} from '../reading/quantity.js';
import { compact, formatEstimate, formatNumber } from '../wording/format.js';
import { optionLabel, optionName, optionValue } from '../wording/names.js';

export interface HeatmapOptions extends ChartOptions, Pick<SpreadOptions, 'average'> {
  /** The option across. The default is the last that the sweep varies. */
  x?: string;
  /** The option up the side. The default is the other. */
  y?: string;
}

/**
 * A measure, or the chance of an ending, over two varied options.
 *
 * @example heatmapChart(await sweep({ vary: { players: [2, 4, 8], properties: [13, 40, 100] } }), 'ended')
 */
export function heatmapChart(data: SweepData, measure: Quantity = 'gini', options: HeatmapOptions = {}): Figure {
  const settings = checked(
    { ...CHART_FIELDS, average: AVERAGE_FIELD, x: TEXT_FIELD, y: TEXT_FIELD },
    options,
    'heatmapChart',
  );
  const cells = cellsOf(data);
  const label = quantityLabel(measure);
  const percent = isPercent(measure);
  const [x, y] = axesOf(cells, settings);
  const [columns, rows] = [x, y].map((option) => levelsOf(cells, option));
  const points = cells.map((cell) => pointOfCell(cell, measure, settings));
  const indexes = new Map(cells.map((cell, index) => [keyOf(cell, [x, y]), index]));
  const grid = <T>(contentOf: (index: number) => T, gap: T): T[][] =>
    rows.map((row) =>
      columns.map((column) => {
        const index = indexes.get(JSON.stringify([column, row]));
        return index === undefined || points[index].y === null ? gap : contentOf(index);
      }),
    );
  const account = (index: number): string =>
    `${labelOf(cells[index], [y, x])}: ${formatEstimate(points[index].y, points[index].interval ?? null, percent)}`;

  const trace = {
    type: 'heatmap',
    z: grid((index) => compact(Number(points[index].y)), null),
    text: grid((index) => formatNumber(points[index].y, percent, percent ? 1 : 3), ''),
    hovertext: grid((index) => escapeText(account(index)), ''),
    ...colorScale(label, percent),
    ...(!isStat(measure) && { zmin: 0, zmax: 1 }),
  };
  const scale = (option: string, levels: unknown[]): Record<string, unknown> =>
    axis(optionLabel(option), {
      tickvals: [...levels.keys()],
      ticktext: levels.map((level) => escapeText(optionValue(level))),
      showgrid: false,
      zeroline: false,
    });
  const values = points.map((point) => point.y);
  const [lowest, highest] = extent(values).map((value) => values.indexOf(value));
  const isMedian = settings.average === 'median';
  return framed(
    [trace],
    { xaxis: scale(x, columns), yaxis: scale(y, rows) },
    {
      title: `${label}, by ${optionName(y)} and ${optionName(x)}`,
      ...settings,
      notes: [
        `${isStat(measure) ? (isMedian ? 'Medians' : 'Means') : 'Shares'} of ${describeCells(cells, 'tile')}`,
        !isMedian && describeWidest(points, percent),
        ...caveatsOf(cells, [measure]),
      ],
      summary: lowest < 0 ? 'No value is defined.' : `Lowest at ${account(lowest)}. Highest at ${account(highest)}.`,
      plotHeight: Math.min(440, Math.max(220, rows.length * 36)),
    },
  );
}

function axesOf(cells: GroupedCell[], chosen: HeatmapOptions): [x: string, y: string] {
  const given = (['x', 'y'] as const).flatMap((key) =>
    chosen[key] === undefined ? [] : checkOption(cells, key, chosen[key]),
  );
  const free = variedOptions(cells, given);
  const x = chosen.x ?? free.pop();
  const y = chosen.y ?? free.pop();
  if (x === undefined || y === undefined || x === y) {
    throw new InputError('vary', 'heatmapChart needs two different options. Give the sweep two lists in vary.');
  }
  if (countValues(cells, [x, y, ...free]) > countValues(cells, [x, y])) {
    const fix = `Pass the cells with one value of it: cells.filter(({ spec }) => spec.${free[0]} === …)`;
    throw new InputError('vary', `heatmapChart shows ${x} and ${y}, but ${free[0]} varies too. ${fix}.`);
  }
  return [x, y];
}

function levelsOf(cells: GroupedCell[], option: string): unknown[] {
  const levels = [...new Map(cells.map((cell) => [keyOf(cell, [option]), optionOf(cell, option)])).values()];
  return isNumeric(cells, option) ? levels.sort((a, b) => Number(a) - Number(b)) : levels;
}
