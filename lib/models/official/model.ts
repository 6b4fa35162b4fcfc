import { choiceModel } from '../choices/model.js';
import { LAST_PLAYER, ROUND_LIMIT } from '../endings.js';
import { bySeat, houseRulesOf } from '../options.js';
import type { OfficialAction } from './actions.js';
import { OFFICIAL_BOTS, type OfficialBotName, STAND_INS } from './bots/bots.js';
import type { OfficialEvent } from './events.js';
import { whyIllegal } from './machine/legal.js';
import { act, advance } from './machine/machine.js';
import { openingState } from './machine/opening.js';
import { extrasOf, type OfficialExtras, playerResult, winnersOf } from './outcome.js';
import { type OfficialPending, pendingOf, viewOf } from './pending.js';
import { OFFICIAL_SQUARES } from './pieces/squares.js';
import { Throws } from './pieces/throws.js';
import { standingOf } from './position.js';
import { MOST_SEATS } from './rules.js';
import { checkSpec } from './spec/check.js';
import { described } from './spec/described.js';
import { OFFICIAL_OPTIONS } from './spec/options.js';
import { ACTION, AN_ACTION } from './spec/shapes.js';
import type { OfficialInput, OfficialSpec } from './spec/spec.js';
import { type OfficialState, wealthOf } from './state.js';
import { WORDS } from './words.js';

export interface OfficialTypes {
  spec: OfficialSpec;
  input: OfficialInput;
  event: OfficialEvent;
  pending: OfficialPending;
  extras: OfficialExtras;
  state: OfficialState;
  answer: OfficialAction;
}

export const official = choiceModel<OfficialTypes>({
  name: 'official',
  about: 'Real Monopoly, with cards, auctions, houses, mortgages and trades. It goes on until one player is left.',
  mostSeats: MOST_SEATS,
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
  bots: OFFICIAL_BOTS,
  standIns: STAND_INS,
  startCost: 100,
  answers: { schema: ACTION, one: `an action (${AN_ACTION})`, many: `actions, each ${AN_ACTION}` },
  words: WORDS,
  described,
  squares: OFFICIAL_SQUARES,
  holdings: 'Deeds',
  assets: 'Deeds and buildings',
  describe: (rules) => (houseRulesOf(OFFICIAL_OPTIONS, rules).length > 0 ? 'by house rules' : 'by the official rules'),
  check: checkSpec,

  open(rules, luck) {
    const state = openingState(rules, new Throws(luck, rules.players, rules.rolls ?? []));
    bySeat(rules.strategies, rules.players).forEach((name, seat) => {
      if (OFFICIAL_BOTS[name as OfficialBotName]?.onlyImproves) state.onlyImprove |= 1 << seat;
    });
    return state;
  },
  advance,
  asked: (state) => (state.question === null ? null : state.asked),
  pending: pendingOf,
  act,
  whyIllegal,
  view: viewOf,

  wealth(state, bySeat) {
    for (const player of state.players) bySeat[player.seat] = wealthOf(state, player);
  },
  winners: winnersOf,
  isOut: ({ players }, seat) => !players[seat].active,
  player: playerResult,
  extras: extrasOf,
  standing: standingOf,
});
