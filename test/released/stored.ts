import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/command.js';

export const STORED = join(ROOT, 'test/released/stored');

export function stored(name) {
  return JSON.parse(readFileSync(join(STORED, `${name}.json`), 'utf8'));
}

/** What `before` had and `now` lacks. New keys are no loss, nor is a change in a number under 1e-12. */
export function lostFrom(before, now, path = '') {
  if (typeof before === 'object' && before !== null && typeof now === 'object' && now !== null) {
    if (Array.isArray(before) && before.length !== now.length) return [`${path}: ${now.length} entries`];
    return Object.keys(before).flatMap((key) => lostFrom(before[key], now[key], `${path}/${key}`));
  }
  const isNumber = typeof before === 'number' && typeof now === 'number';
  const same = isNumber ? Math.abs(before - now) <= 1e-12 * Math.max(1, Math.abs(before)) : before === now;
  return same ? [] : [`${path}: ${JSON.stringify(before)} became ${JSON.stringify(now)}`];
}
