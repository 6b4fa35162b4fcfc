import type { Ending } from '../../models/endings.js';
import { ENDING_WORDS, endingWords } from '../../models/lookup.js';
import type { Cell } from '../../sweep/result.js';
import type { Line } from '../drawing/marks.js';
import { CHART_FIELDS, type ChartOptions, checked } from '../drawing/options.js';
import { plot } from '../drawing/plot.js';
import type { Figure } from '../figure.js';
import { cellsOf, type SweepData } from '../reading/cells.js';
import { distinct } from '../reading/numbers.js';
import { caveatsOf, readingOf } from '../reading/quantity.js';
import { describeWidest, WILSON_NOTE } from '../reading/spread.js';
import { describeCells, labelsOf } from '../wording/cell-words.js';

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
  const readings = endings.map((ending) => readingOf(cells, ending));
  const looks = looksOf(endings);
  const lines = endings.map(
    (ending, index): Line => ({
      name: isLone ? '' : endingWords(ending).label,
      x: isLone ? [endingWords(ending).label] : labels,
      points: cells.map((cell) => readings[index].pointIn(cell)),
      style: 'bars',
      look: looks[index],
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
      ...caveatsOf(cells, readings),
    ],
    plotHeight: Math.max(90, (isLone ? endings : cells).length * 36),
    layout: { barmode: 'stack', showlegend: !isLone },
  });
}

/** The endings that happened at all, with the round limit last. */
export function endingsIn(cells: Cell[]): Ending[] {
  const own = cells.flatMap(({ endedBy }) => Object.keys(endedBy)).filter((ending) => !ENDING_WORDS.has(ending));
  const all = [...distinct(own), ...ENDING_WORDS.keys()];
  return all.filter((ending) => cells.some(({ endedBy }) => endedBy[ending] > 0));
}

/** A user's endings take the colours that the others leave. */
function looksOf(endings: Ending[]): number[] {
  const kept = endings.map((ending) => endingWords(ending).look);
  const free = [...endings.keys()].filter((look) => !kept.includes(look));
  return kept.map((look) => look ?? Number(free.shift()));
}
