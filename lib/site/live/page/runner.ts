import { Engine } from './engine.js';
import type { LiveCell } from './live-cell.js';

/** Decides which cells run, and keeps track of which outputs no longer follow from the code. */
export class Runner {
  private engine = new Engine();
  private queue: LiveCell[] = [];
  private running: { cell: LiveCell; progress: string } | undefined;
  private runs = new Map<LiveCell, object>();
  /** The cells whose variables the engine holds, and those whose outputs are from before a change above them. */
  private readonly inEngine = new Set<LiveCell>();
  private readonly outdated = new Set<LiveCell>();
  private status = '';

  constructor(
    private readonly cells: LiveCell[],
    private readonly tell: (status: string, progress: string, isRunning: boolean) => void,
  ) {}

  /** Runs a cell, after whatever above it has not run or has changed since. */
  runThrough(cell: LiveCell): void {
    const upTo = this.cells.slice(0, this.cells.indexOf(cell) + 1);
    const isReady = (above: LiveCell): boolean =>
      above.source === above.shownSource &&
      (above === this.running?.cell || (this.inEngine.has(above) && !this.outdated.has(above)));
    // A second press on a running cell is a slip.
    if (cell === this.running?.cell && upTo.every(isReady)) return;
    this.enqueue(upTo.slice(upTo.findIndex((above) => above === cell || !isReady(above))));
  }

  runAll(): void {
    if (!this.running) this.enqueue(this.cells);
    else this.runThrough(this.cells[this.cells.length - 1]);
  }

  stop(): void {
    this.queue = [];
    this.engine.stop();
    if (this.running) this.status = 'Stopping…';
    this.refresh();
  }

  reset(): void {
    [this.queue, this.running, this.runs] = [[], undefined, new Map()];
    this.engine.end();
    this.outdated.clear();
    this.inEngine.clear();
    for (const cell of this.cells) cell.reset();
    this.status = 'The page is as it was published.';
    this.refresh();
  }

  /** Whether a cell's outputs come from its code and the code above, as they now stand. */
  isCurrent(cell: LiveCell): boolean {
    const upTo = this.cells.slice(0, this.cells.indexOf(cell) + 1);
    return !this.outdated.has(cell) && upTo.every(({ source, shownSource }) => source === shownSource);
  }

  refresh(): void {
    for (const cell of this.cells) {
      const isCurrent = this.isCurrent(cell);
      if (cell === this.running?.cell) cell.describe(this.running.progress || 'Running…', false);
      else if (this.queue.includes(cell)) cell.describe('Waiting…', !isCurrent);
      else cell.describe(isCurrent ? '' : 'Code has changed. Run to update.', !isCurrent);
    }
    this.tell(this.status, this.running?.progress ?? '', this.running !== undefined);
  }

  private enqueue(cells: LiveCell[]): void {
    this.queue = this.cells.filter((cell) => cells.includes(cell) || this.queue.includes(cell));
    if (this.running) this.refresh();
    else void this.work();
  }

  private async work(): Promise<void> {
    for (let cell = this.queue.shift(); cell; cell = this.queue.shift()) {
      if (!(await this.runOne(cell))) return;
    }
    this.running = undefined;
    this.refresh();
  }

  /** False if the page was reset meanwhile. */
  private async runOne(cell: LiveCell): Promise<boolean> {
    if (this.engine.hasEnded) this.engine = new Engine();
    const { source } = cell;
    if (source !== cell.shownSource)
      for (const below of this.cells.slice(this.cells.indexOf(cell))) this.outdated.add(below);
    const run = { cell, progress: '' };
    this.running = run;
    this.runs.set(cell, run);
    this.status = `Running ${cell.name} of ${this.cells.length}…`;
    cell.begin(source);
    this.refresh();
    const { count, text, error } = await this.engine.run(cell.name, source, {
      output: (output) => this.runs.get(cell) === run && cell.add(output),
      progress: (line) => {
        run.progress = line;
        this.refresh();
      },
    });
    if (this.running !== run) return false;

    if (error) cell.add({ output_type: 'error', ...error });
    else if (text !== undefined) {
      cell.add({ output_type: 'execute_result', execution_count: count, data: { 'text/plain': text }, metadata: {} });
    }
    cell.end(count);
    this.outdated.delete(cell);
    const isStopped = error?.ename === 'Interrupted';
    if (error && (isStopped || !cell.saved.metadata.tags?.includes('raises-exception'))) {
      this.queue = [];
      this.status = isStopped ? `Stopped in ${cell.name}.` : `An error in ${cell.name} ended the run.`;
      cell.revealError();
    } else {
      this.inEngine.add(cell);
      this.status = `Ran ${cell.name} of ${this.cells.length}.`;
    }
    if (this.engine.hasEnded) this.inEngine.clear();
    return true;
  }
}
