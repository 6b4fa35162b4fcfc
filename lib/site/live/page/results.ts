import type { Output } from '../../../notebook/running/ipynb-types.js';

export interface RunnableCell {
  readonly name: string;
  readonly source: string;
  readonly mayFail: boolean;
  readonly outputs: Output[];
  /** Which run of its kernel or engine made the outputs. */
  readonly count: number | null;
  begin(): void;
  add(output: Output): void;
  end(count: number): void;
  /** `isOutdated` fades the outputs. */
  describe(note: string, isOutdated: boolean): void;
}

interface Result {
  /** The cell's code, with all that came before it. */
  code: string;
  hasFinished: boolean;
  /** The result of the cell above that it built on. A saved one builds on any that has finished with the same code. */
  after: Result | undefined | 'saved';
}

const isEmpty = ({ source }: RunnableCell): boolean => source.trim() === '';

/** The one rule of trust: an output is current only if every cell above it has finished with its present code. */
export class Results {
  private readonly results = new WeakMap<RunnableCell, Result>();

  /** `cells` show what they were saved with. */
  constructor(cells: RunnableCell[] = [], codes: string[] = []) {
    // Some tools strip the counts, and keep the outputs.
    const lacksCounts = cells.every(({ count }) => count === null) && cells.some(({ outputs }) => outputs.length > 0);
    for (const [position, cell] of cells.entries()) {
      if (cell.count === null && cell.outputs.length === 0 && !lacksCounts) continue;
      const hasFinished = cell.mayFail || cell.outputs.every(({ output_type }) => output_type !== 'error');
      this.results.set(cell, { code: codes[position], hasFinished, after: 'saved' });
    }
  }

  /** A cell starts to run, below the cells `above`. The returned function hears how it ended. */
  begin(cell: RunnableCell, code: string, above: RunnableCell[]): (hasFinished: boolean) => void {
    const previous = above.findLast((one) => !isEmpty(one));
    const after = previous && this.results.get(previous);
    this.results.delete(cell);
    return (hasFinished) => this.results.set(cell, { code, hasFinished, after });
  }

  hasFinished(cell: RunnableCell): boolean {
    return this.results.get(cell)?.hasFinished ?? false;
  }

  current(cells: RunnableCell[], codes: string[]): Set<RunnableCell> {
    const current = new Set<RunnableCell>();
    let previous: Result | undefined;
    for (const [position, cell] of cells.entries()) {
      const result = this.results.get(cell);
      const isCurrent = result?.code === codes[position] && (result.after === 'saved' || result.after === previous);
      if (isCurrent) current.add(cell);
      if (isEmpty(cell)) continue;
      if (!isCurrent || !result.hasFinished) break;
      previous = result;
    }
    return current;
  }

  whyOutdated(cell: RunnableCell, code: string): string {
    const result = this.results.get(cell);
    if (!result) return isEmpty(cell) ? '' : 'Not run yet.';
    return `${result.code === code ? 'This is from an earlier run' : 'Code has changed'}. Run to update.`;
  }
}
