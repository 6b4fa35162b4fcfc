/** The compiled library. This resolves alike from `dist/` and from the sources, which a thread cannot load. */
export const DIST = new URL('../../dist/', import.meta.url);
