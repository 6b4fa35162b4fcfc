import type { AnyResult } from '../../game/result.js';
import { InputError } from '../../input/input-error.js';
import { framed } from '../drawing/frame.js';
import { checked, LABEL_FIELDS, type LabelOptions } from '../drawing/options.js';
import { FONT } from '../drawing/style.js';
import type { Figure } from '../figure.js';
import { cellsOf, notComputed, type SweepData } from '../reading/cells.js';
import { pointOf } from '../reading/estimate.js';
import { describeGame, historyOf, isGame } from '../reading/game.js';
import { logSpacedRounds } from '../reading/numbers.js';
import { describeWidest } from '../reading/spread.js';
import { roundsOf } from '../sweeps/rounds.js';
import { describeCells, labelsOf } from '../wording/cell-words.js';
import { formatExact } from '../wording/format.js';
import {
  type Curve,
  curveOfMeans,
  curveOfValues,
  curveTraces,
  describeCurve,
  equalityTrace,
  lorenzAxes,
} from './curves.js';

const MOST_STEPS = 40;

interface Stages {
  stages: { round: number; curves: Curve[] }[];
  notes: (string | false)[];
}

/**
 * Lorenz curves with a slider over rounds, from a game with `history`, or from cells with `atRounds` and `lorenz`.
 * It opens at the last round, which is what a static image shows.
 *
 * @example lorenzSliderChart(play({ onBankruptcy: 'continue', maxRounds: 200 }, { history: true }))
 */
export function lorenzSliderChart(data: AnyResult | SweepData, options: LabelOptions = {}): Figure {
  const settings = checked(LABEL_FIELDS, options, 'lorenzSliderChart');
  const { stages, notes } = isGame(data) ? stagesOfGame(data) : stagesOfCells(data);
  const last = stages[stages.length - 1];
  const drawn = stages.map(({ curves }) => curveTraces(curves));
  const moving = ['name', 'x', 'y'].filter(
    (key) => key !== 'x' || new Set(drawn.map((traces) => JSON.stringify(traces.map(({ x }) => x)))).size > 1,
  );
  const steps = stages.map(({ round }, index) => {
    const changes = Object.fromEntries(moving.map((key) => [key, drawn[index].map((trace) => trace[key])]));
    return { label: formatExact(round), method: 'restyle', args: [changes, [...last.curves.keys()]] };
  });
  const currentvalue = { prefix: 'Round ', offset: 4, font: { size: 13, color: FONT.color } };
  const sliders = [{ active: steps.length - 1, steps, currentvalue, ticklen: 4, minorticklen: 2 }];
  const ends = [stages[0], last].map(
    ({ round, curves }) => `Round ${formatExact(round)}: ${curves.map(describeCurve).join(' ')}`,
  );
  const axes = lorenzAxes(
    stages.flatMap(({ curves }) => curves),
    settings,
  );
  return framed(
    [...drawn[drawn.length - 1], equalityTrace()],
    { ...axes, sliders },
    {
      title: 'Lorenz curve, round by round',
      ...settings,
      notes,
      summary: ends.join(' '),
      plotHeight: 340,
    },
  );
}

function stagesOfGame(game: AnyResult): Stages {
  const history = historyOf(game);
  const rounds = [0, ...logSpacedRounds(history.length - 1, MOST_STEPS)];
  return {
    stages: rounds.map((round) => ({ round, curves: [curveOfValues('', history[round])] })),
    notes: [describeGame(game), rounds.length < history.length && `The slider stops at ${rounds.length} of the rounds`],
  };
}

function stagesOfCells(data: SweepData): Stages {
  const cells = cellsOf(data);
  const labels = labelsOf(cells);
  const stages = roundsOf(cells[0]).flatMap(({ round }) => {
    const found = cells.flatMap((cell) => roundsOf(cell).find((stage) => stage.round === round) ?? []);
    const curves = found.map(({ lorenz, carriedForward }, index) => {
      if (!lorenz) throw notComputed('lorenz', 'true');
      return curveOfMeans(
        labels[index],
        lorenz,
        carriedForward.gini,
        lorenz.map((point) => pointOf(point)),
      );
    });
    return found.length === cells.length ? [{ round, curves }] : [];
  });
  if (stages.length === 0) throw new InputError('atRounds', 'These cells have no round of atRounds in common.');
  const someEnd = cells.some((cell) => roundsOf(cell).some(({ running }) => running.share < 1));
  return {
    stages,
    notes: [
      describeCells(cells, 'mean curve'),
      describeWidest(
        stages.flatMap(({ curves }) => curves.flatMap(({ points }) => points)),
        true,
      ),
      someEnd && 'A game that has ended keeps its final curve',
    ],
  };
}
