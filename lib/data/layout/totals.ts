import { type Cell, filled, firstFilled, type Row } from '../cells/row.js';
import { quoteRow } from '../notes.js';
import { skipping, TableError } from '../table-error.js';
import { mayNamePlayer, namesStatistic, namesSummary } from './words.js';

interface Run {
  sum: number;
  count: number;
  nonZero: number;
}

const emptyRun = (): Run => ({ sum: 0, count: 0, nonZero: 0 });

/** Tells the rows that sum up others from those of people, going down the table. It takes both words and arithmetic. */
export class Totals {
  private readonly all = emptyRun();
  /** Since the last total, or the last gap. */
  private run = emptyRun();
  private least = Number.POSITIVE_INFINITY;
  private most = Number.NEGATIVE_INFINITY;
  private lastLine = 0;
  private followsTotal = false;
  private readonly uses = new Map<Cell, number>();
  /** Words such as "average" that turned out to describe people. */
  private readonly ordinary = new Set<Cell>();
  private readonly lastPerson: Row | undefined;

  /** `width` is how many cells a person's row usually fills. */
  constructor(
    rows: Row[],
    private readonly width: number,
  ) {
    for (const { cells } of rows) {
      const label = cells.find(namesSummary);
      if (label !== undefined) this.uses.set(label, (this.uses.get(label) ?? 0) + 1);
    }
    this.lastPerson = rows.findLast(({ cells }) => !cells.some(namesSummary) && !cells.some(namesStatistic));
  }

  isTotal(row: Row, value: number): boolean {
    const found = this.judge(row, value);
    if (found) this.followsTotal = true;
    return found;
  }

  addPerson({ line }: Row, value: number): void {
    if (this.followsTotal || line > this.lastLine + 1) this.run = emptyRun();
    for (const run of [this.all, this.run]) {
      run.sum += value;
      run.count++;
      run.nonZero += Number(value !== 0);
    }
    this.least = Math.min(this.least, value);
    this.most = Math.max(this.most, value);
    this.followsTotal = false;
    this.lastLine = line;
  }

  private judge(row: Row, value: number): boolean {
    const { all, run, lastPerson } = this;
    const label = row.cells.find(namesSummary);
    const opening = firstFilled(row.cells);
    const isAtFoot = row.line > (lastPerson?.line ?? Number.POSITIVE_INFINITY);
    if (label !== undefined && !this.ordinary.has(label)) {
      // A total may be rounded to a whole amount.
      const isNear = (expected: number): boolean => Math.abs(value - expected) <= 0.5;
      const agrees = [all, run].some(({ sum, count }) => count > 0 && (isNear(sum) || isNear(sum / count)));
      const isPlain = (label === opening && !String(label).includes(' ')) || filled(row) < this.width;
      if (agrees || Number.isNaN(value) || ((isAtFoot || this.followsTotal) && isPlain)) return true;
      if ((this.uses.get(label) ?? 0) < 3 || filled(row) < this.width) {
        throw doubt(row, 'is named like a total, but does not add up the rows above');
      }
      this.ordinary.add(label);
    }
    if (this.followsTotal && isAtFoot && row.cells.some(namesStatistic)) return true;
    // Max is also a player, but seldom one who ties with the richest or the poorest.
    const isPlayer = mayNamePlayer(opening) && value !== this.least && value !== this.most;
    if (isAtFoot && namesStatistic(opening) && !isPlayer) throw doubt(row, 'is named like a statistic');

    const addsUp = ({ sum, nonZero }: Run, least: number): boolean =>
      nonZero >= least && value !== 0 && Math.abs(value - sum) <= 1e-9 * Math.abs(sum);
    const isShortSum = filled(row) < this.width && (addsUp(all, 2) || addsUp(run, 2));
    if (isShortSum && filled(row) === 1) return true;
    if (isShortSum || ((row === lastPerson || isAtFoot) && addsUp(all, 3))) {
      throw doubt(row, 'equals the sum of the rows above');
    }
    return false;
  }
}

export function doubt(row: Row, why: string): TableError {
  return new TableError(`Line ${row.line} (${quoteRow(row)}) ${why}.`, [
    skipping(row.line),
    { option: 'keep', value: row.line, effect: 'count it as a person' },
  ]);
}
