import type { Output } from '../../../notebook/running/ipynb-types.js';

export interface RunnableCell {
  readonly name: string;
  readonly source: string;
  readonly mayFail: boolean;
  readonly outputs: Output[];
  /** Which run of a cell made the outputs, as Jupyter numbers them. */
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
  /** The result of the cell above that it built on, or any that has finished with the same code. */
  after: Result | undefined | 'any';
}

/** What is known of the outputs that cells were saved with. */
export interface Saved {
  /** They are the site's, which a new run is known to give again. */
  areChecked?: boolean;
  /** From this position on, they came from other code. */
  changedFrom?: number;
}

const isEmpty = ({ source }: RunnableCell): boolean => source.trim() === '';

/** The one rule of trust: an output is current only if every cell above it has finished with its present code. */
export class Results {
  private readonly results = new WeakMap<RunnableCell, Result>();

  /** `cells` show what they were saved with. */
  constructor(cells: RunnableCell[] = [], codes: string[] = [], { areChecked, changedFrom = Infinity }: Saved = {}) {
    // Some tools strip the counts, and keep the outputs.
    const lacksCounts = cells.every(({ count }) => count === null) && cells.some(({ outputs }) => outputs.length > 0);
    let previous: RunnableCell | undefined;
    for (const [position, cell] of cells.entries()) {
      if (cell.count === null && cell.outputs.length === 0 && !lacksCounts) continue;
      const hasFinished = cell.mayFail || cell.outputs.every(({ output_type }) => output_type !== 'error');
      // In Jupyter, the cell above may have been changed and run after this one.
      const isInOrder = (cell.count ?? Infinity) >= (previous?.count ?? 0);
      const after = previous && isInOrder ? this.results.get(previous) : undefined;
      const code = position < changedFrom ? codes[position] : '';
      this.results.set(cell, { code, hasFinished, after: areChecked ? 'any' : after });
      if (!isEmpty(cell)) previous = cell;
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
      const isCurrent = result?.code === codes[position] && (result.after === 'any' || result.after === previous);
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
