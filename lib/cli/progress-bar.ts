import { progressLine, type Timing } from '../sweep/progress.js';

const QUIET_SECONDS = 0.3;
/** A log file gets a line now and then, where a terminal gets one line redrawn. */
const LOG_INTERVAL_SECONDS = 5;
const CLEAR_LINE = '\r\x1b[K';

export function progressBar(stream: NodeJS.WriteStream): { update(progress: Timing): void; clear(): void } {
  let drawn = false;
  let loggedAt = 0;
  return {
    update(progress: Timing): void {
      if (stream.isTTY && progress.elapsedSeconds > QUIET_SECONDS) {
        // A line that wrapped could not be redrawn.
        stream.write(CLEAR_LINE + progressLine(progress).slice(0, (stream.columns || 80) - 1));
        drawn = true;
      } else if (progress.elapsedSeconds - loggedAt > LOG_INTERVAL_SECONDS) {
        stream.write(`${progressLine(progress)}\n`);
        loggedAt = progress.elapsedSeconds;
      }
    },
    clear(): void {
      if (drawn) stream.write(CLEAR_LINE);
    },
  };
}
