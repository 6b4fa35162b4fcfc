import type { Goods, Offer, OfficialAction } from '../actions.js';
import { interestOn } from '../machine/estate.js';
import { offersLeft } from '../machine/trade.js';
import { COLOUR_GROUPS, countOf, type DeedSet, setOf, squaresIn } from '../pieces/deeds.js';
import type { OfficialState, Player } from '../state.js';
import { P, worthAfter, worthOf } from './valuation.js';

/** It turns to each other seat once in this many rounds, and leaves one that has refused alone for longer. */
const ROUNDS_BETWEEN_TALKS = 4;
const ROUNDS_AFTER_REFUSAL = 12;
const CASH_STEP = 10;
const JAIL_CARD_WORTH = 40;

/** A deal must pay, and must not leave the other side much further ahead. Between the last two, nearly even. */
function suits({ activePlayers }: OfficialState, gain: number, theirGain: number): boolean {
  return gain > 0 && gain >= theirGain * (activePlayers === 2 ? 0.9 : P.fair);
}

export function acceptsOffer(state: OfficialState): boolean {
  const { to, give, take } = state.offer as Offer;
  const gainOf = (seat: number, gives: Goods, gets: Goods): number => {
    const { deeds, cash } = state.players[seat];
    const cards = (gets.jailCards?.length ?? 0) - (gives.jailCards?.length ?? 0);
    const after = worthAfter(
      state,
      seat,
      setOf(gives.deeds ?? []),
      setOf(gets.deeds ?? []),
      (gets.cash ?? 0) - (gives.cash ?? 0),
    );
    return after - worthOf(state, deeds, cash) + cards * JAIL_CARD_WORTH;
  };
  return suits(state, gainOf(to, take, give), gainOf(state.seat, give, take));
}

/** An offer that gathers a colour group, if one suits both sides. */
export function offerToMake(state: OfficialState, player: Player): OfficialAction | null {
  if (offersLeft(state) === 0) return null;
  for (const partner of state.players) {
    if ((state.round + partner.seat + player.seat) % ROUNDS_BETWEEN_TALKS !== 0 || partner === player) continue;
    const refused = player.refusedIn[partner.seat];
    if (refused > 0 && state.round < refused + ROUNDS_AFTER_REFUSAL) continue;
    const offer = bestOfferTo(state, player, partner);
    if (offer) return offer;
  }
  return null;
}

/** Asks for the partner's part of a shared group, for cash or for the player's part of another. */
function bestOfferTo(state: OfficialState, player: Player, partner: Player): OfficialAction | null {
  let sold = 0;
  for (const { deeds } of state.players) sold |= deeds;
  const shared = COLOUR_GROUPS.filter(({ set }) => player.deeds & set && partner.deeds & set && (sold & set) === set);
  if (shared.length === 0) return null;
  const before = worthOf(state, player.deeds, player.cash);
  const theirsBefore = worthOf(state, partner.deeds, partner.cash);
  let best = null;
  let most = P.minGain;
  for (const wanted of shared) {
    for (const offered of shared) {
      const take = partner.deeds & wanted.set;
      const give = offered === wanted ? 0 : player.deeds & offered.set;
      if (give === 0 && countOf(take) > countOf(player.deeds & wanted.set)) continue;
      const gain = (cash: number): number => worthAfter(state, player.seat, give, take, -cash) - before;
      const theirGain = (cash: number): number => worthAfter(state, partner.seat, take, give, cash) - theirsBefore;
      if (gain(0) + theirGain(0) <= most) continue;
      const cash = evenPayment(state, player, partner, give, take, (paid) => gain(paid) - theirGain(paid));
      if (cash === null) continue;
      const [mine, theirs] = [gain(cash), theirGain(cash)];
      if (mine <= most || !suits(state, mine, theirs) || !suits(state, theirs, mine)) continue;
      most = mine;
      best = { give, take, cash };
    }
  }
  if (best === null) return null;
  return {
    type: 'offer',
    to: partner.seat,
    give: { deeds: squaresIn(best.give), cash: Math.max(0, best.cash) },
    take: { deeds: squaresIn(best.take), cash: Math.max(0, -best.cash) },
  };
}

/** The payment, of those that both can afford, after which the player's `lead` over the partner is nearest to none. */
function evenPayment(
  state: OfficialState,
  player: Player,
  partner: Player,
  give: DeedSet,
  take: DeedSet,
  lead: (cash: number) => number,
): number | null {
  let low = Math.ceil((interestOn(state, give) - partner.cash) / CASH_STEP);
  let high = Math.floor((player.cash - interestOn(state, take)) / CASH_STEP);
  if (low > high) return null;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (lead(middle * CASH_STEP) > 0) low = middle + 1;
    else high = middle;
  }
  return low * CASH_STEP;
}
