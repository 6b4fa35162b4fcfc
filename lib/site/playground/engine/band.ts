import { distinct, logSpacedRounds } from '../../../charts/reading/numbers.js';
import { sweep } from '../../../experiments.js';
import type { CheckedSpec } from '../../../game/schema.js';
import { modelFor } from '../../../models/lookup.js';
import { withoutHumans } from './stand-ins.js';

/** Where the Gini of the middle 95% of other games lies. A game that has ended keeps its last Gini. */
export interface Band {
  games: number;
  /** The bot that took any human's seat. */
  standIn?: string;
  points: { round: number; low: number; high: number }[];
}

const [FEWEST_GAMES, MOST_GAMES] = [40, 200];
/** In the units of a model's `cost`: about a second. */
const WORK = 60_000_000;
const POINTS = 20;

/** The same rules on other dice, up to round `last`. The dice are the same for every game that is shown. */
export async function bandOf(spec: CheckedSpec, last: number): Promise<Band> {
  const work = modelFor(spec.game).cost(spec).turn * spec.players * last;
  const games = Math.max(FEWEST_GAMES, Math.min(MOST_GAMES, Math.floor(WORK / work)));
  // The Gini moves fastest at the start.
  const even = Array.from({ length: POINTS + 1 }, (_, step) => Math.round((step * last) / POINTS));
  const atRounds = distinct([...even, ...logSpacedRounds(last, POINTS)]);
  const { base, standIn } = withoutHumans(spec);
  const { seed: _, ...rules } = base;
  const { cells } = await sweep({ base: { ...rules, maxRounds: last }, seed: 'band', games, atRounds }, { threads: 1 });
  const points = (cells[0].atRounds ?? []).flatMap(({ round, carriedForward: { gini } }) =>
    gini.quantiles ? [{ round, low: gini.quantiles.p2_5, high: gini.quantiles.p97_5 }] : [],
  );
  return { games, standIn, points };
}
