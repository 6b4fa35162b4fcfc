import { oneOf } from '../../../input/validate.js';
import { ANSWERS, DEED_ACTIONS, type OfficialAction, type OfficialQuestion } from '../actions.js';
import { DEED_ON, deedOn, squaresIn } from '../pieces/deeds.js';
import { JAIL_FEE } from '../rules.js';
import type { Auction, OfficialState } from '../state.js';
import { WHY_NOT } from './estate.js';
import { type SeatName, whyNotOffer } from './trade.js';

/** Null if `action` may answer the open question, and otherwise the reason why not. */
export function whyIllegal(
  state: OfficialState,
  action: OfficialAction,
  nameOf: SeatName = (seat) => `seat ${seat}`,
): string | null {
  const types: readonly string[] = ANSWERS[state.question as OfficialQuestion];
  if (!types.includes(action.type)) return `its type must be ${oneOf(types)}`;
  const player = state.players[state.asked];
  const short = (price: number): string | null =>
    price > player.cash ? `${nameOf(player.seat)} has only $${player.cash}` : null;
  if ('square' in action) {
    const deed = DEED_ON[action.square];
    if (deed && state.owners[deed.square] === player.seat) return WHY_NOT[action.type](state, player, deed);
    return `${nameOf(player.seat)} does not own ${deed?.name ?? `square ${action.square}`}`;
  }
  if (action.type === 'offer') return whyNotOffer(state, action, nameOf);
  if (action.type === 'bid') return short(action.amount);
  if (action.type === 'buy') return short(deedOn(player.position).price);
  if (action.type === 'pay') return short(JAIL_FEE);
  if (action.type === 'use-card' && player.jailCards.length === 0) return `${nameOf(player.seat)} holds no jail card`;
  return null;
}

/** Every legal answer, but for the two kinds that have no end: offers are left out, and three bids stand for all. */
export function legalActions(state: OfficialState): OfficialAction[] {
  const { cash, deeds } = state.players[state.asked];
  const candidates = ANSWERS[state.question as OfficialQuestion].flatMap((type): OfficialAction[] => {
    if (type === 'offer') return [];
    if (type === 'bid') {
      const { price, mortgage } = deedOn((state.agenda[0] as Auction).square);
      return [...new Set([Math.min(price, cash), Math.min(mortgage, cash), 0])].map((amount) => ({ type, amount }));
    }
    const onDeed = DEED_ACTIONS.find((name) => name === type);
    return onDeed ? squaresIn(deeds).map((square) => ({ type: onDeed, square })) : [{ type } as OfficialAction];
  });
  return candidates.filter((action) => whyIllegal(state, action) === null);
}
