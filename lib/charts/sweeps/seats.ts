import { InputError } from '../../input/input-error.js';
import { capitalised } from '../../input/text.js';
import { badValue, flagField, oneOf } from '../../input/validate.js';
import type { Line } from '../drawing/marks.js';
import { AXIS_FIELDS, type AxisOptions, checked, type Reference } from '../drawing/options.js';
import { plot } from '../drawing/plot.js';
import type { Figure } from '../figure.js';
import { cellsOf, countValues, type GroupedCell, notComputed, optionOf, type SweepData } from '../reading/cells.js';
import { dusted, pointOf } from '../reading/estimate.js';
import { distinct, meanOf, thinned } from '../reading/numbers.js';
import { describeSpread, WILSON_NOTE } from '../reading/spread.js';
import { describeCells, labelsOf } from '../wording/cell-words.js';

const FIGURES = {
  winShare: { label: 'Share of games won', note: `${WILSON_NOTE}. A tie is split among the winners` },
  outrightWinShare: { label: 'Share of games won outright', note: WILSON_NOTE },
  wealthShare: { label: 'Share of all wealth', note: describeSpread({}) },
};

export type SeatFigure = keyof typeof FIGURES;

export interface SeatOptions extends AxisOptions {
  /** For a comparison: draws each rule set's paired difference from the baseline. */
  difference?: boolean;
}

const MOST_BARS = 30;
const MOST_SEATS = 250;

/**
 * Wins or wealth by seat, with the fair share marked. The sweep needs `bySeat: true`.
 *
 * @example seatChart(await sweep({ vary: { turnOrder: ['fixed', 'shuffle'] }, bySeat: true }), 'wealthShare')
 * @example seatChart(await compare({ variants: { Snake: { turnOrder: 'snake' } }, bySeat: true }), 'winShare', { difference: true })
 */
export function seatChart(data: SweepData, measure: SeatFigure = 'winShare', options: SeatOptions = {}): Figure {
  const { difference, ...settings } = checked({ ...AXIS_FIELDS, difference: flagField() }, options, 'seatChart');
  if (!Object.hasOwn(FIGURES, measure)) throw badValue('measure', oneOf(Object.keys(FIGURES)), measure);
  const all = cellsOf(data);
  if (all.some(({ seats }) => !seats)) throw notComputed('bySeat', 'true');
  const cells = difference ? all.filter(({ seats }) => seats?.[0].difference) : all;
  if (cells.length === 0) {
    throw new InputError('difference', 'difference needs paired differences by seat. Use compare() with bySeat: true.');
  }
  const labels = labelsOf(cells);
  const names = seatNames(cells);
  const lines = cells.map((cell, index): Line => {
    const seats = thinned(
      (cell.seats ?? []).filter((seat) => !difference || seat.difference),
      MOST_SEATS,
    );
    const several = names ? 'markers' : 'line+markers';
    return {
      name: labels[index],
      x: seats.map(({ seat }) => names?.[seat] ?? seat),
      points: seats.map((seat) => dusted(pointOf(((difference && seat.difference) || seat)[measure]), 1)),
      style: seats.length > MOST_BARS ? 'line' : cells.length === 1 ? 'bars' : several,
    };
  });

  const { label, note } = FIGURES[measure];
  const isRotated = cells.every(({ rotateSeats }) => rotateSeats);
  const by = isRotated ? 'player' : 'seat';
  const ruleSet = cells.length === 1 && cells[0].name ? `under “${cells[0].name}” ` : '';
  const marked = difference ? [{ y: 0, label: 'No change' }] : fairShare(cells, measure);
  return plot(lines, {
    title: difference ? `${label}: change ${ruleSet}from the baseline, by ${by}` : `${label}, by ${by}`,
    xLabel: capitalised(by),
    yLabel: difference ? `${label}, less the baseline's` : label,
    ...settings,
    percent: true,
    references: [...marked, ...(settings.references ?? [])],
    notes: [
      describeCells(cells, 'line') + (difference ? ', each paired with a baseline game on the same dice' : ''),
      difference ? describeSpread({}) : note,
      isRotated && 'Each player sits in every seat in turn',
      cells.some(({ spec }) => spec.players > MOST_SEATS) && `Shows ${MOST_SEATS} evenly spaced seats`,
    ],
  });
}

/** Who plays in each seat, where every cell has the same list of strategies. */
function seatNames(cells: GroupedCell[]): string[] | null {
  const strategies = optionOf(cells[0], 'strategies');
  if (!Array.isArray(strategies) || countValues(cells, ['strategies']) > 1) return null;
  const entrants = cells[0].seats?.flatMap(({ strategy }) => strategy ?? []) ?? [];
  if (entrants.length === 0) return strategies.map((strategy, seat) => `Seat ${seat}: ${strategy}`);
  return distinct(entrants).length === entrants.length ? entrants : entrants.map((name, id) => `Player ${id}: ${name}`);
}

function fairShare(cells: GroupedCell[], measure: SeatFigure): Reference[] {
  const [{ seats = [], spec }] = cells;
  // Ties leave some games with no outright winner, so fair seats would each get the mean, not one in so many.
  const isOutright = measure === 'outrightWinShare';
  if (isOutright ? cells.length > 1 : countValues(cells, ['players']) > 1) return [];
  return [{ y: isOutright ? meanOf(seats.map((seat) => seat[measure].share)) : 1 / spec.players, label: 'Fair share' }];
}
