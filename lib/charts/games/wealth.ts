import type { AnyResult } from '../../game/result.js';
import type { Line } from '../drawing/marks.js';
import { AXIS_FIELDS, type AxisOptions, checked } from '../drawing/options.js';
import { plot } from '../drawing/plot.js';
import { FAINT, PALETTE } from '../drawing/style.js';
import type { Figure } from '../figure.js';
import { describeGame, historyOf } from '../reading/game.js';
import { logSpacedRounds, thinned } from '../reading/numbers.js';
import { formatExact, formatNumber } from '../wording/format.js';
import { digitsFor } from '../wording/precision.js';

const MOST_PLAYERS = 20;
const MOST_ROUNDS = 251;

/**
 * Each player's wealth, round by round. With many players, the richest and the poorest at the end stand out.
 *
 * @example wealthChart(play({ players: 4, properties: 40 }, { history: true }))
 */
export function wealthChart(game: AnyResult, options: AxisOptions = {}): Figure {
  const settings = checked(AXIS_FIELDS, options, 'wealthChart');
  const history = historyOf(game);
  const rounds = settings.logX
    ? logSpacedRounds(history.length - 1, MOST_ROUNDS)
    : thinned([...history.keys()], MOST_ROUNDS);
  const final = history[history.length - 1];
  const ranked = [...final.keys()].sort((a, b) => final[a] - final[b]);
  const [poorest, richest] = [ranked[0], ranked[ranked.length - 1]];
  const lineOf = (id: number): Line => ({
    name: `Player ${id}`,
    x: rounds,
    points: rounds.map((round) => ({ y: history[round][id] })),
    style: 'line',
  });

  const others = thinned(ranked, MOST_PLAYERS).slice(1, -1);
  const faint = { line: { color: FAINT, width: 1 }, name: 'Others', legendgroup: 'others', legendrank: 2000 };
  const lines: Line[] =
    final.length <= PALETTE.length
      ? final.map((_, id) => lineOf(id))
      : [
          ...others.map((id, index) => ({ ...lineOf(id), trace: { ...faint, showlegend: index === 0 } })),
          { ...lineOf(richest), name: `Ends richest: player ${richest}`, look: 0 },
          { ...lineOf(poorest), name: `Ends poorest: player ${poorest}`, look: 1 },
        ];
  const digits = digitsFor([richest, poorest].flatMap((id) => [history[0][id], final[id]]));
  const path = (id: number): string =>
    `from ${formatNumber(history[0][id], false, digits)} to ${formatNumber(final[id], false, digits)} dollars`;
  return plot(lines, {
    title: 'Wealth, round by round',
    xLabel: 'Round',
    yLabel: 'Wealth (dollars)',
    ...settings,
    notes: [
      describeGame(game),
      final.length > MOST_PLAYERS && `Shows ${MOST_PLAYERS} players, evenly spaced by final rank`,
      history.length > MOST_ROUNDS && `Thinned to ${formatExact(rounds.length)} points a line`,
    ],
    summary: `The richest, player ${richest}, goes ${path(richest)}, and the poorest, player ${poorest}, ${path(poorest)}.`,
  });
}
