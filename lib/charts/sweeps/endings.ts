import type { Ending } from '../../models/endings.js';
import { ENDING_WORDS, endingWords } from '../../models/lookup.js';
import type { Cell } from '../../sweep/result.js';
import type { Line } from '../drawing/marks.js';
import { CHART_FIELDS, type ChartOptions, checked } from '../drawing/options.js';
import { plot } from '../drawing/plot.js';
import type { Figure } from '../figure.js';
import { cellsOf, describeCells, labelsOf, type SweepData } from '../reading/cells.js';
import { caveatsOf, describeWidest, pointOfCell, WILSON_NOTE } from '../reading/quantity.js';

/**
 * How games end: a bar for each ending, or a stacked bar for each of several cells.
 *
 * @example endingsChart(await sweep({ base: { game: 'board' }, vary: { players: [2, 3, 4] } }))
 */
export function endingsChart(data: SweepData, options: ChartOptions = {}): Figure {
  const settings = checked(CHART_FIELDS, options, 'endingsChart');
  const cells = cellsOf(data);
  const endings = endingsIn(cells);
  const isLone = cells.length === 1;
  const labels = labelsOf(cells);
  const lines = endings.map(
    (ending): Line => ({
      name: isLone ? '' : endingWords(ending).label,
      x: isLone ? [endingWords(ending).label] : labels,
      points: cells.map((cell) => pointOfCell(cell, ending)),
      style: 'bars',
      look: endingWords(ending).look,
      // On a stack, a whisker would seem to belong to the running total.
      trace: isLone ? {} : { error_x: { visible: false }, showlegend: true },
    }),
  );
  return plot(lines, {
    title: 'How games end',
    yLabel: 'Share of games',
    yRange: [0, 1],
    ...settings,
    percent: true,
    notes: [
      describeCells(cells, 'bar'),
      isLone
        ? WILSON_NOTE
        : describeWidest(
            lines.flatMap(({ points }) => points),
            true,
          ),
      ...caveatsOf(cells, endings),
    ],
    plotHeight: Math.max(90, (isLone ? endings : cells).length * 36),
    layout: { barmode: 'stack', showlegend: !isLone },
  });
}

/** The endings that happened at all. */
export function endingsIn(cells: Cell[]): Ending[] {
  return [...ENDING_WORDS.keys()].filter((ending) => cells.some(({ endedBy }) => endedBy[ending] > 0));
}
