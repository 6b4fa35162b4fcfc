import { InputError } from '../../input/input-error.js';
import { flagField } from '../../input/validate.js';
import { BOARD_SQUARES } from '../../models/board/squares.js';
import { axis, framed } from '../drawing/frame.js';
import { CHART_FIELDS, type ChartOptions, checked, TEXT_FIELD } from '../drawing/options.js';
import { colorScale } from '../drawing/scales.js';
import { escapeText } from '../drawing/text.js';
import type { Figure } from '../figure.js';
import { extent, numbersOf } from '../reading/numbers.js';
import { compact, formatNumber } from '../wording/format.js';

export interface BoardChartOptions extends ChartOptions {
  /** What the values are, with their unit. */
  label?: string;
  /** Shows the values as percentages. */
  percent?: boolean;
}

const SIDE = BOARD_SQUARES.length / 4;

/**
 * A value for each of the 40 squares, drawn on the board. Go is at the bottom right, and play runs clockwise.
 *
 * @example boardChart(landingFrequencies(), { label: 'Share of landings', percent: true })
 */
export function boardChart(values: ArrayLike<number | null>, options: BoardChartOptions = {}): Figure {
  const fields = { ...CHART_FIELDS, label: TEXT_FIELD, percent: flagField() };
  const { label = 'Value', percent = false, ...settings } = checked(fields, options, 'boardChart');
  const numbers = numbersOf(values, 'values');
  if (numbers.length !== BOARD_SQUARES.length) {
    throw new InputError('values', `values must have one entry for each of the 40 squares, got ${numbers.length}.`);
  }
  const grid = <T>(contentOf: (square: number) => T, gap: T): T[][] =>
    Array.from({ length: SIDE + 1 }, (_, row) =>
      Array.from({ length: SIDE + 1 }, (_, column) => {
        const square = squareAt(row, column);
        return square === null ? gap : contentOf(square);
      }),
    );
  const shown = numbers.map((value) => formatNumber(value, percent));
  const account = (square: number): string => `${BOARD_SQUARES[square].name} (square ${square}): ${shown[square]}`;

  const inMiddle = { orientation: 'h', x: 0.5, y: 0.5, yanchor: 'middle', len: 0.6, nticks: 5, tickangle: 0 };
  const trace = {
    type: 'heatmap',
    z: grid((square) => (numbers[square] === null ? null : compact(numbers[square])), null),
    text: grid((square) => (numbers[square] === null ? '' : `${BOARD_SQUARES[square].name}<br>${shown[square]}`), ''),
    hovertext: grid((square) => escapeText(account(square)), ''),
    ...colorScale(label, percent, inMiddle),
  };
  const hidden = { visible: false, fixedrange: true, constrain: 'domain' };
  const [lowest, highest] = extent(numbers).map((value) => numbers.indexOf(value));
  return framed(
    [trace],
    { xaxis: axis('', hidden), yaxis: axis('', { ...hidden, scaleanchor: 'x' }) },
    {
      title: `${label} by square`,
      ...settings,
      notes: ['Play runs clockwise from Go, at the bottom right'],
      summary: lowest < 0 ? 'No value is defined.' : `Lowest at ${account(lowest)}. Highest at ${account(highest)}.`,
    },
  );
}

/** Rows count from the bottom, and columns from the left. The middle holds no square. */
function squareAt(row: number, column: number): number | null {
  if (row === 0) return SIDE - column;
  if (column === 0) return SIDE + row;
  if (row === SIDE) return 2 * SIDE + column;
  return column === SIDE ? 4 * SIDE - row : null;
}
