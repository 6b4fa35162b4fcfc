import { VERSION } from '../files/version.js';
import type { Pausable } from '../models/kernel.js';
import { completeEndings } from './collectors/endings.js';
import { addOwnStatistics } from './collectors/own-statistics.js';
import type { Rows } from './collectors/rows.js';
import { gameRows } from './game-rows.js';
import type { RunOptions } from './options.js';
import { Pace } from './pace.js';
import { chunkSizesFor, chunksOf, estimateWork } from './planning/chunking.js';
import { addOptionLabels } from './planning/own-code.js';
import type { Plan } from './planning/plan.js';
import { checkFitsMemory } from './planning/size.js';
import { notePlayedCode } from './played-code.js';
import type { AnySweep } from './result.js';
import { chooseRunner, inOrder } from './runners/choose.js';
import { heapBytes, nextTurn } from './runners/host.js';
import { LONGEST_HOLD_MS, runPolitely } from './runners/inline.js';
import type { Runner } from './runners/runner.js';
import { Checkpoint } from './stores/checkpoint/checkpoint.js';
import { WorkDone } from './work-done.js';

const PROGRESS_INTERVAL_MS = 100;

/** Plays a plan on whichever runner the options ask for. Chunks merge in order, so all give the same bits. */
export async function execute(plan: Plan, options: RunOptions): Promise<AnySweep> {
  options.signal?.throwIfAborted();
  checkFitsMemory(plan, heapBytes());
  const { onGame, onProgress } = options;
  const done = new WorkDone(plan);
  const checkpoint =
    options.checkpoint === undefined ? undefined : new Checkpoint(options.checkpoint, plan, onGame !== undefined, done);

  const stop = new AbortController();
  const { signal } = stop;
  const forwardAbort = (): void => stop.abort(options.signal?.reason);
  options.signal?.addEventListener('abort', forwardAbort);
  const politely = <T>(work: Pausable<T>): Promise<T> => runPolitely(work, signal);

  const deliver = async (rows: Rows): Promise<void> => {
    let heldSince = performance.now();
    for (const row of gameRows(plan, done.cells.length, done.openGames, rows)) {
      signal.throwIfAborted();
      const written = onGame?.(row);
      if (isPromise(written)) await written;
      // A chunk has thousands of rows, and awaiting a settled promise lets no timer or signal in.
      if (performance.now() - heldSince > LONGEST_HOLD_MS) {
        await nextTurn();
        heldSince = performance.now();
      }
    }
  };

  const pace = new Pace(done, plan.cells.length, plan.games);
  const report = (): void => {
    try {
      if (done.cells.length < plan.cells.length) onProgress?.(pace.progress());
    } catch (error) {
      stop.abort(error);
    }
  };

  let runner: Runner | undefined;
  // The trial games of a large grid, or a long checkpoint, can take minutes.
  const ticker = onProgress && setInterval(report, PROGRESS_INTERVAL_MS);
  try {
    const work = await politely(estimateWork(plan));
    const fresh = chunkSizesFor(plan, work);
    const sizes = (await checkpoint?.resume(fresh, deliver, signal)) ?? fresh;
    pace.start(work);
    report();

    runner = await chooseRunner(plan, options, pace.workLeft, signal);
    const chunks = chunksOf(plan, sizes, done.cells.length, done.openGames, onGame !== undefined);
    for await (const [chunk, outcome] of inOrder(chunks, runner)) {
      if (plan.request.statistics.length > 0) await politely(addOwnStatistics(plan, chunk, outcome));
      const rows = onGame && outcome.rows;
      if (rows) await deliver(rows);
      done.add(outcome.tally);
      checkpoint?.record(rows);
    }
    // A promise that the user's code rejected in the last games is reported before any result is used.
    if (plan.code.size + plan.request.statistics.length > 0) await nextTurn();
    signal.throwIfAborted();
    completeEndings(done.cells, plan.cells, plan.code);
    addOptionLabels(done.cells, plan.code);
    notePlayedCode(done.cells, plan.code);
    onProgress?.(pace.progress());
    return { formatVersion: 1, version: VERSION, seed: plan.seed, cells: done.cells };
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  } finally {
    clearInterval(ticker);
    options.signal?.removeEventListener('abort', forwardAbort);
    stop.abort();
    await runner?.close();
    checkpoint?.close();
  }
}

function isPromise(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';
}
