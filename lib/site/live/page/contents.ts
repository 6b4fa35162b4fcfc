import { hasMargin } from '../../browser/margin.js';
import { element } from '../../forms/dom.js';
import { withHeadingLinks } from '../../headings.js';

/** Lists the headings afresh, under the title. */
export function refreshContents(root: HTMLElement): void {
  const old = root.querySelector<HTMLDetailsElement>('details#contents');
  old?.remove();
  const headings = [...root.querySelectorAll(':is(h1, h2, h3)[id]')];
  const made = element('template');
  made.innerHTML = withHeadingLinks(headings.map(({ outerHTML }) => outerHTML).join(''), true);
  const contents = made.content.querySelector<HTMLDetailsElement>('details#contents');
  if (!contents) return;
  contents.open = old?.open ?? hasMargin.matches;
  if (headings[0].tagName === 'H1') headings[0].after(contents);
  else root.prepend(contents);
}
