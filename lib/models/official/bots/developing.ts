import type { OfficialAction } from '../actions.js';
import { leastBuilt, liftCost, mostBuilt } from '../machine/estate.js';
import { type Deed, type Group, highestIn, lowestIn, RAILROADS, UTILITIES } from '../pieces/deeds.js';
import { MORTGAGES, total } from '../pieces/totals.js';
import { HOTEL, HOUSES_FOR_HOTEL } from '../rules.js';
import type { OfficialState, Player } from '../state.js';
import { BEST_TO_BUILD, GOOD_LEVEL } from './valuation.js';

// How `trader` builds, and where it finds the money.

/** With less in hand, a loose deed would soon be mortgaged again. */
const KEPT_AFTER_LIFTING = 200;

/** The next step: every group up to the good level, best first, then on to hotels, and then loose mortgages. */
export function develop(state: OfficialState, player: Player): OfficialAction | null {
  const mortgaged = player.deeds & state.mortgaged;
  if ((player.wholeGroups | mortgaged) === 0) return null;
  const group = groupToBuild(state, player);
  if (group === null) {
    if (mortgaged === 0) return null;
    const deed = highestIn(mortgaged);
    return player.cash - liftCost(deed) >= KEPT_AFTER_LIFTING ? { type: 'lift', square: deed.square } : null;
  }
  const pledged = mortgaged & group.set;
  const cost = pledged ? liftCost(lowestIn(pledged)) : group.houseCost;
  const least = leastBuilt(state, group);
  if (player.cash < cost) return least < GOOD_LEVEL ? mortgageToPay(state, player, cost) : null;
  if (pledged) return { type: 'lift', square: lowestIn(pledged).square };
  return { type: 'build', square: lastWith(state, group, least) };
}

/** Of the player's groups for which the bank has a piece, the best that is short of the good level, or else of hotels. */
export function groupToBuild(state: OfficialState, { wholeGroups }: Player): Group | null {
  let shortOfHotels: Group | null = null;
  for (let rest = wholeGroups, best = 0; rest !== 0; best++) {
    const group = BEST_TO_BUILD[best];
    if (!(rest & group.set)) continue;
    rest ^= group.set;
    const least = leastBuilt(state, group);
    if (least === HOTEL || (least < HOUSES_FOR_HOTEL ? state.houses : state.hotels) === 0) continue;
    if (least < GOOD_LEVEL) return group;
    shortOfHotels ??= group;
  }
  return shortOfHotels;
}

/** The dearest street of the group with that many buildings. */
function lastWith(state: OfficialState, { deeds }: Group, buildings: number): number {
  let place = deeds.length - 1;
  while (state.buildings[deeds[place].square] !== buildings) place--;
  return deeds[place].square;
}

/** The next mortgage outside the player's whole groups, if such mortgages can make up `price`. */
export function mortgageToPay(state: OfficialState, player: Player, price: number): OfficialAction | null {
  const loose = player.deeds & ~player.wholeGroups & ~state.mortgaged;
  return player.cash + total(MORTGAGES, loose) >= price ? mortgageLooseDeed(state, player) : null;
}

/** A street before a utility, and that before a railroad, which earns the most for its mortgage. */
function mortgageLooseDeed(state: OfficialState, { deeds, wholeGroups }: Player): OfficialAction | null {
  const free = deeds & ~wholeGroups & ~state.mortgaged;
  const first = free & ~RAILROADS & ~UTILITIES || free & UTILITIES || free;
  return first ? { type: 'mortgage', square: lowestIn(first).square } : null;
}

/** Loose deeds go first, then bare groups, then buildings above the good level, and last those that earn least. */
export function raiseMoney(state: OfficialState, player: Player): OfficialAction {
  const loose = mortgageLooseDeed(state, player);
  if (loose) return loose;
  let toSell: Group | undefined;
  let isAboveGood = false;
  for (let worst = BEST_TO_BUILD.length - 1; worst >= 0; worst--) {
    const group = BEST_TO_BUILD[worst];
    const free = player.wholeGroups & group.set & ~state.mortgaged;
    if (free === 0) continue;
    const most = mostBuilt(state, group);
    if (most === 0) return { type: 'mortgage', square: lowestIn(free).square };
    if (toSell && (isAboveGood || most <= GOOD_LEVEL)) continue;
    toSell = group;
    isAboveGood = most > GOOD_LEVEL;
  }
  const most = mostBuilt(state, toSell as Group);
  const cheapest = (toSell as Group).deeds.find(({ square }) => state.buildings[square] === most) as Deed;
  return { type: 'sell', square: cheapest.square };
}
