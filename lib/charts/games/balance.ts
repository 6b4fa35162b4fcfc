import type { AnyResult } from '../../game/result.js';
import { flagField } from '../../input/validate.js';
import { gameWords } from '../../models/lookup.js';
import type { PlayerResult } from '../../models/match.js';
import type { Line } from '../drawing/marks.js';
import { AXIS_FIELDS, type AxisOptions, checked } from '../drawing/options.js';
import { plot } from '../drawing/plot.js';
import { PALETTE } from '../drawing/style.js';
import type { Figure } from '../figure.js';
import { checkGame, describeGame } from '../reading/game.js';
import { extent, meanOf, roundStep } from '../reading/numbers.js';
import { formatExact, formatNumber } from '../wording/format.js';
import { digitsFor } from '../wording/precision.js';

const MOST_BARS = 100;

export interface BalanceOptions extends AxisOptions {
  /** Orders the players from poorest to richest, in place of seat order. */
  sorted?: boolean;
}

/**
 * What each player holds at the end of a game: cash, and deeds in the board game.
 *
 * @example balanceChart(play({ players: 15 }), { sorted: true })
 */
export function balanceChart(game: AnyResult, options: BalanceOptions = {}): Figure {
  const settings = checked({ ...AXIS_FIELDS, sorted: flagField() }, options, 'balanceChart');
  checkGame(game);
  const ranked = [...game.players].sort((a, b) => a.wealth - b.wealth);
  const players = settings.sorted ? ranked : game.players;
  const size = Math.max(1, roundStep(players.length / MOST_BARS));
  const groups = Array.from({ length: Math.ceil(players.length / size) }, (_, index) =>
    players.slice(index * size, (index + 1) * size),
  );
  const x = groups.map((_, index) => index * size + (settings.sorted ? 1 : 0) + (size - 1) / 2);
  const bars = (name: string, amount: (player: PlayerResult) => number): Line => ({
    name,
    x,
    points: groups.map((group) => ({ y: meanOf(group.map(amount)) })),
    style: 'bars',
  });

  const { assets } = gameWords(game.spec.game);
  const lines = [bars(assets ? 'Cash' : 'Balance', ({ balance }) => balance)];
  if (assets) {
    lines.push({ ...bars(assets, ({ wealth, balance }) => wealth - balance), look: 4 });
  }
  if (size > 1) {
    const points = groups.map((group) => ({ y: extent(group.map(({ wealth }) => wealth))[1] }));
    lines.push({ name: 'Richest in the group', x, points, style: 'markers' });
  } else if (players.some(({ bankruptIn }) => bankruptIn !== null)) {
    const bankrupt = x.filter((_, index) => players[index].bankruptIn !== null);
    const marker = { symbol: 'x', size: players.length > 30 ? 5 : 9, color: PALETTE[1] };
    const trace = { marker, cliponaxis: false, hovertemplate: 'Went bankrupt<extra></extra>' };
    lines.push({ name: 'Went bankrupt', x: bankrupt, points: bankrupt.map(() => ({ y: 0 })), style: 'markers', trace });
  }

  const digits = digitsFor(extent(players.map(({ wealth }) => wealth)));
  const holds = ({ id, wealth }: PlayerResult): string =>
    `player ${id}, with ${formatNumber(wealth, false, digits)} dollars`;
  return plot(lines, {
    title: 'Wealth by player',
    xLabel: settings.sorted ? 'Players, from poorest to richest' : 'Player, in seat order',
    yLabel: 'Wealth (dollars)',
    ...settings,
    references: [{ y: meanOf(players.map(({ wealth }) => wealth)), label: 'Mean' }, ...(settings.references ?? [])],
    notes: [describeGame(game), size > 1 && `Each bar is the mean of a group of ${formatExact(size)} players`],
    summary: `The richest is ${holds(ranked[ranked.length - 1])}, and the poorest is ${holds(ranked[0])}.`,
    layout: { barmode: 'relative' },
  });
}
