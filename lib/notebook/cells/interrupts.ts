/** What an interrupted cell's `await` or loop throws. */
export class Interrupted extends Error {
  override name = 'Interrupted';

  constructor() {
    super('The cell was stopped.');
  }
}

/** One run of one cell, with all that it has started. */
export interface Run {
  /** It ended by an interrupt, so what it left behind must stop and may show nothing. */
  abandoned: boolean;
}

interface Wait {
  run: Run | undefined;
  /** It waits for something other than the cells' own async functions. */
  innermost: boolean;
  interrupted: boolean;
  reject(error: unknown): void;
}

const MILLISECONDS_BETWEEN_BREAKS = 50;

/** Delivers an interrupt as Python does: once, as an error, at the place where the cell is waiting. */
export class Interrupts {
  /** How many waits there have been. */
  count = 0;
  private readonly waits = new Set<Wait>();
  private readonly listeners = new Set<() => void>();
  private readonly stopping = new Set<() => void>();
  private lastBreak = 0;
  private currentBreak: Promise<void> | undefined;

  /** `value`, unless `run` is interrupted first. `mark` is what `count` was before `value` was worked out. */
  wait<T>(run: Run | undefined, mark: number, value: T): Promise<Awaited<T>> {
    const innermost = mark === this.count++;
    return new Promise((resolve, reject) => {
      const wait: Wait = { run, innermost, interrupted: false, reject };
      this.waits.add(wait);
      const settleBy =
        <V>(settle: (outcome: V) => void) =>
        async (outcome: V): Promise<void> => {
          await this.breakIfDue();
          this.waits.delete(wait);
          if (wait.interrupted || run?.abandoned) reject(new Interrupted());
          else settle(outcome);
        };
      Promise.resolve(value).then(settleBy(resolve), settleBy(reject));
    });
  }

  /** For work that stops by itself, such as a sweep. It calls the returned function once it has. */
  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => {
      this.listeners.delete(listener);
      if (this.stopping.delete(listener) && this.stopping.size === 0) this.deliver();
    };
  }

  interrupt(run: Run | undefined): void {
    const waits = [...this.waits].filter((wait) => wait.run === run);
    const innermost = waits.filter((wait) => wait.innermost);
    for (const wait of innermost.length > 0 ? innermost : waits) wait.interrupted = true;
    // The cell stays busy while a sweep closes its threads and files, unless the reader interrupts again.
    if (this.listeners.size === 0) this.deliver();
    this.stopListeners();
  }

  stopListeners(): void {
    for (const listener of this.listeners) {
      this.listeners.delete(listener);
      this.stopping.add(listener);
      listener();
    }
  }

  private deliver(): void {
    for (const wait of this.waits) {
      if (wait.interrupted && this.waits.delete(wait)) wait.reject(new Interrupted());
    }
  }

  /** A loop that awaits only finished promises would otherwise never let the interrupt's message in. */
  private breakIfDue(): Promise<void> | undefined {
    if (Date.now() - this.lastBreak < MILLISECONDS_BETWEEN_BREAKS) return undefined;
    this.currentBreak ??= new Promise((resolve) => {
      setTimeout(() => {
        this.lastBreak = Date.now();
        this.currentBreak = undefined;
        resolve();
      });
    });
    return this.currentBreak;
  }
}
