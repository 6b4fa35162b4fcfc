import { isAmount, isFormula, isMissing } from '../cells/amount.js';
import { type Cell, filled, firstFilled, type Row, SAMPLE_ROWS, usualWidth } from '../cells/row.js';
import { type Notes, quoteRow } from '../notes.js';
import type { Table } from '../table.js';
import type { Column } from './columns.js';
import * as words from './words.js';

/** A reason to think that a row is nobody's. */
type Sign = { says: string; isStrong: boolean } | false;
const sign = (says: string, isStrong = false): Sign => ({ says, isStrong });
/** A total that was typed in goes stale when an amount is corrected. */
const STALE = 0.2;
const DETAIL = 'may be a note';
const STATISTIC = 'is named like a statistic';

/**
 * Two signs or a question. A row with an amount is left out if two of its name, its arithmetic and its place speak
 * against it, and one strong sign puts it in doubt. `values` are NaN where there is no amount, or the row is settled.
 */
export function judgeRows(table: Table, column: Column, values: Float64Array, notes: Notes): void {
  const { header, body: rows, names, kept } = table;
  const sample = rows.slice(0, SAMPLE_ROWS).filter((_, at) => !Number.isNaN(values[at]));
  const width = usualWidth(sample);
  const leadOf = (at: number): Cell => firstFilled(rows[at]?.cells ?? []);
  const isText = (cell: Cell, index: number): boolean => index <= column.index + 1 && cell !== '' && !isAmount(cell);
  const nameOf = ({ cells }: Row): Cell => (names && cells[names.index]) || (cells.find(isText) ?? '');
  // Outside the column of names, only a plain "Total" to the left of the amount counts.
  const isAside = (cell: Cell, index: number): boolean => index < column.index && words.isSum(cell);
  const worded = rows.map((row) => (words.namesTotal(nameOf(row)) ? nameOf(row) : row.cells.find(isAside)));
  const areNamed = names !== undefined && names.variety === names.count;
  const labels = table.columns.filter((one) => one.holds !== 'amounts' && one !== column);
  const isBare = ({ cells }: Row): boolean => labels.every(({ index }) => (cells[index] ?? '') === '');
  const areLabelled = labels.some(
    (one) => (one.index < column.index || (one === names && areNamed)) && 2 * one.count > column.count,
  );
  const isOdd = (row: Row, at: number): boolean =>
    worded[at] !== undefined || words.opensNote(leadOf(at)) || (areLabelled && isBare(row));
  const isPlain = (row: Row, at: number): boolean => !isOdd(row, at) && !words.namesStatistic(nameOf(row));
  const last = rows.findLastIndex((row, at) => !Number.isNaN(values[at]) && isPlain(row, at));
  const grand = values.reduce((sum, value, at) => (worded[at] ? sum : sum + (value || 0)), 0);
  const uses = new Map<Cell, number>();
  for (const word of worded) if (word) uses.set(word, (uses.get(word) ?? 0) + 1);
  /** A word in rows running, or in many, describes people unless the first of them adds up. */
  const describesPeople = new Map<Cell, boolean>();
  /** The people so far, and those since the last total or gap. */
  const [all, run] = [0, 1].map(() => ({ sum: 0, count: 0, least: Infinity, most: -Infinity }));
  let [followsTotal, isBroken] = [false, false];

  /** `slack` is the share by which it may be off. */
  function addsUp(at: number, isWhole: boolean, slack = 0): boolean {
    const word = worded[at];
    // A named total may be rounded, and may head its rows.
    const isNear = (to: number): boolean =>
      Math.abs(values[at] - to) <=
      slack * Math.abs(to) +
        (isWhole || (word && followsTotal) ? 0.5 : Math.min(0.5, Math.abs(to) / (word ? 50 : 1e9)));
    if (!word) return [all, run].some(({ sum, most }) => isNear(sum) && sum !== most && sum !== 0);
    const fewest = isWhole || all.count > run.count || filled(rows[at]) < width ? 1 : 2;
    const isMean = words.namesMean(word);
    if ([all, run].some(({ sum, count }) => count >= fewest && isNear(isMean ? sum / count : sum))) return true;
    let [below, next] = [0, at + 1];
    while (next < rows.length && !worded[next]) below += values[next++] || 0;
    return !isMean && (isWhole || worded[0] !== undefined) && next > at + 2 && (isNear(below) || isNear(grand));
  }

  /** What the name of a row says, if it has no total's word, or that it has none. */
  function nameSign(row: Row, at: number, isDetail: boolean, agrees: boolean): Sign {
    const [name, value, isAtFoot] = [nameOf(row), values[at], last >= 0 && at > last];
    // Max is also a player, but seldom one who stands under the total, or ties with the richest.
    const extreme = words.namesLeast(name) ? all.least : all.most;
    const mayBePlayer = words.namesExtreme(name) && !followsTotal && value !== extreme;
    if (isAtFoot && words.namesStatistic(name) && !mayBePlayer) return sign(STATISTIC, true);
    if (isDetail) return sign(DETAIL, true);
    // Somebody's name may just be missing, so the amount must also be fit for a total or a mean.
    const mayTotal =
      at === 0 ? 2.2 * value > grand : run.count > 1 && value >= run.most && (areNamed || filled(row) === 1);
    const isUnlabelled =
      areLabelled &&
      isBare(row) &&
      (agrees || mayTotal || (isAtFoot && value !== 0 && labels.some((one) => one !== table.chosen.by)));
    return (isUnlabelled || (agrees && width > 1 && filled(row) === 1)) && sign('has no labels, unlike the rest', true);
  }

  function signsOf(row: Row, at: number, isApart: boolean): Sign[] {
    const [word, lead, isShort] = [worded[at], leadOf(at), filled(row) < width];
    const [isAtFoot, isLast] = [last >= 0 && at > last, at >= last];
    const outside = sign('stands outside the table');
    if (words.opensNote(lead))
      return [sign('is marked like a note', true), (isAtFoot || filled(row) !== width) && outside];
    const isWhole = words.isTotal(word) && (word === nameOf(row) || (word === lead && isAtFoot));
    const agrees = addsUp(at, isWhole);
    const standsOut = (is: (cell: Cell) => boolean): boolean => is(lead) && !is(leadOf(0)) && lead !== leadOf(at - 1);
    // As in "Rounds played, 20". A row just above a total, or a player called Max, is still one of the people.
    const isFollowed = worded[at + 1] || values[at + 1] >= values[at] || words.namesExtreme(leadOf(at + 1));
    const isDetail =
      (isApart || (isLast && (word !== undefined || !isFollowed))) &&
      standsOut(isApart && isLast ? words.isRemark : words.isBareHeading);
    if (word === undefined) {
      const named = nameSign(row, at, isDetail, agrees);
      // A note does not add up the rows, so these two signs would not agree.
      if (named && named.says === DETAIL) return [named];
      const summed =
        agrees && sign('equals the sum of the rows above', isApart || isShort || (isLast && all.count > 2));
      if (!named && followsTotal && at === last && !isApart)
        notes.add(`Warning: line ${row.line} (${quoteRow(row)}) stands under a total, but was counted as a person.`);
      return [named, summed || (named && named.says === STATISTIC && followsTotal && sign('follows a total'))];
    }
    const [runsOn, isCommon] = [word === worded[at + 1], Number(uses.get(word)) > 2];
    const isTrait = words.isSum(word) ? runsOn && isCommon && !agrees : runsOn || (isCommon && !agrees);
    if (!describesPeople.has(word)) describesPeople.set(word, isTrait && !isShort);
    if (describesPeople.get(word)) return [];
    const isUnnamed = isShort && !row.cells[names?.index ?? 0];
    const isStrong = isWhole || isUnnamed || isDetail || (isAtFoot && isApart) || addsUp(at, isWhole, STALE);
    const isPlaced = (isWhole && followsTotal) || ((isWhole || isUnnamed || (isDetail && isShort)) && isAtFoot);
    if (!agrees && (isPlaced ? isAtFoot && !followsTotal : !isStrong)) {
      const fate = isPlaced ? 'was left out as a total' : 'was counted as a person, despite its name';
      notes.add(`Warning: line ${row.line} (${quoteRow(row)}) ${fate}. It is not the sum or mean of the rows above.`);
    }
    return [sign('is named like a total', isStrong), agrees ? sign('adds up') : isPlaced && outside];
  }

  function judge(row: Row, at: number, isApart: boolean): void {
    const [first, second] = signsOf(row, at, isApart).filter((found) => found !== false);
    if (second) notes.settle(row, words.opensNote(leadOf(at)) ? 'note' : 'total', `${first.says}, and ${second.says}`);
    if (second || !first?.isStrong) return;
    // What stands under a total that is set apart is often more totals, as of the world's regions.
    const value =
      isApart && at < rows.length - 1 && at > rows.length - 50 ? rows.slice(at).map(({ line }) => line) : [];
    const offers =
      value.length > 0 ? [{ option: 'skip', value, effect: `leave out line ${row.line} and all under it` }] : [];
    notes.doubt(row, { fault: first.says, offers, mayBePerson: true });
  }

  /** No amount is at stake, so one sign is enough. In any other row the cell is a blank or a slip. */
  function judgeWithoutAmount(row: Row, at: number, isApart: boolean): void {
    const [cell = '', lead] = [row.cells[column.index], leadOf(at)];
    const isAlone = filled(row) === 1 && cell === '';
    // A long name with "bankrupt" beside it is no sentence.
    const isSlip = /^\p{Sc}?-?\d/u.test(String(cell)) || !(isApart || isMissing(cell) || words.isSentence(cell));
    const isProse = words.opensNote(lead) || (words.isSentence(lead) && !isSlip && (at > last || isAlone));
    const isRepeat = row.cells.every((cell, index) => cell === (header?.cells[index] ?? ''));
    const isUnderHeading = row.merged?.includes(column.index) && cell === column.heading;
    if (isRepeat || isUnderHeading) notes.settle(row, 'left out', 'repeating the headings');
    else if (header && at === 0 && words.isUnit(cell)) notes.settle(row, 'left out', 'of units');
    else if (isProse) notes.settle(row, 'note', 'has words, and no amount');
    else if (words.isTotal(worded[at]) || (worded[at] && at > last && !words.standsForAmount(cell)))
      notes.settle(row, 'total', 'is named like a total');
    else if (followsTotal && at > last && isFormula(cell) && words.namesStatistic(nameOf(row)))
      notes.settle(row, 'total', STATISTIC);
    else if (isAlone && followsTotal) notes.settle(row, 'title', 'heading a block');
  }

  rows.forEach((row, at) => {
    const value = values[at];
    const isApart = at > 0 && row.line > rows[at - 1].line + 1;
    const isOpen = !notes.verdicts.has(row) && !kept.has(row.line);
    if (isOpen && Number.isNaN(value)) judgeWithoutAmount(row, at, isApart);
    else if (isOpen && (isApart || at >= last || filled(row) < width || isOdd(row, at))) judge(row, at, isApart);
    const verdict = notes.verdicts.get(row);
    followsTotal ||= verdict?.role === 'total';
    isBroken ||= followsTotal || isApart || verdict?.role === 'in doubt' || verdict?.reason === 'as asked';
    if (verdict || Number.isNaN(value)) return;
    if (isBroken) Object.assign(run, { sum: 0, count: 0, most: -Infinity });
    for (const tally of [all, run]) {
      tally.sum += value;
      tally.count++;
      tally.least = Math.min(tally.least, value);
      tally.most = Math.max(tally.most, value);
    }
    followsTotal = isBroken = false;
  });
}
