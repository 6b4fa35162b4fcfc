import type { Sfc32 } from '../../../dice/sfc32.js';
import type { Goods, OfficialAction } from '../actions.js';
import { legalActions, whyIllegal } from '../machine/legal.js';
import { deedOn, squaresIn } from '../pieces/deeds.js';
import { type Auction, activeFrom, type OfficialState, type Player } from '../state.js';

const MOST_CASH_IN_A_TRADE = 200;

/** Picks a type of action among the legal ones, each as likely, and then one action of that type. */
export function random(state: OfficialState, startChance: () => Sfc32): OfficialAction {
  const chance = startChance();
  const pick = <T>(list: readonly T[]): T => list[chance.below(list.length)];
  const player = state.players[state.asked];
  if (state.question === 'bid') {
    const { price } = deedOn((state.agenda[0] as Auction).square);
    return { type: 'bid', amount: chance.below(Math.min(player.cash, 2 * price) + 1) };
  }
  const actions = legalActions(state);
  if (state.question === 'manage') {
    const partner = pick(activeFrom(state, player.seat).slice(1));
    const offer = {
      type: 'offer',
      to: partner.seat,
      give: someOf(player, chance),
      take: someOf(partner, chance),
    } as const;
    if (whyIllegal(state, offer) === null) actions.push(offer);
  }
  const type = pick([...new Set(actions.map((action) => action.type))]);
  return pick(actions.filter((action) => action.type === type));
}

/** At most one deed, perhaps a card, and a little cash. */
function someOf({ deeds, jailCards, cash }: Player, chance: Sfc32): Goods {
  const squares = squaresIn(deeds);
  const place = chance.below(squares.length + 1);
  return {
    deeds: squares.slice(place, place + 1),
    jailCards: jailCards.filter(() => chance.below(2) === 0),
    cash: chance.below(Math.min(cash, MOST_CASH_IN_A_TRADE) + 1),
  };
}
