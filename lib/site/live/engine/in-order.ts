import type { Run } from '../../../notebook/cells/interrupts.js';
import type { Outcome, Session } from '../../../notebook/cells/session.js';
import type { CellToRun } from '../messages.js';
import { compile, syntaxError } from './compile.js';

/** Runs each cell on the variables that the cells above left, and on none from a cell below or from deleted code. */
export class InOrder {
  /** By position, the way back to the variables that its cell started with. */
  private readonly starts: (() => void)[] = [];

  constructor(private readonly session: Session) {}

  async run(run: Run, { name, source, position }: CellToRun): Promise<Pick<Outcome, 'text' | 'error'>> {
    this.starts[position] ??= this.session.remember();
    this.starts.length = position + 1;
    this.starts[position]();
    try {
      return await this.session.run(run, compile(name, source));
    } catch (thrown) {
      return { error: syntaxError(thrown, source) };
    }
  }
}
