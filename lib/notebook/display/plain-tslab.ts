import { createRequire } from 'node:module';
import type { CellHost } from './cell-host.js';

/** The running cell of a kernel that tslab itself installed, or undefined anywhere else. */
export function plainTslabHost(): CellHost | undefined {
  if (!('__tslab__' in globalThis)) return undefined;
  // tslab's public API sends one MIME type at a time. Its loaded copy is the running one, which need not be ours.
  const loaded = createRequire(import.meta.url).cache;
  const path = Object.keys(loaded).find((name) => /tslab[\\/]dist[\\/]jupyter\.js$/.test(name));
  const write = path && loaded[path]?.exports.lastWriteDisplayData;
  if (!write) return undefined;
  return {
    display: (data, place) =>
      write({ data, metadata: {}, transient: { display_id: place?.id } }, place?.update ?? false),
    figureBundle: async (figure) => (await import('./figure-bundle.js')).figureBundle(figure),
    onInterrupt(listener) {
      // Node's vm owns SIGINT until the cell first awaits. A listener added before then lets the signal kill the kernel.
      const listening = Promise.resolve().then(() => process.on('SIGINT', listener));
      return () => void listening.then(() => process.off('SIGINT', listener));
    },
  };
}
