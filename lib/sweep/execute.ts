import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { Chunk, ChunkOutcome } from './chunk.js';
import { chunkSizeFor, chunksOf, estimateWork } from './chunking.js';
import { gameRows } from './game-rows.js';
import { Ledger } from './ledger.js';
import { Meter } from './meter.js';
import type { Plan } from './plan.js';
import type { Rows } from './recorder.js';
import type { SweepResult } from './result.js';
import { inlineRunner, LONGEST_HOLD_MS, runPolitely } from './runners/inline.js';
import type { Runner } from './runners/runner.js';
import type { SweepOptions } from './spec.js';
import { Checkpoint } from './stores/checkpoint.js';

const PROGRESS_INTERVAL_MS = 100;
/** In turns: most of a second. On less, starting threads and warming them up costs more than it saves. */
const WORK_WORTH_THREADS = 2 ** 27;

/** Plays a plan on whichever runner the options ask for. Chunks merge in order, so all give the same bits. */
export async function execute(plan: Plan, options: SweepOptions): Promise<SweepResult> {
  options.signal?.throwIfAborted();
  const stop = new AbortController();
  const { signal } = stop;
  setMaxListeners(0, signal);
  const forwardAbort = (): void => stop.abort(options.signal?.reason);
  options.signal?.addEventListener('abort', forwardAbort);

  const { onGame, onProgress } = options;
  const ledger = new Ledger(plan);
  const deliver = async (rows: Rows | null): Promise<void> => {
    let heldSince = performance.now();
    for (const row of gameRows(plan, ledger.cells.length, ledger.openGames, rows ?? [])) {
      signal.throwIfAborted();
      const written = onGame?.(row);
      if (isPromise(written)) await written;
      // A chunk has thousands of rows, and awaiting a settled promise lets no timer or signal in.
      if (performance.now() - heldSince > LONGEST_HOLD_MS) {
        await setImmediate();
        heldSince = performance.now();
      }
    }
  };

  const meter = new Meter(ledger, plan.cells.length, plan.games);
  const report = (): void => {
    try {
      if (ledger.cells.length < plan.cells.length) onProgress?.(meter.progress());
    } catch (error) {
      stop.abort(error);
    }
  };

  let checkpoint: Checkpoint | undefined;
  let runner: Runner | undefined;
  let ticker: NodeJS.Timeout | undefined;
  try {
    // The trial games of a large grid, or a long checkpoint, can take minutes.
    if (onProgress) ticker = setInterval(report, PROGRESS_INTERVAL_MS);
    const work = await runPolitely(estimateWork(plan), signal);
    let sizes = work.map(chunkSizeFor);
    if (options.checkpoint !== undefined) {
      checkpoint = new Checkpoint(options.checkpoint, plan, onGame !== undefined, ledger);
      sizes = await checkpoint.resume(sizes, deliver, signal);
    }

    meter.start(work);
    report();

    runner = await runnerFor(options, meter.workLeft, signal);
    const chunks = chunksOf(plan, sizes, ledger.cells.length, ledger.openGames, onGame !== undefined);
    for await (const { tally, rows } of inOrder(chunks, runner, signal)) {
      await deliver(rows);
      ledger.add(tally);
      await checkpoint?.record(rows);
    }
    signal.throwIfAborted();
    onProgress?.(meter.progress());
    return { formatVersion: 1, seed: plan.seed, cells: ledger.cells };
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  } finally {
    clearInterval(ticker);
    options.signal?.removeEventListener('abort', forwardAbort);
    stop.abort();
    await Promise.all([runner?.close(), checkpoint?.close()]);
  }
}

function isPromise(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';
}

async function runnerFor({ threads, queue }: SweepOptions, work: number, signal: AbortSignal): Promise<Runner> {
  if (work === 0) return inlineRunner;
  if (queue !== undefined) return (await import('./runners/queue.js')).queueRunner(queue, signal);
  const count =
    threads ??
    Math.min(availableParallelism(), work < WORK_WORTH_THREADS ? 1 : Math.ceil((2 * work) / WORK_WORTH_THREADS));
  return count === 1 ? inlineRunner : (await import('./runners/threads.js')).threadRunner(count);
}

/** Keeps the runner full, and yields outcomes in the order of their chunks. */
async function* inOrder(chunks: Iterable<Chunk>, runner: Runner, signal: AbortSignal): AsyncGenerator<ChunkOutcome> {
  const running: Promise<ChunkOutcome>[] = [];
  for (const chunk of chunks) {
    const outcome = runner.run(chunk, signal);
    // A failure is thrown when its turn comes, and must not count as unhandled until then.
    outcome.catch(() => {});
    running.push(outcome);
    while (running.length >= runner.capacity) yield* running.splice(0, 1);
  }
  yield* running;
}
