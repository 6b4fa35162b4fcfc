import { MEASURE_NAMES, type MeasureName } from '../../inequality/measure.js';
import { InputError } from '../../input/input-error.js';
import { counted } from '../../input/text.js';
import { badValue, nameField, oneOf } from '../../input/validate.js';
import type { Cell, RoundStats } from '../../sweep/result.js';
import type { Line } from '../drawing/marks.js';
import { AXIS_FIELDS, type AxisOptions, checked } from '../drawing/options.js';
import { plot } from '../drawing/plot.js';
import type { Figure } from '../figure.js';
import { cellsOf, notComputed, type SweepData } from '../reading/cells.js';
import { type Point, pointOf } from '../reading/estimate.js';
import { distinct, extent } from '../reading/numbers.js';
import { describeEndless, statsIn, summaryOf, UNDEFINED_NOTE } from '../reading/quantity.js';
import { describeSpread, pointOfSummary, SPREAD_FIELDS, type SpreadOptions, WILSON_NOTE } from '../reading/spread.js';
import { describeCells, labelsOf } from '../wording/cell-words.js';
import { isShare, statLabel } from '../wording/names.js';

export interface RoundsOptions extends AxisOptions, SpreadOptions {
  /**
   * Which games count: those still `'running'`, `'all'` with the final values of ended games carried forward, or
   * `'both'`. The default is `'both'` for one cell in which some games end, and otherwise `'all'`.
   */
  games?: 'running' | 'all' | 'both';
}

const VIEWS = {
  all: { key: 'carriedForward', name: 'All games' },
  running: { key: 'whileRunning', name: 'Still running' },
} as const;

/**
 * A measure, or a round statistic of your own, as rounds pass. The sweep needs `atRounds`.
 *
 * @example roundsChart(await sweep({ base: { players: 4, properties: 40 }, atRounds: [1, 10, 100] }), 'gini', { logX: true })
 */
export function roundsChart(
  data: SweepData,
  measure: MeasureName | (string & {}) = 'gini',
  options: RoundsOptions = {},
): Figure {
  const fields = { ...AXIS_FIELDS, ...SPREAD_FIELDS, games: nameField(['running', 'all', 'both']) };
  const settings = checked(fields, options, 'roundsChart');
  const cells = cellsOf(data);
  checkByRound(cells, measure);
  const label = statLabel(measure);
  const labels = labelsOf(cells);
  const stages = cells.flatMap((cell) => roundsOf(cell).map((stage) => ({ ...stage, games: cell.games })));
  const someEnd = stages.some(({ running }) => running.share < 1);
  const [fewest] = extent(stages.map(({ running, games }) => Math.round(running.share * games) || null));
  const games = settings.games ?? (cells.length === 1 && someEnd ? 'both' : 'all');
  const views = games === 'both' ? [VIEWS.all, VIEWS.running] : [VIEWS[games]];

  const lines = cells.flatMap((cell, index) =>
    views.map(({ key, name }, view): Line => {
      const line = lineOver(cell, (stage) =>
        pointOfSummary(summaryOf(stage[key], measure, 'roundStatistics'), settings),
      );
      if (views.length === 1) return { ...line, name: labels[index] };
      if (cells.length === 1) return { ...line, name };
      return { ...line, name: `${labels[index]}, ${name.toLowerCase()}`, look: index, style: view ? 'dashed' : 'line' };
    }),
  );
  return plot(lines, {
    title: `${label} by round`,
    xLabel: 'Round',
    yLabel: label,
    ...settings,
    percent: isShare(measure),
    notes: [
      describeCells(cells, 'line'),
      describeSpread(settings),
      someEnd && games !== 'running' && 'Over all games, one that has ended keeps its final value',
      someEnd && games === 'running' && 'Only games still running count',
      someEnd &&
        games !== 'all' &&
        Number.isFinite(fewest) &&
        `A point may rest on as few as ${counted(fewest, 'running game')}`,
      stages.some((stage) => summaryOf(stage.carriedForward, measure).n < stage.games) && UNDEFINED_NOTE,
    ],
  });
}

/**
 * The share of games still running as rounds pass. The sweep needs `atRounds`.
 *
 * @example survivalChart(await sweep({ vary: { players: [2, 4] }, atRounds: [1, 10, 100, 1000] }), { logX: true })
 */
export function survivalChart(data: SweepData, options: AxisOptions = {}): Figure {
  const settings = checked(AXIS_FIELDS, options, 'survivalChart');
  const cells = cellsOf(data);
  const labels = labelsOf(cells);
  const lines = cells.map((cell, index) => ({
    ...lineOver(cell, ({ running }) => pointOf(running)),
    name: labels[index],
  }));
  return plot(lines, {
    title: 'Games still running, by round',
    xLabel: 'Round',
    yLabel: 'Share of games still running',
    ...(!settings.logY && { yRange: [-0.02, 1.02] }),
    ...settings,
    percent: true,
    notes: [describeCells(cells, 'line'), WILSON_NOTE, describeEndless(cells)],
  });
}

function checkByRound(cells: Cell[], name: string): void {
  const byRound = cells.flatMap((cell) => Object.keys(roundsOf(cell)[0].carriedForward));
  const known = distinct([...MEASURE_NAMES, ...byRound]);
  if (known.includes(name)) return;
  if (!statsIn(cells).includes(name)) throw badValue('measure', oneOf(known), name);
  const fix = `${name === 'rounds' ? 'Draw' : 'Give it to the sweep in roundStatistics, or draw'} it with measureChart, perhaps varying maxRounds`;
  throw new InputError('measure', `'${name}' has one value for a whole game, and none by round. ${fix}.`);
}

export function roundsOf({ atRounds }: Cell): RoundStats[] {
  if (!atRounds?.length) throw notComputed('atRounds', '[1, 10, 100] (or other rounds up to maxRounds)');
  return atRounds;
}

function lineOver(cell: Cell, pointAt: (stage: RoundStats) => Point): Omit<Line, 'name'> {
  const stages = roundsOf(cell);
  return {
    x: stages.map(({ round }) => round),
    points: stages.map(pointAt),
    style: stages.length > 20 ? 'line' : 'line+markers',
  };
}
