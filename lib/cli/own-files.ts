import type * as load from '../loading/load.js';

const CODE_FILE = /\.[cm]?[jt]s$/;
const strategies = new Map<string, Promise<unknown>>();

/** Imported only when a flag names a file, so that the command starts quickly. */
export function loading(): Promise<typeof load> {
  return import('../loading/load.js');
}

/** A value of `--strategies`, with each path replaced by its file's function. */
export async function withStrategyFiles(seats: unknown): Promise<unknown> {
  if (Array.isArray(seats)) return Promise.all(seats.map(withStrategyFiles));
  if (typeof seats !== 'string' || !CODE_FILE.test(seats)) return seats;
  const strategy = strategies.get(seats) ?? loading().then(({ loadStrategy }) => loadStrategy(seats));
  strategies.set(seats, strategy);
  return strategy;
}

/** In a sweep, slashes part the seats, and so have cut up any path too. `bots` are the names that start no path. */
export function withPathsWhole(seats: unknown, bots: string[]): unknown {
  if (!Array.isArray(seats)) return seats;
  const whole: unknown[] = [];
  const folders: unknown[] = [];
  for (const item of seats) {
    if (CODE_FILE.test(item)) whole.push([...folders.splice(0), item].join('/'));
    else if (folders.length === 0 && bots.includes(item)) whole.push(item);
    else folders.push(item);
  }
  whole.push(...folders);
  return whole.length === 1 ? whole[0] : whole;
}
