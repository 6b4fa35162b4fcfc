import { badValue, oneOf } from '../../input/validate.js';
import type { Line } from '../drawing/marks.js';
import { AXIS_FIELDS, type AxisOptions, checked } from '../drawing/options.js';
import { plot } from '../drawing/plot.js';
import type { Figure } from '../figure.js';
import {
  cellsOf,
  countValues,
  describeCells,
  labelsOf,
  notComputed,
  optionOf,
  type SweepData,
} from '../reading/cells.js';
import { pointOf } from '../reading/estimate.js';
import { meanOf, thinned } from '../reading/numbers.js';
import { describeSpread, WILSON_NOTE } from '../reading/quantity.js';

const FIGURES = {
  winShare: { label: 'Share of games won', note: `${WILSON_NOTE}. The richest wins, and a tie is split` },
  outrightWinShare: { label: 'Share of games won outright', note: WILSON_NOTE },
  wealthShare: { label: 'Share of all wealth', note: describeSpread({}) },
};

export type SeatFigure = keyof typeof FIGURES;

const MOST_BARS = 30;
const MOST_SEATS = 250;

/**
 * Wins or wealth by seat, with the fair share marked. The sweep needs `bySeat: true`.
 *
 * @example seatChart(await sweep({ vary: { turnOrder: ['fixed', 'shuffle'] }, bySeat: true }), 'wealthShare')
 */
export function seatChart(data: SweepData, measure: SeatFigure = 'winShare', options: AxisOptions = {}): Figure {
  const settings = checked(AXIS_FIELDS, options, 'seatChart');
  if (!Object.hasOwn(FIGURES, measure)) throw badValue('measure', oneOf(Object.keys(FIGURES)), measure);
  const cells = cellsOf(data);
  const labels = labelsOf(cells);
  const lines = cells.map((cell, index): Line => {
    if (!cell.seats) throw notComputed('bySeat', 'true');
    const seats = thinned(cell.seats, MOST_SEATS);
    const strategies = cells.length === 1 && optionOf(cell, 'strategies');
    const isShort = seats.length <= MOST_BARS;
    return {
      name: labels[index],
      x: seats.map(({ seat }) => (Array.isArray(strategies) ? `Seat ${seat}: ${strategies[seat]}` : seat)),
      points: seats.map((seat) => pointOf(seat[measure])),
      style: !isShort ? 'line' : cells.length === 1 ? 'bars' : 'line+markers',
    };
  });

  // Ties leave some games with no outright winner, so fair seats would each get the mean, not one in so many.
  const isOutright = measure === 'outrightWinShare';
  const hasOneFairShare = isOutright ? cells.length === 1 : countValues(cells, ['players']) === 1;
  const fair = isOutright
    ? meanOf((cells[0].seats ?? []).map((seat) => seat[measure].share))
    : 1 / cells[0].spec.players;
  return plot(lines, {
    title: `${FIGURES[measure].label}, by seat`,
    xLabel: 'Seat',
    yLabel: FIGURES[measure].label,
    ...settings,
    percent: true,
    references: [...(hasOneFairShare ? [{ y: fair, label: 'Fair share' }] : []), ...(settings.references ?? [])],
    notes: [
      describeCells(cells, 'line'),
      FIGURES[measure].note,
      cells.some(({ spec }) => spec.players > MOST_SEATS) && `Shows ${MOST_SEATS} evenly spaced seats`,
    ],
  });
}
