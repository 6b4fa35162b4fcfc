import type { GameResult } from '../../game/result.js';
import { badValue } from '../../input/validate.js';
import { framed } from '../drawing/frame.js';
import { CHART_FIELDS, type ChartOptions, checked } from '../drawing/options.js';
import type { Figure } from '../figure.js';
import {
  type Cells,
  cellsOf,
  checkAwaited,
  describeCells,
  isSweepData,
  labelsOf,
  notComputed,
} from '../reading/cells.js';
import { describeGame, isGame } from '../reading/game.js';
import { isList, isRecord } from '../reading/numbers.js';
import { BAND_FIELD, caveatsOf, describeSpread, pointOfSummary, type SpreadOptions } from '../reading/quantity.js';
import { counted } from '../wording/format.js';
import {
  type Curve,
  curveBand,
  curveOfMeans,
  curveOfValues,
  curveTraces,
  describeCurve,
  equalityTrace,
  lorenzAxes,
} from './curves.js';

/** A game, a list of each person's wealth, or cells of a sweep with `lorenz: true`. */
export type LorenzData = GameResult | ArrayLike<number> | Cells;

export interface LorenzOptions extends ChartOptions, Pick<SpreadOptions, 'band'> {}

/**
 * Lorenz curves under the line of equality. A lone curve has the area between them shaded: the Gini is twice that area.
 *
 * @example lorenzChart(play({ players: 15 }))
 * @example lorenzChart({ Even: [90, 100, 110], Uneven: [0, 50, 250] })
 * @example lorenzChart(await sweep({ vary: { players: [2, 15, 200] }, lorenz: true }), { band: 'games' })
 */
export function lorenzChart(
  data: LorenzData | Readonly<Record<string, LorenzData>>,
  options: LorenzOptions = {},
): Figure {
  const settings = checked({ ...CHART_FIELDS, band: BAND_FIELD }, options, 'lorenzChart');
  checkAwaited(data);
  const isNamed = isRecord(data) && !isGame(data) && !isSweepData(data);
  const sources: [string, unknown][] = isNamed ? Object.entries(data) : [['', data]];
  if (sources.length === 0) throw badValue('data', ALLOWED, data);
  const curves = sources.flatMap(([name, source]) => curvesOf(name, source, settings));
  const cells = sources.flatMap(([, source]) => (isSweepData(source) ? cellsOf(source) : []));
  const games = sources.filter(([, source]) => isGame(source)).length;

  return framed([...curves.flatMap(curveBand), ...curveTraces(curves), equalityTrace()], lorenzAxes(curves), {
    title: curves.length === 1 ? 'Lorenz curve' : 'Lorenz curves',
    ...settings,
    notes: [
      isGame(data) ? describeGame(data) : games > 0 && counted(games, 'single game'),
      isList(data) && cells.length === 0 && counted(data.length, 'value'),
      ...(cells.length > 0
        ? [describeCells(cells, 'mean curve'), describeSpread(settings), ...caveatsOf(cells, ['gini'])]
        : []),
      curves.some(({ x }) => x.length === 0) && 'There is no curve where total wealth is not above zero',
      curves.some(({ points }) => points.some(({ y }) => y !== null && y < 0)) && 'Debt takes a curve below zero',
    ],
    summary: curves.map(describeCurve).join(' '),
    plotHeight: 340,
  });
}

const ALLOWED = 'a game, a list of wealth, a sweep, or an object of those by name';

function curvesOf(name: string, source: unknown, spread: SpreadOptions): Curve[] {
  if (isGame(source))
    return [
      curveOfValues(
        name,
        source.players.map(({ wealth }) => wealth),
      ),
    ];
  if (!isSweepData(source)) {
    if (isList(source) && typeof source[0] === 'number') return [curveOfValues(name, source as ArrayLike<number>)];
    throw badValue('data', ALLOWED, source);
  }
  const cells = cellsOf(source);
  const labels = labelsOf(cells);
  return cells.map(({ lorenz, stats }, index) => {
    if (!lorenz) throw notComputed('lorenz', 'true');
    const points = lorenz.map((summary) => pointOfSummary(summary, spread));
    return curveOfMeans([name, labels[index]].filter(Boolean).join(', '), lorenz, stats.gini, points);
  });
}
