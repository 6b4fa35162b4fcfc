import { setUpGames } from './batch';
import { buildNetwork } from './sort';

export { ENDINGS, playSlice, ROUNDS, startBatch, TURNS, WEALTH } from './batch';
export { GINI, LORENZ, MAX_OVER_MEAN, measureGames, THEIL } from './measures';
export * from './settings';

/** Call once the settings are written. */
export function setUp(): void {
  setUpGames();
  buildNetwork();
}
