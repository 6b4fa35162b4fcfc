import type { MeasureName } from '../../inequality/measure.js';
import type { BasicRules } from '../../models/model.js';
import type { Asks } from '../collectors/list.js';

/** What a sweep reports, checked and with defaults filled in. Plain JSON. */
export interface Request extends Required<Asks> {
  /** Always begins with `gini` and `maxOverMean`. */
  measures: MeasureName[];
  /** Ascending. */
  atRounds: number[];
  /** The names of the user's own. */
  statistics: string[];
}

/** The rounds of `atRounds` that these rules can reach. */
export function watchedRounds({ atRounds }: Request, { maxRounds }: BasicRules): number[] {
  return atRounds.filter((round) => round <= maxRounds);
}

/** Where mean Lorenz curves are sampled: at each player, or at each 1% when there are more than 100. */
export function lorenzShares({ lorenz }: Request, { players }: BasicRules): number[] {
  const steps = Math.min(players, 100);
  return lorenz ? Array.from({ length: steps + 1 }, (_, step) => step / steps) : [];
}
