import { LAST_PLAYER, ROUND_LIMIT } from '../endings.js';
import type { Model } from '../model.js';
import { bySeat } from '../options.js';
import type { OfficialBotName } from './bots/bots.js';
import type { OfficialEvent } from './events.js';
import { type OfficialExtras, officialMatch, officialSimulation } from './match.js';
import type { OfficialPending } from './pending.js';
import { OFFICIAL_SQUARES } from './pieces/squares.js';
import { checkSpec } from './spec/check.js';
import { described } from './spec/described.js';
import { houseRulesOf, OFFICIAL_OPTIONS } from './spec/options.js';
import type { OfficialInput, OfficialSpec } from './spec/spec.js';
import { actionText, questionText } from './words.js';

export interface OfficialTypes {
  spec: OfficialSpec;
  input: OfficialInput;
  event: OfficialEvent;
  pending: OfficialPending;
  extras: OfficialExtras;
}

/** A turn of each bot, in turns of the ring. Any other seat has its answers checked, and costs as much as the dearest. */
const TURN_COSTS: Record<OfficialBotName, number> = { eager: 13, patient: 13, trader: 60, random: 1500 };

export const official: Model<OfficialTypes> = {
  name: 'official',
  about: 'Real Monopoly, with cards, auctions, houses, mortgages and trades. It goes on until one player is left.',
  options: OFFICIAL_OPTIONS,
  endings: {
    ...LAST_PLAYER,
    'everyone-doubled': {
      label: 'Everyone doubled',
      share: 'Games in which everyone doubles their stake',
      outcome: 'won by everyone in round',
      meaning: 'nobody is bankrupt, and each has at least twice their opening wealth',
      look: 2,
    },
    ...ROUND_LIMIT,
  },
  bots: {
    trader:
      'Values each deed by the rent that it should earn. It bids, trades for whole groups and mortgages to build.',
    eager: 'Buys, bids and builds with all but $50, and never trades.',
    patient: 'Keeps enough for the highest rent on the board, and never bids or trades.',
    random: 'Picks any legal action at random.',
  } satisfies Record<OfficialBotName, string>,
  asking: { question: questionText, choice: actionText },
  described,
  squares: OFFICIAL_SQUARES,
  holdings: 'Deeds',
  assets: 'Deeds and buildings',
  describe: (rules) => (houseRulesOf(rules).length > 0 ? 'by house rules' : 'by the official rules'),
  check: checkSpec,
  cost: ({ strategies, players }) => ({
    turn: Math.max(
      ...bySeat(strategies, players).map((seat) => TURN_COSTS[seat as OfficialBotName] ?? TURN_COSTS.random),
    ),
    start: 100,
  }),
  match: officialMatch,
  simulation: officialSimulation,
};
