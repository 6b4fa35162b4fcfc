import { type Progress, progressLine } from '../../sweep/progress.js';
import { cellDisplay, type Display } from './display.js';

const QUIET_SECONDS = 0.5;
const SECONDS_BETWEEN_UPDATES = 0.2;

/**
 * Calls `run`. In a notebook it also shows a progress bar while the work lasts, and aborts the work on Jupyter's
 * interrupt. The caller's own `signal` and `onProgress` still apply.
 *
 * @example
 * await underCellControls(options, (controlled) => sweep(spec, controlled));
 */
export async function underCellControls<T, O extends { signal?: AbortSignal; onProgress?: (p: Progress) => void }>(
  options: O,
  run: (options: O) => Promise<T>,
): Promise<T> {
  const display = cellDisplay();
  if (!display) return run(options);

  // Node's vm owns SIGINT until the cell first awaits. A listener added before then lets the signal kill the kernel.
  await Promise.resolve();
  const interrupt = new AbortController();
  const abort = (): void => interrupt.abort();
  process.on('SIGINT', abort);
  const bar = progressBar(display);
  try {
    return await run({
      ...options,
      signal: options.signal ? AbortSignal.any([options.signal, interrupt.signal]) : interrupt.signal,
      onProgress: (progress: Progress) => {
        bar.update(progress);
        options.onProgress?.(progress);
      },
    });
  } finally {
    process.off('SIGINT', abort);
    bar.remove();
  }
}

function progressBar(display: Display): { update(progress: Progress): void; remove(): void } {
  const id = crypto.randomUUID();
  let shown = false;
  let dueAt = QUIET_SECONDS;
  return {
    update(progress) {
      if (progress.elapsedSeconds < dueAt || progress.fraction === 1) return;
      display({ 'text/plain': progressLine(progress) }, { id, update: shown });
      shown = true;
      dueAt = progress.elapsedSeconds + SECONDS_BETWEEN_UPDATES;
    },
    remove() {
      // The protocol cannot delete one output, but an empty one takes no room.
      if (shown) display({}, { id, update: true });
    },
  };
}
