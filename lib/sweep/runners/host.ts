import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { getHeapStatistics } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { DIST } from '../../files/compiled.js';
import type { OwnCode } from '../planning/own-code.js';
import type { Thread } from './job.js';
import type { Runner } from './runner.js';

// What runners need from Node. A browser gets host.browser.ts in its place.

export function cores(): number {
  return availableParallelism();
}

export function heapBytes(): number {
  return getHeapStatistics().heap_size_limit;
}

/** Lets timers, signals and messages in. */
export function nextTurn(): Promise<void> {
  return setImmediate();
}

export function allowManyListeners(signal: AbortSignal): void {
  setMaxListeners(0, signal);
}

export async function queueRunner(url: string, code: OwnCode, signal: AbortSignal): Promise<Runner> {
  return (await import('./queue/runner.js')).connectRunner(url, code, signal);
}

export function startThread(): Thread {
  const worker = new Worker(new URL('sweep/runners/thread-worker.js', DIST), {
    // The caller's own flags, such as --input-type, can stop a thread from starting.
    execArgv: [],
    // Games leave only short-lived garbage. Left alone, V8 would let this space grow for as long as the sweep runs.
    resourceLimits: { maxYoungGenerationSizeMb: 8 },
  });
  let failure: Error | undefined;
  let fail: ((error: Error) => void) | undefined;
  const stopped = (error: Error): void => {
    failure ??= error;
    fail?.(failure);
  };
  worker
    .on('error', stopped)
    .on('exit', (code) => stopped(new Error(`A thread of the sweep exited with code ${code}.`)));
  return {
    ask: (job) =>
      new Promise((resolve, reject) => {
        if (failure) return reject(failure);
        fail = reject;
        worker.once('message', (reply) => {
          worker.unref();
          resolve(reply);
        });
        worker.ref();
        worker.postMessage(job);
      }),
    end: () => void worker.terminate(),
  };
}
