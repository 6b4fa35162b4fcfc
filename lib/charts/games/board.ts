import type { AnyResult } from '../../game/result.js';
import { InputError } from '../../input/input-error.js';
import { flagField, nameField } from '../../input/validate.js';
import { BUILT_IN, modelFor } from '../../models/lookup.js';
import { SQUARES } from '../drawing/board-grid.js';
import { CHART_FIELDS, type ChartOptions, checked, TEXT_FIELD } from '../drawing/options.js';
import { colorScale } from '../drawing/scales.js';
import type { Figure } from '../figure.js';
import { dustedTogether } from '../reading/estimate.js';
import { isGame } from '../reading/game.js';
import { extent, numbersOf } from '../reading/numbers.js';
import { formatNumber } from '../wording/format.js';
import { digitsFor, rounderFor, sharedDigits } from '../wording/precision.js';
import { boardFigure } from './board-figure.js';
import { ownersChart } from './owners.js';

export interface BoardChartOptions extends ChartOptions {
  /** What the values are, with their unit. */
  label?: string;
  /** Shows the values as percentages. */
  percent?: boolean;
  /** Whose squares name the values. The default is `'board'`. */
  game?: string;
}

/**
 * Who owns what at the end of a game, with buildings and mortgages. Or a value of your own for each of the 40 squares.
 *
 * @example boardChart(play({ game: 'official', maxRounds: 40 }))
 * @example boardChart(landingFrequencies(), { label: 'Share of landings', percent: true })
 */
export function boardChart(data: AnyResult | ArrayLike<number | null>, options: BoardChartOptions = {}): Figure {
  const games = BUILT_IN.filter(({ squares }) => squares).map(({ name }) => name);
  if (isGame(data)) return ownersChart(data, checked(CHART_FIELDS, options, 'boardChart'), games);
  const fields = { ...CHART_FIELDS, label: TEXT_FIELD, percent: flagField(), game: nameField(games, games[0]) };
  const { label = 'Value', percent = false, game, ...settings } = checked(fields, options, 'boardChart');
  const numbers = dustedTogether(numbersOf(data, 'values').map((y) => ({ y }))).map(({ y }) => y);
  if (numbers.length !== SQUARES) {
    throw new InputError('values', `values must have one entry for each of the 40 squares, got ${numbers.length}.`);
  }
  const { squares = [] } = modelFor(game);
  const [round, digits] = [rounderFor(numbers), digitsFor(numbers)];
  const tiles = numbers.map((value, square) => ({
    name: squares[square].name,
    shade: value === null ? null : round(value),
    lines: value === null ? [] : [formatNumber(value, percent, digits)],
  }));
  const account = (square: number): string => `${tiles[square].name} (square ${square}): ${tiles[square].lines}`;
  const [lowest, highest] = extent(numbers).map((value) => numbers.indexOf(value));
  const inMiddle = {
    orientation: 'h',
    x: 0.5,
    y: 0.5,
    yanchor: 'middle',
    len: 0.6,
    nticks: sharedDigits(numbers) > 2 ? 3 : 5,
    tickangle: 0,
  };
  return boardFigure(tiles, colorScale(label, numbers, percent, inMiddle), {
    title: `${label} by square`,
    ...settings,
    summary: lowest < 0 ? 'No value is defined.' : `Lowest at ${account(lowest)}. Highest at ${account(highest)}.`,
  });
}
