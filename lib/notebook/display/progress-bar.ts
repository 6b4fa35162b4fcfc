import { type Progress, progressLine } from '../../sweep/progress.js';
import type { Display, MimeBundle } from './display.js';
import { escapeHtml } from './html.js';

const QUIET_SECONDS = 0.5;
const SECONDS_BETWEEN_UPDATES = 0.2;
const SECONDS_BETWEEN_REPEATS = 1;

/**
 * After a reload or a restart nothing can reach the bar, so it hides itself unless it is sent again within four
 * seconds. A viewer that drops styles, as with a notebook saved in mid-sweep, never shows it.
 */
const STYLE = `<style>
@keyframes monopoly-progress { to { visibility: hidden; height: 0; } }
.monopoly-progress { display: block !important; white-space: pre-wrap; animation: monopoly-progress 0s 4s forwards; }
</style>`;

/** Saved notebooks hold this, so it must go on being recognised. */
const OPENING = '<pre class="monopoly-progress"';

export function isProgressBar(data: MimeBundle): boolean {
  const html = data['text/html'];
  return typeof html === 'string' && html.startsWith(OPENING);
}

export function progressBar(display: Display): { update(progress: Progress): void; remove(): void } {
  const id = crypto.getRandomValues(new Uint32Array(4)).join('-');
  let shown = false;
  let dueAt = QUIET_SECONDS;
  let repeat: ReturnType<typeof setTimeout> | undefined;

  function send(line: string): void {
    const html = `${OPENING} style="display:none">${escapeHtml(line)}</pre>${STYLE}`;
    display({ 'text/html': html, 'text/plain': line }, { id, update: shown });
    shown = true;
    clearTimeout(repeat);
    repeat = setTimeout(() => send(line), SECONDS_BETWEEN_REPEATS * 1000);
  }

  return {
    update(progress) {
      if (progress.elapsedSeconds < dueAt || progress.fraction === 1) return;
      send(progressLine(progress));
      dueAt = progress.elapsedSeconds + SECONDS_BETWEEN_UPDATES;
    },
    remove() {
      clearTimeout(repeat);
      // The protocol cannot delete one output, but an empty one takes no room.
      if (shown) display({}, { id, update: true });
      shown = false;
      dueAt = Infinity;
    },
  };
}
