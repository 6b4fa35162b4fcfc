import type { Notebook } from '../../notebook/running/ipynb-types.js';

/** What a live page's scripts hand to each other. They are plain scripts, since file:// allows no modules or fetch. */
export interface LiveGlobals {
  fileName?: string;
  /** Without its outputs. */
  notebook?: Notebook;
  mathsUrl?: string;
  typeset?(html: string): string;
}

export const LIVE_GLOBAL = 'monopolyLive';

export const live: LiveGlobals = Object(globalThis)[LIVE_GLOBAL] ?? {};
