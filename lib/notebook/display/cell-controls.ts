import type { Progress } from '../../sweep/progress.js';
import { cellHost } from './host.js';
import { progressBar } from './progress-bar.js';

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
  const bar = progressBar(host.display);
  const stopListening = host.onInterrupt(() => {
    bar.remove();
    interrupt.abort();
  });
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
