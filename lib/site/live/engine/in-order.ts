import type { Run } from '../../../notebook/cells/interrupts.js';
import type { Session } from '../../../notebook/cells/session.js';
import type { CellToRun, Ending } from '../messages.js';
import { compile, syntaxError } from './compile.js';
import type { Traces } from './traces.js';

/** Runs each cell on the variables that the cells above left, and on none from a cell below or from deleted code. */
export class InOrder {
  /** By position, the way back to the variables that its cell started with. */
  private readonly starts: (() => void)[] = [];

  constructor(
    private readonly session: Session,
    private readonly traces: Traces,
  ) {}

  async run(run: Run, { name, source, position }: CellToRun): Promise<Ending> {
    this.starts[position] ??= this.session.remember();
    this.starts.length = position + 1;
    this.starts[position]();
    try {
      const cell = compile(name, source);
      const hasLeftTraces = this.traces.watch(cell.javascript, this.session.values());
      const { text, error } = await this.session.run(run, cell);
      return { text, error, hasLeftTraces: hasLeftTraces() };
    } catch (thrown) {
      return { error: syntaxError(thrown, source) };
    }
  }
}
