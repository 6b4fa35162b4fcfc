import { readFileSync } from 'node:fs';

/** The compiled library. This resolves alike from `dist/` and from the sources, which a thread cannot load. */
export const DIST = new URL('../../dist/', import.meta.url);

export function packageVersion(): string {
  return JSON.parse(readFileSync(new URL('../package.json', DIST), 'utf8')).version;
}
