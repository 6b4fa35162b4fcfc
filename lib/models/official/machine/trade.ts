import { money } from '../../../input/text.js';
import type { Goods, Offer } from '../actions.js';
import type { Log } from '../events.js';
import { DEED_ON, deedOn, setOf } from '../pieces/deeds.js';
import { OFFERS_A_TURN } from '../rules.js';
import { BANK, type OfficialState, type Player, transfer } from '../state.js';
import { charge } from './debts.js';
import { interestOn, mostBuilt } from './estate.js';

/** How a reason names a seat. */
export type SeatName = (seat: number) => string;

export function offersLeft({ rules, offers }: OfficialState): number {
  return rules.trading ? OFFERS_A_TURN - offers : 0;
}

/** Null if the seat whose turn it is may make this offer, and otherwise the reason why not. */
export function whyNotOffer(state: OfficialState, { to, give, take }: Offer, nameOf: SeatName): string | null {
  if (!state.rules.trading) return 'this game has no trading';
  if (offersLeft(state) === 0) return `a turn has at most ${OFFERS_A_TURN} offers`;
  if (to === state.seat || !state.players[to]?.active) return 'an offer goes to another player who is still in';
  if (isNothing(give) && isNothing(take)) return 'nothing would change hands';
  return (
    whyNotExchange(state, state.players[state.seat], give, take, nameOf(state.seat)) ??
    whyNotExchange(state, state.players[to], take, give, nameOf(to))
  );
}

function isNothing({ deeds, jailCards, cash }: Goods): boolean {
  return !deeds?.length && !jailCards?.length && !cash;
}

function whyNotExchange(state: OfficialState, player: Player, gives: Goods, gets: Goods, name: string): string | null {
  const { deeds = [], jailCards = [], cash = 0 } = gives;
  if (new Set(deeds).size < deeds.length || new Set(jailCards).size < jailCards.length)
    return 'it lists something twice';
  for (const square of deeds) {
    const deed = DEED_ON[square];
    if (!deed || state.owners[square] !== player.seat)
      return `${name} does not own ${deed?.name ?? `square ${square}`}`;
    if (mostBuilt(state, deed.group) > 0) return `the group of ${deed.name} has buildings`;
  }
  if (jailCards.some((deck) => !player.jailCards.includes(deck))) return `${name} does not hold that jail card`;
  if (cash > player.cash) return `${name} has only ${money(player.cash)}`;
  const interest = interestOn(state, setOf(gets.deeds?.filter((square) => DEED_ON[square]) ?? []));
  return player.cash - cash + (gets.cash ?? 0) < interest
    ? `${name} could not pay ${money(interest)} of interest`
    : null;
}

export function answerOffer(state: OfficialState, accepted: boolean, log: Log): void {
  const { to, give, take } = state.offer as Offer;
  const maker = state.players[state.seat];
  const taker = state.players[to];
  state.offer = null;
  log?.push({ round: state.round, seat: state.seat, type: accepted ? 'trade' : 'refusal', to, give, take });
  if (!accepted) {
    maker.refusedIn[to] = state.round;
    return;
  }
  handOver(state, maker, taker, give);
  handOver(state, taker, maker, take);
  charge(state, maker, BANK, interestOn(state, setOf(take.deeds ?? [])), 'interest', log);
  charge(state, taker, BANK, interestOn(state, setOf(give.deeds ?? [])), 'interest', log);
}

function handOver(state: OfficialState, from: Player, to: Player, { deeds = [], jailCards, cash = 0 }: Goods): void {
  from.cash -= cash;
  to.cash += cash;
  for (const square of deeds) transfer(state, deedOn(square), to.seat);
  if (!jailCards) return;
  from.jailCards = from.jailCards.filter((deck) => !jailCards.includes(deck));
  to.jailCards = [...to.jailCards, ...jailCards].sort();
}
