import { counted, firstFew, listed } from '../input/text.js';
import { describe } from '../input/validate.js';
import type { Row } from './cells/row.js';
import { type Question, type Remedy, skipping } from './table-error.js';

/** Only a `person` is measured. With `kind`, such a row stands for a group of people. */
export type RowRole = 'person' | 'headings' | 'title' | 'note' | 'total' | 'left out' | 'in doubt';

export interface Verdict {
  role: RowRole;
  reason: string;
}

/** What is wrong with a row. Rows with the same fault and offers share one question. */
export interface Doubt {
  /** Follows the row or its cell in a sentence, as in "is not a number". */
  fault: string;
  /** Names the cell at fault, if it is not the whole row. */
  cell?: string;
  /** Remedies besides leaving the row out. */
  offers?: Remedy[];
  /** Whether `keep` settles it. */
  mayBePerson?: boolean;
}

const MOST_QUOTED = 3;

/** Each follows "2 rows". A row with any other role gives its own reason. */
const OMISSIONS: Partial<Record<RowRole, string>> = {
  note: 'of notes',
  total: 'of totals',
};

/** What reading has found: a role for each row that is no plain person, remarks, and the questions still open. */
export class Notes {
  readonly verdicts = new Map<Row, Verdict>();
  private readonly remarks = new Set<string>();

  constructor(
    private readonly asked = new Map<string, Question>(),
    private readonly doubts = new Map<string, Doubt & { rows: Set<Row> }>(),
  ) {}

  /** For the reading of one column among several: roles and remarks of its own, and the same questions. */
  fork(verdicts: Iterable<[Row, Verdict]> = this.verdicts): Notes {
    const fork = new Notes(this.asked, this.doubts);
    for (const [row, verdict] of verdicts) fork.verdicts.set(row, verdict);
    return fork;
  }

  /** A row takes its role from the forks if one has a doubt of it, or if none counts it. */
  merge(forks: Notes[]): void {
    for (const fork of forks) {
      for (const [row, verdict] of fork.verdicts) {
        const isShared = forks.every(({ verdicts }) => verdicts.has(row)) && !this.verdicts.has(row);
        if (isShared || verdict.role === 'in doubt') this.verdicts.set(row, verdict);
      }
    }
  }

  add(remark: string): void {
    this.remarks.add(remark);
  }

  unsettled(rows: Row[]): Row[] {
    const isOpen = (row: Row): boolean => !this.verdicts.has(row);
    return rows.every(isOpen) ? rows : rows.filter(isOpen);
  }

  settle(row: Row, role: RowRole, reason: string): void {
    this.verdicts.set(row, { role, reason });
  }

  ask(problem: string, remedies: Remedy[] = [], lines?: number[]): void {
    this.asked.set(problem, { problem, remedies, ...(lines && { lines }) });
  }

  doubt(row: Row, doubt: Doubt): void {
    this.settle(row, 'in doubt', `${doubt.cell ?? ''} ${doubt.fault}`.trim());
    const key = [doubt.fault, doubt.offers?.[0]?.effect.toLowerCase()].join();
    if (!this.doubts.get(key)?.rows.add(row)) this.doubts.set(key, { ...doubt, rows: new Set([row]) });
  }

  questions(): Question[] {
    const doubts = Array.from(this.doubts.values(), ({ rows, fault, cell, offers = [], mayBePerson }) => {
      const [first, ...rest] = rows;
      const others = rest.filter(({ line }) => line !== first.line);
      const lines = [...new Set(Array.from(rows, ({ line }) => line))];
      const skip = skipping(lines);
      const keep = {
        ...skip,
        option: 'keep',
        effect: `count ${lines.length > 1 ? 'them as people' : 'it as a person'}`,
      };
      const subject = `Line ${first.line}${cell ? `: ${cell}` : ` (${quoteRow(first)})`}`;
      const problem = `${subject} ${fault}.${others.length > 0 ? ` The same goes for ${quoteRows(others, listed)}.` : ''}`;
      return { problem, remedies: [...offers, skip, ...(mayBePerson ? [keep] : [])], lines };
    });
    return [...this.asked.values(), ...doubts.sort((a, b) => a.lines[0] - b.lines[0])];
  }

  hasQuestions(): boolean {
    return this.asked.size + this.doubts.size > 0;
  }

  sentences(): string[] {
    const leftOut = new Map<string, Row[]>();
    for (const [row, { role, reason }] of this.verdicts) {
      const why = OMISSIONS[role] ?? reason;
      if (role !== 'headings' && !leftOut.get(why)?.push(row)) leftOut.set(why, [row]);
    }
    const omissions = Array.from(
      leftOut,
      ([why, rows]) => `Left out ${counted(rows.length, 'row')} ${why}: ${quoteRows(rows)}.`,
    );
    return [...this.remarks, ...omissions];
  }
}

function quoteRows(rows: Row[], join?: typeof listed): string {
  return firstFew(rows, MOST_QUOTED, (row) => `line ${row.line} (${quoteRow(row)})`, join);
}

export function quoteRow({ cells }: Row): string {
  return describe(cells.filter((cell) => cell !== '').join(' | '));
}
