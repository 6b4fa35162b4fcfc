import { loadScript } from '../../browser/go-live.js';
import { live } from '../globals.js';

/** MathJax is large, so it is fetched only for an output that has a formula. Until it comes, the TeX shows as text. */
export function typesetLater(frame: HTMLElement): void {
  if (!frame.querySelector('.tex-inline, .tex-display')) return;
  loadScript(String(live.mathsUrl)).then(
    () => {
      frame.innerHTML = live.typeset?.(frame.innerHTML) ?? frame.innerHTML;
    },
    () => {},
  );
}
