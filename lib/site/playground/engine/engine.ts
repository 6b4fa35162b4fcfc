import type { Jobs, Problem, Reply } from './jobs.js';
import source from './worker-source.js';

/** A new worker takes about this long to start, so a job that is no longer wanted gets as long to end by itself. */
const GRACE_MS = 100;

const address = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));

/** A worker for one type of job, of which only the latest is wanted. */
export class Engine<Type extends keyof Jobs> {
  private readonly type: Type;
  private worker: Worker | undefined;
  private latest = 0;
  /** Settles when the worker is free. */
  private running: Promise<unknown> = Promise.resolve();
  private giveUp: (() => void) | undefined;

  constructor(type: Type) {
    this.type = type;
  }

  /** Null if another job, or `stop`, came first. `onRound` hears of a long game's progress. */
  async run(asks: Jobs[Type]['asks'], onRound?: (round: number) => void): Promise<Jobs[Type]['gets'] | Problem | null> {
    this.stop();
    const ticket = this.latest;
    await this.running;
    if (ticket !== this.latest) return null;
    const answer = this.ask(asks, (round) => ticket === this.latest && onRound?.(round));
    this.running = answer;
    const result = await answer;
    return ticket === this.latest ? result : null;
  }

  stop(): void {
    this.latest++;
    const { giveUp } = this;
    if (giveUp) setTimeout(() => giveUp === this.giveUp && giveUp(), GRACE_MS);
  }

  private ask(
    asks: Jobs[Type]['asks'],
    onRound: (round: number) => void,
  ): Promise<Jobs[Type]['gets'] | Problem | null> {
    this.worker ??= new Worker(address);
    const { worker } = this;
    return new Promise((resolve) => {
      const finish = (result: Jobs[Type]['gets'] | Problem | null): void => {
        this.giveUp = undefined;
        resolve(result);
      };
      const end = (problem: Problem | null): void => {
        worker.terminate();
        this.worker = undefined;
        finish(problem);
      };
      this.giveUp = () => end(null);
      worker.onerror = ({ message = 'this browser did not allow it' }) =>
        end({ detail: `The game could not be played: ${message}.` });
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (worker !== this.worker) return;
        if ('round' in data) onRound(data.round);
        else finish('result' in data ? (data.result as Jobs[Type]['gets']) : data.problem);
      };
      worker.postMessage({ type: this.type, ...asks });
    });
  }
}
