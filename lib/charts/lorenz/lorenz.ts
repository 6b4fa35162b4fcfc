import * as v from 'valibot';
import type { AnyResult } from '../../game/result.js';
import { InputError } from '../../input/input-error.js';
import { counted } from '../../input/text.js';
import { badValue, field } from '../../input/validate.js';
import { framed } from '../drawing/frame.js';
import { checked, LABEL_FIELDS, type LabelOptions } from '../drawing/options.js';
import type { Figure } from '../figure.js';
import { type Cells, cellsOf, checkAwaited, isSweepData, notComputed } from '../reading/cells.js';
import { describeGame, isGame } from '../reading/game.js';
import { distinct, isList, isRecord } from '../reading/numbers.js';
import { caveatsOf, readingOf } from '../reading/quantity.js';
import { BAND_FIELD, describeSpread, pointOfSummary, type SpreadOptions } from '../reading/spread.js';
import { GROUPS_NOTE, MIDPOINTS_NOTE, RANGE_NOTE } from '../wording/bound-words.js';
import { describeCells, labelsOf } from '../wording/cell-words.js';
import {
  type Curve,
  curveBand,
  curveOfMeans,
  curveTraces,
  describeCurve,
  equalityTrace,
  lorenzAxes,
} from './curves.js';
import { curveOfOwnData, type OwnData } from './own-data.js';

/** A game, cells of a sweep with `lorenz: true`, or your own: a list of wealth, a table, Lorenz points, shares or brackets. */
export type LorenzData = AnyResult | Cells | OwnData;

export interface LorenzOptions extends LabelOptions, Pick<SpreadOptions, 'band'> {
  /** For one list of wealth: how many people hold each value. */
  weights?: ArrayLike<number>;
}

const FIELDS = { ...LABEL_FIELDS, band: BAND_FIELD, weights: field(v.custom(isList), 'a list of numbers') };

const BASIS_NOTES = {
  points: 'Straight lines join the points, so with fewer points than people the Gini is a lower bound',
  groups: GROUPS_NOTE,
  brackets: RANGE_NOTE,
  midpoints: MIDPOINTS_NOTE,
  published: 'Straight lines join the groups, whose Gini is the published one',
};

/**
 * Lorenz curves under the line of equality. A lone curve has the area between them shaded: the Gini is twice that area.
 *
 * @example lorenzChart(play({ players: 15 }))
 * @example lorenzChart({ Even: [90, 100, 110], Fifths: { groupShares: [5, 10, 15, 23, 47] } })
 * @example lorenzChart(await sweep({ vary: { players: [2, 15, 200] }, lorenz: true }), { band: 'games' })
 */
export function lorenzChart(
  data: LorenzData | Readonly<Record<string, LorenzData>>,
  options: LorenzOptions = {},
): Figure {
  const { weights, ...settings } = checked(FIELDS, options, 'lorenzChart');
  checkAwaited(data);
  const isValues = isList(data) && typeof data[0] === 'number';
  if (weights && !isValues) {
    throw new InputError('weights', 'weights is for one list of wealth. Give each of several as { values, weights }.');
  }
  const lone = curvesOf('', weights ? { values: data, weights } : data, settings);
  const sources: [string, unknown][] = !lone && isRecord(data) ? Object.entries(data) : [['', data]];
  if (sources.length === 0) throw badValue('data', ALLOWED, data);
  const curves =
    lone ??
    sources.flatMap(([name, source]) => {
      checkAwaited(source);
      const found = curvesOf(name, source, settings);
      if (!found) throw badValue(name ? `data[${JSON.stringify(name)}]` : 'data', ALLOWED, source);
      return found;
    });
  const cells = sources.flatMap(([, source]) => (isSweepData(source) ? cellsOf(source) : []));
  const games = sources.filter(([, source]) => isGame(source)).length;
  const hasOwnData = sources.some(([, source]) => !isGame(source) && !isSweepData(source));

  const axes = lorenzAxes(curves, { ...(hasOwnData && { xLabel: 'Share of people, poorest first' }), ...settings });
  return framed([...curves.flatMap(curveBand), ...curveTraces(curves), equalityTrace()], axes, {
    title: curves.length === 1 ? 'Lorenz curve' : 'Lorenz curves',
    ...settings,
    notes: [
      isGame(data) ? describeGame(data) : games > 0 && counted(games, 'single game'),
      isValues && counted(data.length, weights ? 'weighted value' : 'value'),
      ...(cells.length > 0
        ? [
            describeCells(cells, 'mean curve'),
            describeSpread(settings),
            ...caveatsOf(cells, [readingOf(cells, 'gini')]),
          ]
        : []),
      ...distinct(curves.flatMap(({ basis }) => (basis ? BASIS_NOTES[basis] : []))),
      curves.some(({ x }) => x.length === 0) && 'There is no curve where total wealth is not above zero',
      curves.some(({ points }) => points.some(({ y }) => y !== null && y < 0)) && 'Debt takes a curve below zero',
    ],
    summary: curves.map(describeCurve).join(' '),
    plotHeight: 340,
  });
}

const ALLOWED =
  'a game, a sweep, a list of wealth, a table, { values, weights }, Lorenz points, { groupShares }, { brackets }, or an object of those by name';

/** Null where `source` is none of the things that have a curve. */
function curvesOf(name: string, source: unknown, spread: SpreadOptions): Curve[] | null {
  if (!isSweepData(source)) {
    const curve = curveOfOwnData(name, isGame(source) ? source.players.map(({ wealth }) => wealth) : source);
    return curve && [curve];
  }
  const cells = cellsOf(source);
  const labels = labelsOf(cells);
  return cells.map(({ lorenz, stats }, index) => {
    if (!lorenz) throw notComputed('lorenz', 'true');
    const points = lorenz.map((summary) => pointOfSummary(summary, spread));
    return curveOfMeans([name, labels[index]].filter(Boolean).join(', '), lorenz, stats.gini, points);
  });
}
