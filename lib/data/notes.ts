import { withCommas } from '../input/text.js';
import { describe } from '../input/validate.js';
import type { Row } from './cells/row.js';

const MOST_QUOTED = 3;

/** What was read and what was left out, as sentences. */
export class Notes {
  private readonly remarks: string[] = [];
  private readonly leftOut = new Map<string, Row[]>();

  add(remark: string): void {
    this.remarks.push(remark);
  }

  /** `why` follows "2 rows", as in "with no value". */
  leaveOut(row: Row, why: string): void {
    if (!this.leftOut.get(why)?.push(row)) this.leftOut.set(why, [row]);
  }

  sentences(): string[] {
    const omissions = Array.from(this.leftOut, ([why, rows]) => {
      const quoted = rows.slice(0, MOST_QUOTED).map((row) => `line ${row.line} (${quoteRow(row)})`);
      const rest = rows.length > MOST_QUOTED ? ` and ${withCommas(rows.length - MOST_QUOTED)} more` : '';
      return `Left out ${withCommas(rows.length)} ${rows.length === 1 ? 'row' : 'rows'} ${why}: ${quoted.join(', ')}${rest}.`;
    });
    return [...this.remarks, ...omissions];
  }
}

export function quoteRow({ cells }: Row): string {
  return describe(cells.filter((cell) => cell !== '').join(' | '));
}
