import { ROUNDING } from '../../inequality/grouped.js';
import type { Row } from '../cells/row.js';
import type { Notes } from '../notes.js';
import type { People } from '../people.js';
import type { Table } from '../table.js';
import { endIn, labelOf, percentIn } from './labels.js';
import {
  CUMULATIVE,
  figuresIn,
  isWhole,
  type Labels,
  offerOf,
  reachesAll,
  speaksOfPercent,
  speaksOfShares,
  sumOf,
} from './recognise.js';
import { groupedFrom, type Reading, steps } from './shares.js';

/** How far along the people a row stands, from 0 to 1, and what is held so far. */
interface Point {
  row: Row;
  people: number;
  held: number;
  /** The end that its label counts from, if it names one. */
  end?: 'top' | 'bottom';
}

/** Points of a Lorenz curve: the share of the people so far, and the share that they hold. */
export function cumulativeOf(reading: Reading, labels: Labels, table: Table, notes: Notes): People | undefined {
  const given = pointsOf(reading, labels, table, notes);
  const whole = wholeOf(given, reading, notes);
  if (whole === undefined) return undefined;
  // What the top 10% do not hold, the bottom 90% do.
  const points = given.map((point) =>
    point.end === 'top' ? { ...point, people: 1 - point.people, held: whole - point.held } : point,
  );
  if (!reading.people.weights) points.sort((a, b) => a.people - b.people);
  const last = points[points.length - 1];
  // A curve is often printed without its last point.
  if (!isEveryone(last)) points.push({ row: last.row, people: 1, held: whole });

  const [sizes, shares] = [steps(points.map(({ people }) => people)), steps(points.map(({ held }) => held))];
  const isEmpty = (at: number): boolean => Math.abs(sizes[at]) + Math.abs(shares[at] / whole) < 1e-9;
  const upsideDown = points.find(({ end, people, held }) => end && held / whole > people + ROUNDING);
  const falling = points.find(
    (_, at) => !isEmpty(at) && (!(sizes[at] > 1e-9) || (shares[at] < 0 && points[at - 1]?.held > 0)),
  );
  if (upsideDown) notes.doubt(upsideDown.row, { fault: 'gives the poorer people more each than the richer' });
  else if (falling)
    notes.doubt(falling.row, { fault: 'does not rise with the share of the people, as a cumulative share must' });
  if (upsideDown || falling) return undefined;
  const filled = (list: number[]): number[] => list.filter((_, at) => !isEmpty(at));
  return groupedFrom(filled(shares), filled(sizes), notes);
}

function isEveryone({ people }: Point): boolean {
  return people > 1 - 1e-9;
}

function pointsOf({ column, rows, people }: Reading, { parts }: Labels, table: Table, notes: Notes): Point[] {
  const { values, weights } = people;
  const labels = rows.map((row) => (parts ? labelOf(row, parts) : ''));
  const percents = labels.map((label) => percentIn(label) ?? Number.NaN);
  const along = (running: number[], everyone = running[running.length - 1]): Point[] =>
    rows.map((row, at) => ({ row, people: running[at] / everyone, held: values[at] }));
  const summed = (sizes: number[]): Point[] => along(sizes.map((_, at) => sumOf(sizes.slice(0, at + 1))));
  const endsWhole = isWhole(values[values.length - 1]);

  if (weights) {
    if (reachesAll(weights) || CUMULATIVE.test(table.chosen.weights?.heading ?? '')) return along(weights);
    return endsWhole ? summed(weights) : along(weights, Math.max(...weights) > 1 ? 100 : 1);
  }
  if (percents.some(Number.isFinite)) {
    const ends = labels.map(endIn);
    // As in "Bottom 50%", "Next 40%" and "Top 10%".
    const areSizes = !ends.every((end) => end && end === ends[0]) && Math.abs(sumOf(percents) - 100) <= 0.5;
    if (areSizes && !percents.includes(100) && (endsWhole || !ends.every(Boolean))) return summed(percents);
    return along(percents, 100).map((point, at) => ({ ...point, end: ends[at] }));
  }
  const others = table.columns.filter((other) => other !== column && other.holds !== 'text');
  const running = others.map((other) => figuresIn(rows, other)).find(reachesAll);
  if (running) return along(running);
  notes.add('The steps were taken to be equal in size. If they are not, give their sizes as weights.');
  return summed(values.map((value, at) => Number(at > 0 || value !== 0)));
}

/** What everyone holds together. */
function wholeOf(points: Point[], { column, rows }: Reading, notes: Notes): number | undefined {
  const isPercent = speaksOfPercent(column.heading) || labelOf(rows[0], column).endsWith('%');
  const everyone = points.find(isEveryone);
  if (everyone === undefined) {
    const whole = isPercent || points.some(({ held }) => Math.abs(held) > 1.02) ? 100 : 1;
    notes.add(`No row is for everyone, so the amounts in ${column.name} were taken for shares of ${whole}.`);
    return whole;
  }
  // Cumulative incomes may end anywhere.
  const areShares = isPercent || speaksOfShares(column.heading.replace(CUMULATIVE, ''));
  if (!areShares || isWhole(everyone.held)) return everyone.held;

  notes.ask(
    `${column.name} ends at ${everyone.held}, and not at 100 or 1. Add the last point, or give the people's shares as weights.`,
    isWhole(sumOf(points.map(({ held }) => held))) ? [offerOf('shares')] : [],
  );
  return undefined;
}
