import { createRequire } from 'node:module';

/** One output in several forms, by MIME type. A viewer shows the richest that it knows. */
export type MimeBundle = Record<string, unknown>;

/** Shows a bundle under a cell. With an `id`, later calls with `update` replace it in place. */
export type Display = (data: MimeBundle, place?: { id: string; update: boolean }) => void;

/** The display of the cell that is running, or undefined outside a tslab kernel. */
export function cellDisplay(): Display | undefined {
  if (!('__tslab__' in globalThis)) return undefined;
  // tslab's public API sends one MIME type at a time. Its loaded copy is the running one, which need not be ours.
  const loaded = createRequire(import.meta.url).cache;
  const path = Object.keys(loaded).find((name) => /tslab[\\/]dist[\\/]jupyter\.js$/.test(name));
  const write = path && loaded[path]?.exports.lastWriteDisplayData;
  if (!write) return undefined;
  return (data, place) => write({ data, metadata: {}, transient: { display_id: place?.id } }, place?.update ?? false);
}
