import * as v from 'valibot';
import { field } from '../input/validate.js';
import type { Timing } from '../sweep/progress.js';

/** How to watch or stop a long piece of work. */
export interface WorkOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Timing) => void;
}

export const WORK_FIELDS = {
  signal: field(v.instance(AbortSignal), 'an AbortSignal'),
  onProgress: field(v.function(), 'a function'),
};

const MILLISECONDS_BETWEEN_REPORTS = 50;

/** Turns the share of the work that is done into reports with times, a few each second. */
export function reporterFor({ onProgress }: WorkOptions): (fraction: number) => void {
  const start = performance.now();
  let due = start;
  return (fraction) => {
    const now = performance.now();
    if (now < due && fraction < 1) return;
    due = now + MILLISECONDS_BETWEEN_REPORTS;
    const elapsedSeconds = (now - start) / 1000;
    const remainingSeconds = elapsedSeconds > 1 && fraction > 0 ? elapsedSeconds * (1 / fraction - 1) : null;
    onProgress?.({ fraction, elapsedSeconds, remainingSeconds });
  };
}
