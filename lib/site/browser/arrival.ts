/** What a reader may bring to a live page. The page's small script looks for it, and the large one reads it. */
import { stored } from './stored.js';

/** How the keys of this page's drafts start. A host may serve one page with its ending and without. */
export const DRAFTS = `monopoly-lab:draft:${location.pathname.replace(/\.html$/, '')}#`;

export function hasDrafts(): boolean {
  return stored(() => Object.keys(localStorage).some((key) => key.startsWith(DRAFTS))) ?? false;
}

/** What stands after the #, if it gives values. A heading may have = in its name too. */
export function linkInAddress(): string | undefined {
  const link = location.hash.slice(1);
  const isHeading = [...document.querySelectorAll('[id*="="]')].some(({ id }) => [id, encodeURI(id)].includes(link));
  return link.includes('=') && !isHeading ? link : undefined;
}
