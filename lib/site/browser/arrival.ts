/** What a reader may bring to a live page. The page's small script looks for it, and the large one reads it. */
import { decoded } from '../content/surroundings.js';
import { stored } from './stored.js';

/** How the keys of this page's drafts start. A host may serve one page with its ending and without. */
export const DRAFTS = `monopoly-lab:draft:${location.pathname.replace(/\.html$/, '')}#`;

export function hasDrafts(): boolean {
  return stored(() => Object.keys(localStorage).some((key) => key.startsWith(DRAFTS))) ?? false;
}

/** What the page noted in this step of the tab's history. That lasts through a reload, and is no other tab's. */
export interface Noted {
  /** The same for all the steps, such as those to headings, that show one piece of work. */
  stay?: string;
  draft?: string;
  /** A heading may have taken its place in the address. */
  link?: string;
}

export function noted(): Noted {
  return Object(history.state);
}

export function elementInAddress(): Element | undefined {
  const name = location.hash.slice(1);
  return [...document.querySelectorAll('main [id]')].find(({ id }) => id === name || id === decoded(name));
}

/** What stands after the #, if it gives values. A heading may have = in its name too. */
export function linkInAddress(): string | undefined {
  return location.hash.includes('=') && !elementInAddress() ? location.hash.slice(1) : undefined;
}
