import { type Progress, progressLine } from '../../sweep/progress.js';
import type { Display } from './display.js';
import { cellHost } from './host.js';

const QUIET_SECONDS = 0.5;
const SECONDS_BETWEEN_UPDATES = 0.2;

/**
 * Calls `run`. In a notebook it also shows a progress bar while the work lasts, and aborts the work on the reader's
 * interrupt. The caller's own `signal` and `onProgress` still apply.
 *
 * @example
 * await underCellControls(options, (controlled) => sweep(spec, controlled));
 */
export async function underCellControls<T, O extends { signal?: AbortSignal; onProgress?: (p: Progress) => void }>(
  options: O,
  run: (options: O) => Promise<T>,
): Promise<T> {
  const host = cellHost();
  if (!host) return run(options);

  const interrupt = new AbortController();
  const stopListening = host.onInterrupt(() => interrupt.abort());
  const bar = progressBar(host.display);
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
    stopListening();
    bar.remove();
  }
}

function progressBar(display: Display): { update(progress: Progress): void; remove(): void } {
  const id = crypto.getRandomValues(new Uint32Array(4)).join('-');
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
