import type { MeasureName } from '../inequality/measure.js';
import type { Rules } from './rules.js';

/** The statistics that a sweep collects. */
export interface Wanted {
  /** Always begins with `gini` and `maxOverMean`. */
  measures: MeasureName[];
  bySeat: boolean;
  lorenz: boolean;
  /** Ascending. */
  atRounds: number[];
}

/** The rounds of `atRounds` that these rules can reach. */
export function watchedRounds({ atRounds }: Wanted, { maxRounds }: Rules): number[] {
  return atRounds.filter((round) => round <= maxRounds);
}

/** Where mean Lorenz curves are sampled: at each player, or at each 1% when there are more than 100. */
export function lorenzShares({ lorenz }: Wanted, { players }: Rules): number[] {
  const steps = Math.min(players, 100);
  return lorenz ? Array.from({ length: steps + 1 }, (_, step) => step / steps) : [];
}
