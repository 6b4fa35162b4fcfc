import { AsyncLocalStorage } from 'node:async_hooks';
import { StringDecoder } from 'node:string_decoder';
import type { Run } from '../cells/interrupts.js';
import { jupyter } from './tslab.js';

/** Sends a message to every client, in answer to one request. */
export type Publish = (type: string, content: object) => void;

export interface KernelRun extends Run {
  publish: Publish;
}

const runs = new AsyncLocalStorage<KernelRun>();
let latest: KernelRun | undefined;

/** Calls `work`. Whatever it prints, then or later from a timer or promise, goes to `publish`. */
export function inNewRun<T>(publish: Publish, work: (run: KernelRun) => T): T {
  const run: KernelRun = { abandoned: false, publish: (type, content) => run.abandoned || publish(type, content) };
  latest = run;
  return runs.run(run, work, run);
}

export function currentRun(): KernelRun | undefined {
  return runs.getStore() ?? latest;
}

export function publishDisplay(run: KernelRun | undefined, content: object, update = false): void {
  run?.publish(update ? 'update_display_data' : 'display_data', content);
}

/** tslab sends all output to the newest cell. After this call, it goes to the cell that caused it. */
export function captureOutput(): void {
  jupyter.lastWriteDisplayData = (content: object, update: boolean) => publishDisplay(currentRun(), content, update);
  for (const name of ['stdout', 'stderr'] as const) {
    const decoder = new StringDecoder();
    process[name].write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
      const text = decoder.write(chunk);
      if (text) currentRun()?.publish('stream', { name, text });
      const done = rest.at(-1);
      if (typeof done === 'function') process.nextTick(done);
      return true;
    };
  }
}
