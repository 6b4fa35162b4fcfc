import { cores, startThread } from './host.js';
import type { Job, Reply, Thread } from './job.js';

/** Kept from sweep to sweep, with their code compiled and warm. They never keep a process alive. */
const idle: Thread[] = [];

/** Runs jobs on up to `size` threads at once. */
export class ThreadPool {
  private busy = 0;
  private readonly waiting: (() => void)[] = [];

  constructor(private readonly size: number) {}

  async ask(job: Job, signal: AbortSignal): Promise<Reply> {
    if (this.busy < this.size) this.busy++;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      signal.throwIfAborted();
      return await askAnyThread(job, signal);
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else if (--this.busy === 0) for (const spare of idle.splice(cores())) spare.end();
    }
  }
}

function askAnyThread(job: Job, signal: AbortSignal): Promise<Reply> {
  const thread = idle.pop() ?? startThread();
  return new Promise((resolve, reject) => {
    const fail = (reason: unknown): void => {
      signal.removeEventListener('abort', abort);
      thread.end();
      reject(reason);
    };
    const abort = (): void => fail(signal.reason);
    signal.addEventListener('abort', abort);
    thread.ask(job).then((reply) => {
      signal.removeEventListener('abort', abort);
      // Code that failed may have ended its thread, or left more failures on their way.
      if ('error' in reply) thread.end();
      else if (!signal.aborted) idle.push(thread);
      resolve(reply);
    }, fail);
  });
}
