import { money } from '../../../input/text.js';
import { oneOf } from '../../../input/validate.js';
import { ANSWERS, isDeedAction, type OfficialAction, type OfficialQuestion } from '../actions.js';
import { DEED_ON, deedOn, deedsIn } from '../pieces/deeds.js';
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
    price > player.cash ? `${nameOf(player.seat)} has only ${money(player.cash)}` : null;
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
  const player = state.players[state.asked];
  const actions: OfficialAction[] = [];
  for (const type of ANSWERS[state.question as OfficialQuestion]) {
    if (isDeedAction(type)) {
      for (const deed of deedsIn(player.deeds)) {
        if (WHY_NOT[type](state, player, deed) === null) actions.push({ type, square: deed.square });
      }
    } else if (type === 'bid') {
      const { price, mortgage } = deedOn((state.agenda[0] as Auction).square);
      for (const amount of new Set([Math.min(price, player.cash), Math.min(mortgage, player.cash), 0]))
        actions.push({ type, amount });
    } else if (type !== 'offer' && whyIllegal(state, { type }) === null) actions.push({ type });
  }
  return actions;
}
