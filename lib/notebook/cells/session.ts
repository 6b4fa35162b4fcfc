import type { CellHost } from '../display/host.js';
import { show, showsItself, showsSettled } from '../display/show.js';
import { hooksFor, type Progress, type Shared, type Site } from './hooks.js';
import { Interrupted, Interrupts, type Run } from './interrupts.js';
import type { Assignments, CompiledCell, Platform } from './platform.js';
import { type CellProgram, rewriteCell } from './rewrite.js';
import type { Script } from './script.js';
import { type CellError, cellError, framesOf, type Place } from './traceback.js';
import { Variables } from './variables.js';

export interface Outcome extends Assignments {
  /** The last expression's value as text, unless it was shown or is nothing. */
  text?: string;
  error?: CellError;
}

/** Runs cells one after another on shared variables, the same way in the kernel and on a live page. */
export class Session {
  private readonly shared: Shared;
  private readonly interrupts = new Interrupts();
  private readonly scripts = new Map<string, { cell: CompiledCell; script: Script }>();
  private latest?: { run: Run; cell: CompiledCell; stray?: { error: unknown }; ended: boolean };

  constructor(private readonly platform: Platform) {
    this.shared = {
      platform,
      interrupts: this.interrupts,
      variables: new Variables(platform.given),
      followed: new Map(),
      passed: new WeakMap(),
    };
  }

  async run(run: Run, cell: CompiledCell): Promise<Outcome> {
    const { script, names } = rewriteCell(cell.javascript, this.shared.followed.keys());
    const url = `cell-${this.scripts.size + 1}`;
    this.scripts.set(url, { cell, script });
    const latest: typeof this.latest = { run, cell, ended: false };
    this.latest = latest;
    const outcome: Outcome = { assigned: new Set(), unassigned: new Set(names) };
    const progress: Progress = { ...outcome, offset: 0 };
    const wait = <T>(value: T): Promise<Awaited<T>> => this.interrupts.wait(run, this.interrupts.count, value);
    try {
      const program = this.shared.variables.compile(script.text, names, url) as CellProgram;
      const { hoist, body } = program(hooksFor(cell, progress, this.shared));
      await hoist();
      const [value] = (await (this.platform.breakable?.(body) ?? body())) ?? [];
      const items = Array.isArray(value) && showsItself(value[0]) ? value : [value];
      if (items.every(showsItself)) await wait(show(...items));
      // "Promise { <pending> }" tells the reader nothing.
      else if (value != null && !(value instanceof Promise)) outcome.text = this.platform.format(value);
      await wait(showsSettled());
      // A rejection that nobody awaits is reported only once the promises in hand have run.
      await wait(new Promise((resolve) => setTimeout(resolve)));
      if (latest.stray) throw latest.stray.error;
    } catch (error) {
      if (error instanceof Interrupted) run.abandoned = true;
      else await wait(showsSettled()).catch(() => Object.assign(run, { abandoned: true }));
      outcome.error = this.describe(error, cell, progress.offset);
    }
    latest.ended = true;
    return outcome;
  }

  values(): Record<string, unknown> {
    return this.shared.variables.values();
  }

  /** A function that takes the variables back to what they are now. What is changed inside an object stays changed. */
  remember(): () => void {
    const { variables, followed } = this.shared;
    const [restore, wereFollowed] = [variables.remember(), [...followed]];
    return () => {
      restore();
      followed.clear();
      for (const [name, update] of wereFollowed) followed.set(name, update);
    };
  }

  interrupt(): void {
    this.interrupts.interrupt(this.latest?.run);
  }

  /** An error from a timer, or a promise that nobody awaits. It fails a running cell, and is otherwise returned. */
  strayError(run: Run | undefined, error: unknown): CellError | undefined {
    if (run?.abandoned || error instanceof Interrupted) return undefined;
    const { latest } = this;
    if (!latest || latest.run !== run || latest.ended || latest.stray) return this.describe(error);
    latest.stray = { error };
    return undefined;
  }

  /** What the library sees of `run`. Once that is abandoned, its sweeps stop as they start and nothing is drawn. */
  hostFor(run: Run, host: Omit<CellHost, 'onInterrupt'>): CellHost {
    return {
      ...host,
      figureBundle: async (figure) => {
        await this.interrupts.wait(run, -1, undefined);
        return host.figureBundle(figure);
      },
      onInterrupt: (listener) => {
        if (run.abandoned) listener();
        return this.interrupts.listen(listener);
      },
    };
  }

  /** `offset` is the statement that `cell` had reached, for an error that knows no line of it. */
  private describe(error: unknown, cell?: CompiledCell, offset = 0): CellError {
    const placeOf = ([from, at]: Site): Place => ({
      name: from === cell ? undefined : from.name,
      line: from.lineAt(at),
      source: from.source,
    });
    const places = framesOf(error).flatMap(({ url, line, column }) => {
      const found = this.scripts.get(url);
      if (!found) return this.platform.placeInFile?.(url, line, column) ?? [];
      return placeOf([found.cell, found.script.originalOffset(line - 1, column)]);
    });
    places.push(...(this.shared.passed.get(Object(error)) ?? []).map(placeOf));
    if (cell && places.every(({ name }) => name)) places.push(placeOf([cell, offset]));
    if (error instanceof Error) return cellError(error.name, error.message, places);
    return cellError('Error', this.platform.format(error), places);
  }
}
