import type { Run } from './interrupts.js';
import type { Place } from './traceback.js';

/** What differs between the kernel and a browser. */
export interface Platform {
  /** Variables that every cell starts with. */
  given: Record<string, unknown>;
  /** `import()` and `import.meta`. */
  load(specifier: string): Promise<object>;
  meta: object;
  /** The run that started the code which is now running. */
  currentRun(): Run | undefined;
  /** Told before a run goes on after an `await`. */
  resume?(run: Run | undefined): void;
  /** Calls `body`, and may break into it until it first awaits. */
  breakable?<T>(body: () => T): T;
  /** Whether another thread has asked for an interrupt since the last call. */
  takeInterrupt?(): boolean;
  /** A stack frame outside the cells, if it would help the reader. */
  placeInFile?(url: string, line: number, column: number): Place | undefined;
  /** A value as `console.log` writes it. */
  format(value: unknown): string;
}

export interface CompiledCell {
  /** What other cells' errors call it. */
  name: string;
  source: string;
  javascript: string;
  /** The line of `source`, from 1, that gave this offset of `javascript`. */
  lineAt(offset: number): number;
}

/** The variables that a cell declares. Those that it did not reach keep their earlier values. */
export interface Assignments {
  assigned: Set<string>;
  unassigned: Set<string>;
}
