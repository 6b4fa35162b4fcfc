import type { OfficialAction } from '../actions.js';
import { leastBuilt, liftCost, mostBuilt, whyNotBuild, whyNotSell } from '../machine/estate.js';
import { type Deed, deedOn, deedsIn, highestIn, lowestIn } from '../pieces/deeds.js';
import { HOTEL, HOUSES_FOR_HOTEL, JAIL_FEE } from '../rules.js';
import type { Auction, OfficialState, Player } from '../state.js';
import { acceptsOffer, offerToMake } from './bargaining.js';
import { GOOD_LEVEL, OUTLOOKS, P, worthOf } from './valuation.js';

const DONE: OfficialAction = { type: 'done' };

/** Values a deed by the rent that it should earn. It bids, trades for whole groups, and mortgages to build. */
export function trader(state: OfficialState): OfficialAction {
  const player = state.players[state.asked];
  switch (state.question) {
    case 'manage':
      return develop(state, player) ?? offerToMake(state, player) ?? DONE;
    case 'buy':
      return considerBuying(state, player, deedOn(player.position));
    case 'bid':
      return { type: 'bid', amount: bidFor(state, player, deedOn((state.agenda[0] as Auction).square)) };
    case 'offer':
      return { type: acceptsOffer(state) ? 'accept' : 'refuse' };
    case 'jail':
      return leaveJail(state, player);
    default:
      return raiseMoney(state, player);
  }
}

function considerBuying(state: OfficialState, player: Player, deed: Deed): OfficialAction {
  const { price } = deed;
  // If nobody else has the price, an auction is cheaper.
  let richest = 0;
  for (const other of state.players) if (other !== player) richest = Math.max(richest, other.cash);
  if (P.cheap && state.rules.auctions && richest < price - 1 && bidFor(state, player, deed) > richest)
    return { type: 'decline' };
  if (player.cash >= price) return { type: 'buy' };
  if (
    P.mortBuy &&
    player.cash + pledgeable(state, player) >= price &&
    (P.mortBuy > 1 || valueTo(state, player, deed) > P.mortBuy * 1.5 * price)
  )
    return mortgageOne(state, player) as OfficialAction;
  return { type: 'decline' };
}

/** What the deed adds to the player's holdings, or takes from the rival who would gain most by it. */
function valueTo(state: OfficialState, player: Player, deed: Deed): number {
  let own = 0;
  let rival = 0;
  for (const { seat, deeds, cash } of state.players) {
    if (seat !== player.seat && !(deeds & deed.group.set)) continue;
    const gain = worthOf(state, deeds | deed.bit, cash - deed.price) + deed.price - worthOf(state, deeds, cash);
    if (seat === player.seat) own = gain;
    else rival = Math.max(rival, gain * P.block);
  }
  return Math.max(own, rival);
}

function bidFor(state: OfficialState, player: Player, deed: Deed): number {
  return Math.max(0, Math.min(player.cash, Math.floor(valueTo(state, player, deed) * (P.shade ?? 1))));
}

/** Early on there are deeds to buy. Later the jail is the one square without rent. */
function leaveJail(state: OfficialState, player: Player): OfficialAction {
  const hides = worstRent(state, player) > P.jailUnsold * 25 && (state.rules.rentInJail || player.wholeGroups === 0);
  if (hides) return { type: 'roll' };
  return { type: player.jailCards.length > 0 ? 'use-card' : player.cash >= JAIL_FEE ? 'pay' : 'roll' };
}

/** The highest rent on another player's buildings. */
function worstRent(state: OfficialState, player: Player): number {
  let worst = 0;
  for (const other of state.players) {
    if (other === player) continue;
    for (let rest = other.wholeGroups; rest !== 0; rest &= rest - 1) {
      const { rents, square } = lowestIn(rest);
      worst = Math.max(worst, rents[state.buildings[square]]);
    }
  }
  return worst;
}

function develop(state: OfficialState, player: Player): OfficialAction | null {
  const mortgaged = player.deeds & state.mortgaged;
  if ((player.wholeGroups | mortgaged) === 0) return null;
  const spare = player.cash - P.floor;
  for (const level of [GOOD_LEVEL, HOTEL]) {
    for (const { group } of OUTLOOKS) {
      if (!(player.wholeGroups & group.set)) continue;
      const least = leastBuilt(state, group);
      if (least >= level || (least < HOUSES_FOR_HOTEL ? state.houses : state.hotels) === 0) continue;
      const pledged = mortgaged & group.set;
      const cost = pledged ? liftCost(lowestIn(pledged)) : group.houseCost;
      const credit = pledgeable(state, player);
      if (spare + credit < cost) return null;
      if (spare + credit - cost < P.danger * worstRent(state, player)) return null;
      if (spare < cost) {
        if (level > (P.mortLevel ?? 3)) return null;
        return mortgageOne(state, player);
      }
      if (pledged) return { type: 'lift', square: lowestIn(pledged).square };
      return {
        type: 'build',
        square: (group.deeds.findLast((deed) => !whyNotBuild(state, player, deed)) as Deed).square,
      };
    }
  }
  if (mortgaged === 0) return null;
  const deed = highestIn(mortgaged);
  const safe = player.cash - liftCost(deed) >= P.liftReserve + P.danger * worstRent(state, player);
  return safe ? { type: 'lift', square: deed.square } : null;
}

/** What mortgages would raise, outside the player's whole groups. */
function pledgeable(state: OfficialState, { deeds, wholeGroups }: Player): number {
  let sum = 0;
  for (let rest = deeds & ~wholeGroups & ~state.mortgaged; rest !== 0; rest &= rest - 1) sum += lowestIn(rest).mortgage;
  return sum;
}

/** A lone street or utility before a railroad, which earns the most for its mortgage. */
function mortgageOne(state: OfficialState, { deeds, wholeGroups }: Player): OfficialAction | null {
  const free = deedsIn(deeds & ~wholeGroups & ~state.mortgaged);
  const deed = free.find(({ kind }) => kind === 'street') ?? free.find(({ kind }) => kind === 'utility') ?? free[0];
  return deed ? { type: 'mortgage', square: deed.square } : null;
}

/** Loose deeds go first, then bare groups, and last the buildings that earn least. */
function raiseMoney(state: OfficialState, player: Player): OfficialAction {
  const loose = mortgageOne(state, player);
  if (loose) return loose;
  const bare = deedsIn(player.wholeGroups & ~state.mortgaged).find(({ group }) => mostBuilt(state, group) === 0);
  if (bare) return { type: 'mortgage', square: bare.square };
  const built = OUTLOOKS.filter(({ group }) => player.wholeGroups & group.set && mostBuilt(state, group) > 0);
  const { group } =
    built.findLast((outlook) => mostBuilt(state, outlook.group) > GOOD_LEVEL) ?? built[built.length - 1];
  return { type: 'sell', square: group.deeds.filter((deed) => !whyNotSell(state, player, deed))[0].square };
}
