import type { Row } from '../cells/row.js';
import type { Column } from '../layout/columns.js';
import { namesMean, namesTotal } from '../layout/words.js';
import type { Notes } from '../notes.js';
import type { People } from '../people.js';
import { filtersOn, type Table } from '../table.js';
import { type Remedy, skipping } from '../table-error.js';
import { labelOf, partsIn, percentIn } from './labels.js';
import { isWhole, type Labels, offerOf, reachesAll, speaksOfShares, sumOf } from './recognise.js';

/** A column that was read as if its rows were people. */
export interface Reading {
  column: Column;
  rows: Row[];
  people: People;
}

export const steps = (running: number[]): number[] => running.map((value, at) => value - (running[at - 1] ?? 0));
const isInOrder = (values: number[]): boolean =>
  new Set(steps(values).slice(1).filter(Boolean).map(Math.sign)).size < 2;
const rounded = (value: number): number => Number(value.toPrecision(6));

/** Asks for one year or country, if the table has the same groups for several. */
export function askForOneSet({ columns }: Table, { rows, parts }: Labels, notes: Notes): boolean {
  const labels = parts ? rows.map((row) => labelOf(row, parts)) : [];
  // "Next 20%" may well come three times.
  if (new Set(labels).size === labels.length || isWhole(sumOf(labels.map((label) => percentIn(label) ?? 0))))
    return false;
  const others = columns.filter((column) => column !== parts && column.holds !== 'amounts' && column.variety > 1);
  const ways = others.flatMap((column) => filtersOn(column, rows));
  notes.ask(`The groups in ${parts?.name} come more than once. Read one set of them.`, ways);
  return true;
}

/** Groups, each with its share of the whole, its total or its mean. */
export function sharesOf(reading: Reading, { parts }: Labels, notes: Notes): People | undefined {
  const { column, rows, people } = reading;
  const sizes = people.weights ?? sizesIn(rows, parts, notes);
  if (sizes === undefined) return undefined;
  const total = sumOf(people.values);
  const isShares = speaksOfShares(column.heading) || labelOf(rows[0], column).endsWith('%');
  if (isShares && !isWhole(total)) {
    notes.ask(
      `The shares in ${column.name} add up to ${rounded(total)}, and not to 100 or 1. Give every group once.`,
      reachesAll(people.values) ? [offerOf('cumulative')] : surplus(rows, people.values, total > 50 ? 100 : 1),
    );
    return undefined;
  }
  const areMeans = !isShares && (namesMean(column.heading) || /(?:^|[\W_])per[ _-]/i.test(column.heading));
  if (areMeans && /median/i.test(column.heading)) {
    notes.ask(`${column.name} holds medians, which do not say what a group holds in all. Give means or shares.`, [
      offerOf('people'),
    ]);
    return undefined;
  }
  const isUnsaid = !areMeans && !isWhole(total) && !namesTotal(column.heading);
  // Among equal groups it makes no difference, and the means of ranked groups would be in order.
  if (isUnsaid && new Set(sizes).size > 1 && isInOrder(people.values)) {
    notes.ask(`${column.name} may hold each group's mean or its total. Put "mean" or "total" in that heading.`);
    return undefined;
  }
  if (!isWhole(total) || areMeans)
    notes.add(`The amounts in ${column.name} were taken for each group's ${areMeans ? 'mean' : 'total'}.`);
  return groupedFrom(areMeans ? people.values.map((mean, at) => mean * sizes[at]) : people.values, sizes, notes);
}

function sizesIn(rows: Row[], parts: Column | undefined, notes: Notes): number[] | undefined {
  const labels = rows.map((row) => (parts ? labelOf(row, parts) : ''));
  const cut = [parts?.heading ?? '', ...labels].map(partsIn).find(Boolean);
  const percents = labels.map((label) => percentIn(label) ?? (cut ? 100 / cut : Number.NaN));
  if (percents.every(Number.isNaN)) {
    notes.add('The groups were taken to be equal in size. If they are not, give their sizes as weights.');
    return rows.map(() => 1);
  }
  const total = sumOf(percents);
  if (Math.abs(total - 100) <= 0.5) return percents;
  // As in 20%, 40% and so on, each the upper end of its group.
  if (reachesAll(percents) && total > 100) return steps(percents);
  const fault = Number.isNaN(total)
    ? 'do not all say how large they are'
    : `${total > 100 ? 'overlap' : 'leave people out'}: they come to ${rounded(total)}% of the people`;
  notes.ask(
    `The groups in ${parts?.name} ${fault}. Give every group once, or their sizes as weights.`,
    surplus(rows, percents, 100),
  );
  return undefined;
}

/** Offers to leave out a row, or the rows at one end, if the rest then make the whole. */
function surplus(rows: Row[], amounts: number[], whole: number): Remedy[] {
  const places = rows.length > 150 ? [] : [...rows.keys()];
  const tails = places.slice(1).flatMap((at) => [places.slice(at), places.slice(0, at)]);
  const extra = [...places.map((at) => [at]).reverse(), ...tails].find((out) => {
    const rest = sumOf(amounts.filter((_, at) => !out.includes(at)));
    return Math.abs(rest / whole - 1) <= 0.005;
  });
  return extra ? [skipping(extra.map((at) => rows[at].line))] : [];
}

export function groupedFrom(amounts: number[], counts: number[], notes: Notes): People | undefined {
  const [total, everyone] = [sumOf(amounts), sumOf(counts)];
  if (!(total > 0)) {
    notes.ask('The groups hold nothing in all, so they have no shares.');
    return undefined;
  }
  const order = [...amounts.keys()].sort((a, b) => amounts[a] / counts[a] - amounts[b] / counts[b]);
  const groupShares = order.map((at) => amounts[at] / total);
  const groupSizes = order.map((at) => counts[at] / everyone);
  return {
    values: groupShares.map((share, at) => share / groupSizes[at]),
    weights: groupSizes,
    grouped: { groupShares, groupSizes },
  };
}
