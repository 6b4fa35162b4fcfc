import type { CellError } from '../../../notebook/cells/traceback.js';
import type { Files } from '../file-paths.js';
import type { Engine } from './engine.js';
import { Results, type RunnableCell, type Saved } from './results.js';

/** The code as it stands on the page. */
export interface Sheet {
  codeCells(): RunnableCell[];
  files(): Files;
}

type OnFailure = (cell: RunnableCell, error: CellError) => void;

interface Run {
  cell: RunnableCell;
  position: number;
  code: string;
  progress: string;
  /** It has been told to stop, so how it ends says nothing about what is wanted now. */
  isStopping: boolean;
}

/** Runs cells in order, as far down as the reader asks. */
export class Runner {
  private engine: Engine;
  private results = new Results();
  /** By position, the code whose variables the engine holds. */
  private held: string[] = [];
  /** The last position whose cell changed what the cells above it made. Only a new engine can go back past that. */
  private lastTrace = -1;
  /** By position, the code as it was when the reader asked. */
  private wanted: { codes: string[]; onFailure: OnFailure } | undefined;
  private running: Run | undefined;
  private latestRuns = new WeakMap<RunnableCell, Run>();
  private status = '';

  constructor(
    private readonly sheet: Sheet,
    private readonly startEngine: () => Engine,
    private readonly tell: (status: string, progress: string, isRunning: boolean) => void,
  ) {
    this.engine = startEngine();
  }

  /** Starts afresh, from the outputs that the sheet's cells were saved with. */
  begin(saved: Saved): void {
    if (this.engine.isUsed) this.engine.end();
    [this.held, this.wanted, this.running, this.status] = [[], undefined, undefined, ''];
    this.latestRuns = new WeakMap();
    this.results = new Results(this.sheet.codeCells(), this.codes(), saved);
    this.refresh();
  }

  /** Replaces what is said about the last run, unless that is still going. */
  say(status: string): void {
    if (!this.running) this.status = status;
    this.refresh();
  }

  /** Runs a cell, after whatever above it has not run or has changed since. */
  runThrough(cell: RunnableCell, onFailure: OnFailure): void {
    const position = this.sheet.codeCells().indexOf(cell);
    this.want(position, position + 1, onFailure);
  }

  runAll(onFailure: OnFailure): void {
    this.want(0, Infinity, onFailure);
  }

  stop(): void {
    this.wanted = undefined;
    if (this.running) {
      this.running.isStopping = true;
      this.engine.stop();
      this.status = 'Stopping…';
    }
    this.refresh();
  }

  /** The cells whose outputs follow from the code as it now stands. */
  currentCells(): Set<RunnableCell> {
    return this.standing().current;
  }

  refresh(): void {
    const { running, wanted } = this;
    const { cells, codes, current } = this.standing();
    const waiting = running && wanted ? cells.slice(running.position + 1, wanted.codes.length) : [];
    for (const [position, cell] of cells.entries()) {
      if (cell === running?.cell) cell.describe(running.progress || 'Running…', !this.isAsItStands(running));
      else if (waiting.includes(cell)) cell.describe('Waiting…', !current.has(cell));
      else if (current.has(cell)) cell.describe('', false);
      else cell.describe(this.results.whyOutdated(cell, codes[position]), true);
    }
    const isAnyFaded = !running && cells.some((cell) => !current.has(cell) && cell.outputs.length > 0);
    const status = `${this.status} ${isAnyFaded ? 'Faded results are out of date.' : ''}`.trim();
    this.tell(status, running?.progress ?? '', running !== undefined);
  }

  private standing(): { cells: RunnableCell[]; codes: string[]; current: Set<RunnableCell> } {
    const [cells, codes] = [this.sheet.codeCells(), this.codes()];
    return { cells, codes, current: this.results.current(cells, codes) };
  }

  /** For each cell, all the code that its outputs depend on. An empty cell changes nothing below it. */
  private codes(): string[] {
    let above = JSON.stringify(this.sheet.files());
    return this.sheet.codeCells().map(({ source }) => {
      const code = above + JSON.stringify(source);
      if (source.trim()) above = code;
      return code;
    });
  }

  private isAsItStands({ cell, position, code }: Run): boolean {
    return this.sheet.codeCells()[position] === cell && this.codes()[position] === code;
  }

  private want(from: number, to: number, onFailure: OnFailure): void {
    const { running } = this;
    // A second press while the same code is running is a slip, or a wish to go further.
    const goesOn = running && !running.isStopping && this.isAsItStands(running);
    const last = goesOn ? Math.max(to, this.wanted?.codes.length ?? 0) : to;
    if (!goesOn) {
      this.stop();
      this.held = this.held.slice(0, from);
    }
    this.wanted = { codes: this.codes().slice(0, last), onFailure };
    if (running) this.refresh();
    else void this.work();
  }

  private async work(): Promise<void> {
    while (this.wanted) {
      const { cells, codes, current } = this.standing();
      const next = cells.findIndex(
        (cell, place) => this.held[place] !== codes[place] || !current.has(cell) || !this.results.hasFinished(cell),
      );
      if (next < 0 || next >= this.wanted.codes.length) break;
      if (codes[next] !== this.wanted.codes[next]) {
        this.status = 'The run ended, because the code changed.';
        break;
      }
      const position = next <= this.lastTrace ? 0 : next;
      const run = { cell: cells[position], position, code: codes[position], progress: '', isStopping: false };
      await this.runOne(run, cells);
      if (this.running !== run) return;
    }
    [this.running, this.wanted] = [undefined, undefined];
    this.refresh();
  }

  private async runOne(run: Run, cells: RunnableCell[]): Promise<void> {
    const { cell, position, code } = run;
    if (position === 0) {
      // Nothing of an earlier run is then left: no timer, and no variable in an imported file.
      if (this.engine.isUsed) this.engine.end();
      if (this.engine.hasEnded) this.engine = this.startEngine();
      this.engine.hold(this.sheet.files());
      this.lastTrace = -1;
    }
    this.held.length = position;
    this.running = run;
    this.latestRuns.set(cell, run);
    this.status = `Running ${cell.name} of ${cells.length}…`;
    const record = this.results.begin(cell, code, cells.slice(0, position));
    cell.begin();
    this.refresh();
    const { text, error, hasLeftTraces } = await this.engine.run(
      { name: cell.name, source: cell.source, position },
      {
        output: (output) => this.latestRuns.get(cell) === run && cell.add(output),
        progress: (line) => {
          run.progress = line;
          this.refresh();
        },
      },
    );
    if (this.running !== run) return;

    if (hasLeftTraces) this.lastTrace = position;
    // As a run from top to bottom would number it.
    const count = cells.slice(0, position + 1).filter(({ source }) => source.trim()).length;
    if (error) cell.add({ output_type: 'error', ...error });
    else if (text !== undefined) {
      cell.add({ output_type: 'execute_result', execution_count: count, data: { 'text/plain': text }, metadata: {} });
    }
    cell.end(count);
    const isStopped = error?.ename === 'Interrupted';
    const hasFinished = !error || (cell.mayFail && !isStopped && !this.engine.hasEnded);
    record(hasFinished);
    if (this.engine.hasEnded) this.held = [];
    else if (hasFinished && this.held.length === position) this.held.push(code);

    if (hasFinished) this.status = `Ran ${cell.name} of ${cells.length}.`;
    else this.status = isStopped ? `Stopped in ${cell.name}.` : `An error in ${cell.name} ended the run.`;
    if (!error || hasFinished || run.isStopping) return;
    this.wanted?.onFailure(cell, error);
    this.wanted = undefined;
  }
}
