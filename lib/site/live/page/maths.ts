import { loadScript } from '../../browser/go-live.js';
import { element } from '../../forms/dom.js';
import { liveGlobals } from '../data.js';

/** MathJax is large, so the site fetches it only for a formula. Until it comes, the TeX shows as text. */
export async function typesetLater(frame: Element, macros: string[] = []): Promise<void> {
  const waiting = (): Element[] => [...frame.querySelectorAll('span:is([class=tex-inline], [class=tex-display])')];
  if (waiting().length === 0) return;
  const live = liveGlobals();
  if (live.site) await loadScript(live.site.mathsUrl).catch(() => {});
  const formulas = waiting();
  if (!live.typeset || formulas.length === 0) return;
  // Only the formulas are replaced, since editors and figures lie between them.
  const drawn = element('div');
  drawn.innerHTML = live.typeset(formulas.map(({ outerHTML }) => `<div>${outerHTML}</div>`).join(''), macros);
  for (const [index, holder] of [...drawn.querySelectorAll(':scope > div')].entries()) {
    formulas[index].replaceWith(...holder.childNodes);
    holder.remove();
  }
  // What is left are the shapes of letters, which must outlast any one cell.
  for (const shape of drawn.querySelectorAll('defs > [id]')) if (document.getElementById(shape.id)) shape.remove();
  if (document.querySelector('body > #MJX-SVG-styles')) drawn.querySelector('style')?.remove();
  document.body.append(...drawn.children);
}
