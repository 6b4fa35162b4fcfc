import { withCommas } from '../../input/text.js';
import type { Row } from '../cells/row.js';
import type { Notes } from '../notes.js';
import { Numbers } from '../numbers.js';
import type { ReadOptions } from '../options.js';
import { type People, peopleOf, shareDecimal } from '../people.js';
import { choices, type Table } from '../table.js';
import { labelOf, type Range, rangeIn } from './labels.js';
import type { Labels } from './recognise.js';

type Bracket = Range & { count: number; mean?: number; row: Row };

/** Ranges of amounts, each with how many people fall in it, and perhaps their mean. */
export function bracketsOf(table: Table, { ranges }: Labels, options: ReadOptions, notes: Notes): People | undefined {
  const { columns, chosen } = table;
  if (ranges === undefined) {
    notes.ask('Brackets need a column of ranges in order, such as "10,000 to 24,999", or two columns of their ends.');
    return undefined;
  }
  const numeric = columns.filter((column) => column.holds !== 'text' && !ranges.includes(column));
  if (options.weights === undefined)
    notes.ask('Brackets need the column that counts their people.', choices('weights', numeric));
  const counts = chosen.weights ?? numeric[0];
  if (counts === undefined) return undefined;
  const { rows, people } = peopleOf({ ...table, chosen: {} }, counts, options, notes);

  table.candidates = [...new Set([...ranges, chosen.column ?? ranges[0]])];
  const hasMeans = chosen.column !== undefined && chosen.column !== counts && !ranges.includes(chosen.column);
  // An open end is a blank, or a word such as "and over".
  const ends = ranges.length > 1 ? ranges.map((column) => new Numbers(column, rows, {}, notes)) : [];
  const means = hasMeans && chosen.column ? [new Numbers(chosen.column, rows, options, notes)] : [];
  shareDecimal([...ends, ...means], table, options, notes);
  const brackets = rows.flatMap((row, at): Bracket[] => {
    const [from, to] = ends.map(({ values }) => (Number.isNaN(values[at]) ? undefined : values[at]));
    const [count, mean] = [people.values[at], means[0]?.read(at) ?? undefined];
    const label = labelOf(row, ranges[0]);
    const isNothing = /^(?:\p{Sc}?0|zero|none|nil|no [\p{L} ]+)$/iu.test(label);
    const range =
      ends.length > 0
        ? { from, to }
        : isNothing
          ? { from: 0, to: 0 }
          : /^(?:zero or )?(?:negative|loss)/i.test(label)
            ? { to: 0 }
            : rangeIn(label, options.decimal);
    if ((range?.from ?? range?.to) === undefined) notes.doubt(row, { fault: 'names no range of amounts' });
    else if (count < 0) notes.doubt(row, { fault: 'counts fewer than no people' });
    return notes.verdicts.has(row) ? [] : [{ ...range, count, mean, row }];
  });
  means[0]?.noteZeros();
  brackets.sort((a, b) => (a.from ?? -Infinity) - (b.from ?? -Infinity) || (a.to ?? Infinity) - (b.to ?? Infinity));
  if (options.topMean !== undefined && brackets.at(-1)?.to !== undefined)
    notes.ask('A mean is given for the top bracket, but that bracket has an upper end.');
  for (const [at, bracket] of brackets.entries()) complete(bracket, brackets[at + 1], options.topMean, notes);
  if (brackets.every(({ count }) => count === 0)) notes.ask(`No bracket has anybody in ${counts.name}.`);
  return {
    values: brackets.map(({ from = 0, to = from, mean }) => mean ?? (from + to) / 2),
    weights: brackets.map(({ count }) => count),
    grouped: { brackets: brackets.map(({ row: _, ...bracket }) => JSON.parse(JSON.stringify(bracket))) },
  };
}

/** Fills in what a bracket leaves unsaid, or asks for it. */
function complete(bracket: Bracket, next: Bracket | undefined, topMean: number | undefined, notes: Notes): void {
  const { row, to = Infinity } = bracket;
  const gap = (next?.from ?? (next ? -Infinity : Infinity)) - to;
  // "Up to 24,999" runs on to the next bracket's 25,000, and "10k to 24k" to its 25k.
  const runsOn = gap <= Math.max(1, (to - (bracket.from ?? 0)) / 4);
  if (next && gap > 0 && runsOn && bracket.from !== to) bracket.to = next.from;
  else if (next && gap > 1) notes.add(`No bracket covers the amounts between lines ${row.line} and ${next.row.line}.`);
  // With a mean it needs no lower end, and the upper bound then allows for debts.
  if (bracket.from === undefined && to > 0 && bracket.mean === undefined) {
    bracket.from = 0;
    notes.add(`The lowest bracket, on line ${row.line}, was taken to start at 0.`);
  }
  if (to === Infinity) bracket.mean = topMean ?? bracket.mean;
  const { from = -Infinity, mean, count } = bracket;
  if (gap < 0) notes.doubt(row, { fault: `overlaps line ${next?.row.line}` });
  else if (mean !== undefined && (mean < from || mean > (bracket.to ?? to))) {
    const offers = to === Infinity ? [{ option: 'topMean', effect: 'give another mean' }] : [];
    notes.doubt(row, { fault: `has a mean of ${withCommas(mean)}, which is outside its range`, offers });
  } else if (mean === undefined && !Number.isFinite(to - from)) {
    const offers = to === Infinity ? [{ option: 'topMean', effect: 'give the mean amount in it' }] : [];
    if (count === 0) bracket.mean = bracket.from ?? to;
    else if (to === Infinity)
      notes.ask(`The top bracket, on line ${row.line}, has no upper end, so it needs a mean.`, offers, [row.line]);
    else notes.doubt(row, { fault: 'has no lower end, so it needs a mean' });
  }
}
