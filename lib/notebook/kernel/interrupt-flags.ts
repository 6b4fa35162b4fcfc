import { runInThisContext } from 'node:vm';
import { Interrupted } from '../cells/interrupts.js';

const [REQUESTED, BREAKABLE] = [0, 1];
const CALL = `globalThis[Symbol.for('monopoly-lab.breakable')]()`;

/** Memory that the control thread shares with the main one, which cannot read messages while a cell computes. */
export class InterruptFlags {
  private readonly flags: Int32Array;

  constructor(readonly memory: SharedArrayBuffer = new SharedArrayBuffer(8)) {
    this.flags = new Int32Array(memory);
  }

  request(): void {
    Atomics.store(this.flags, REQUESTED, 1);
  }

  /** Whether an interrupt has been requested since the last call. */
  take(): boolean {
    // Loops call this at every turn, and a plain read is several times faster than an atomic one.
    return this.flags[REQUESTED] === 1 && Atomics.exchange(this.flags, REQUESTED, 0) === 1;
  }

  /** Whether a request is still waiting, on code that only a signal can stop. True once for each request. */
  takeForSignal(): boolean {
    return Atomics.load(this.flags, BREAKABLE) === 1 && this.take();
  }

  /** Calls `body` so that SIGINT breaks into it, whatever it is doing, until it returns or first awaits. */
  breakable<T>(body: () => T): T {
    const flagged = (): T => {
      Atomics.store(this.flags, BREAKABLE, 1);
      const result = body();
      Atomics.store(this.flags, BREAKABLE, 0);
      return result;
    };
    Object.assign(globalThis, { [Symbol.for('monopoly-lab.breakable')]: flagged });
    try {
      return runInThisContext(CALL, { breakOnSigint: true });
    } catch (error) {
      Atomics.store(this.flags, BREAKABLE, 0);
      throw Object(error).code === 'ERR_SCRIPT_EXECUTION_INTERRUPTED' ? new Interrupted() : error;
    }
  }
}
