import type { Subject } from '../planning/request.js';
import type { Collector } from './collector.js';
import { endings } from './endings.js';
import { lorenz } from './lorenz.js';
import { rounds } from './rounds.js';
import { seatDifferences, seats } from './seats.js';
import { differences, stats } from './stats.js';

/** In the order of a cell's keys. */
export const COLLECTORS: Collector[] = [endings, stats, differences, seats, seatDifferences, lorenz, rounds];

export const ASKS: NonNullable<Collector['asks']> = Object.assign({}, ...COLLECTORS.map(({ asks }) => asks));

export function collectorsFor(subject: Subject): Collector[] {
  return COLLECTORS.filter((collector) => collector.isWanted?.(subject) ?? true);
}
