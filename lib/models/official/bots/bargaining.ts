import { type Goods, netCash, type Offer } from '../actions.js';
import { interestOn } from '../machine/estate.js';
import { setOf } from '../pieces/deeds.js';
import type { OfficialState, Player } from '../state.js';
import { appraise, worthWith } from './valuation.js';

const JAIL_CARD_WORTH = 40;

/** A deal must pay, and must not leave the other side much further ahead. Between the last two, nearly even. */
export function suits({ activePlayers }: OfficialState, gain: number, theirGain: number): boolean {
  return gain > 0 && gain >= theirGain * (activePlayers === 2 ? 0.9 : 0.6);
}

export function acceptsOffer(state: OfficialState): boolean {
  const { to, give, take } = state.offer as Offer;
  return suits(
    state,
    gainOf(state, state.players[to], take, give),
    gainOf(state, state.players[state.seat], give, take),
  );
}

/**
 * The offer with the least more cash that `trader` would accept, which may be more than its maker has. Cash that the
 * maker asked for goes first. Each dollar only helps, so halving finds it.
 */
export function leastAcceptable(state: OfficialState, offer: Offer): Offer {
  const { to, give, take } = offer;
  const withMore = (more: number): Offer => {
    const net = netCash(offer) + more;
    return { to, give: { ...give, cash: Math.max(net, 0) }, take: { ...take, cash: Math.max(-net, 0) } };
  };
  const isEnough = (more: number): boolean => acceptsOffer({ ...state, offer: withMore(more) });
  let tooLittle = -1;
  let enough = 1;
  while (!isEnough(enough)) enough *= 2;
  while (enough - tooLittle > 1) {
    const middle = Math.floor((tooLittle + enough) / 2);
    if (isEnough(middle)) enough = middle;
    else tooLittle = middle;
  }
  return withMore(enough);
}

function gainOf(state: OfficialState, { deeds, cash }: Player, gives: Goods, gets: Goods): number {
  const received = setOf(gets.deeds ?? []);
  const deedsAfter = (deeds & ~setOf(gives.deeds ?? [])) | received;
  const cashAfter = cash + (gets.cash ?? 0) - (gives.cash ?? 0) - interestOn(state, received);
  const cards = (gets.jailCards?.length ?? 0) - (gives.jailCards?.length ?? 0);
  const after = worthWith(state, appraise(state, deedsAfter), cashAfter) + cards * JAIL_CARD_WORTH;
  return after - worthWith(state, appraise(state, deeds), cash);
}
