import type { Notebook } from '../../notebook/running/ipynb-types.js';
import type { LocalFiles } from '../content/surroundings.js';
import type { Kit } from '../page-html.js';
import type { Files } from './file-paths.js';

/** All that a reader can change. */
export interface Work {
  fileName: string;
  notebook: Notebook;
  files: Files;
}

/** Where the relative links and images of a notebook led when its page was written. */
export type Addresses = Record<keyof LocalFiles, [address: string, target: string][]>;

/** What a live page knows of its notebook. */
export interface LiveData extends Work {
  addresses: Addresses;
  /** Those of cells that the notebook no longer has. */
  macros: string[];
  /** Of the library that the page holds. */
  version: string;
  /** The page is the site's blank one, which opens the reader's own files. */
  opensFiles?: boolean;
}

/** What a live page's scripts hand to each other. They are plain scripts, since file:// allows no modules or fetch. */
export interface LiveGlobals {
  /** Only on the site. A page in one file holds all these things. */
  site?: { data: LiveData; mathsUrl: string; kitUrl: string };
  kit?: Kit;
  typeset?(html: string, macros: string[]): string;
}

export const LIVE_GLOBAL = 'monopolyLive';

export function liveGlobals(): LiveGlobals {
  Object(globalThis)[LIVE_GLOBAL] ??= {};
  return Object(globalThis)[LIVE_GLOBAL];
}

export function recordedFiles(addresses: Addresses): LocalFiles {
  const [links, embeds] = [new Map(addresses.link), new Map(addresses.embed)];
  return { link: (href) => links.get(href), embed: (src) => embeds.get(src) };
}
