import type { Job, Reply, Request } from './messages.js';
import source from './worker-source.js';

const address = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));

/** Reads and measures in a worker, so that the page stays alive. Only the latest job is heard from. */
export class Engine {
  private worker: Worker | undefined;
  private ticket = 0;
  private last: Job | undefined;
  /** Until it has measured, a worker may be too busy to hear of the next job. */
  private isBusy = false;

  run(job: Job, hear: (reply: Reply) => void): void {
    if (this.isBusy) this.stop();
    const ticket = ++this.ticket;
    const isSameTable =
      job.source === this.last?.source && JSON.stringify(job.options) === JSON.stringify(this.last.options);
    this.last = job;
    this.isBusy = true;
    this.worker ??= new Worker(address);
    this.worker.onmessage = ({ data }: MessageEvent<Reply & Pick<Request, 'ticket'>>) => {
      if (data.ticket !== this.ticket) return;
      if (data.type === 'read') this.isBusy = data.reading.notes !== undefined;
      else if (data.type !== 'progress') this.isBusy = false;
      hear(data);
    };
    this.worker.onerror = ({ message = 'this browser did not allow it' }) => {
      this.stop();
      hear({ type: 'refused', refusal: { message: `The table could not be read: ${message}.` } });
    };
    this.worker.postMessage({ ticket, job, isSameTable } satisfies Request);
  }

  stop(): void {
    this.ticket++;
    this.worker?.terminate();
    this.worker = undefined;
    this.isBusy = false;
  }
}
