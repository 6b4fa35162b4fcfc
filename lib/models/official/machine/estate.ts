import type { DeedAction } from '../actions.js';
import type { Log } from '../events.js';
import type { Deed, DeedSet, Group } from '../pieces/deeds.js';
import { COUNTS, INTEREST, MORTGAGES, total } from '../pieces/totals.js';
import { HOTEL, HOUSES_FOR_HOTEL } from '../rules.js';
import { costOfBuildings, type OfficialState, type Player } from '../state.js';

/** What the owner of `deed` charges after a throw of `sum`. */
export function rentOn(state: OfficialState, deed: Deed, sum: number): number {
  const owner = state.players[state.owners[deed.square]];
  if (state.mortgaged & deed.bit || (owner.inJail && !state.rules.rentInJail)) return 0;
  const rent = deed.rents[total(COUNTS, owner.deeds & deed.group.set) + state.buildings[deed.square]];
  return rent + rent * (sum - 1) * deed.perPip;
}

export function liftCost({ mortgage, interest }: Deed): number {
  return mortgage + interest;
}

/** What it costs to receive these deeds, for the mortgaged among them. */
export function interestOn(state: OfficialState, deeds: DeedSet): number {
  return total(INTEREST, deeds & state.mortgaged);
}

export function mostBuilt({ buildings }: OfficialState, { deeds }: Group): number {
  let most = 0;
  for (let i = 0; i < deeds.length; i++) most = Math.max(most, buildings[deeds[i].square]);
  return most;
}

export function leastBuilt({ buildings }: OfficialState, { deeds }: Group): number {
  let least = HOTEL;
  for (let i = 0; i < deeds.length; i++) least = Math.min(least, buildings[deeds[i].square]);
  return least;
}

/** Whether the player has any mortgage to lift, or whole group to build on. */
export function mayImprove({ mortgaged }: OfficialState, { deeds, wholeGroups }: Player): boolean {
  return ((deeds & mortgaged) | wholeGroups) !== 0;
}

// Each of these is null if the owner of `deed` may do it, and is otherwise the reason why not.

export function whyNotBuild(state: OfficialState, owner: Player, { square, bit, group }: Deed): string | null {
  const buildings = state.buildings[square];
  if (buildings === HOTEL) return 'it has a hotel already';
  if (!(owner.wholeGroups & bit)) return 'building needs a whole colour group';
  if (state.mortgaged & group.set) return 'its group has a mortgage';
  if (buildings < HOUSES_FOR_HOTEL && state.houses === 0) return 'the bank has no house left';
  if (buildings === HOUSES_FOR_HOTEL && state.hotels === 0) return 'the bank has no hotel left';
  if (buildings > leastBuilt(state, group)) return 'building must go evenly';
  return owner.cash < group.houseCost ? 'there is not enough cash' : null;
}

export function whyNotSell(state: OfficialState, _: Player, { square, group }: Deed): string | null {
  if (state.buildings[square] === 0) return 'it has no buildings';
  return state.buildings[square] < mostBuilt(state, group) ? 'selling must go evenly' : null;
}

export function whyNotMortgage(state: OfficialState, _: Player, { bit, group }: Deed): string | null {
  if (state.mortgaged & bit) return 'it is mortgaged already';
  return mostBuilt(state, group) > 0 ? 'its group has buildings' : null;
}

function whyNotLift(state: OfficialState, owner: Player, deed: Deed): string | null {
  if (!(state.mortgaged & deed.bit)) return 'it is not mortgaged';
  return owner.cash < liftCost(deed) ? 'there is not enough cash' : null;
}

export const WHY_NOT = { build: whyNotBuild, sell: whyNotSell, mortgage: whyNotMortgage, lift: whyNotLift };

/** Builds, sells, mortgages or lifts. It must be legal. */
export function changeDeed(state: OfficialState, owner: Player, type: DeedAction, deed: Deed, log: Log): void {
  const { square, group } = deed;
  const buildings = state.buildings[square];
  if (type === 'sell') {
    if (buildings < HOTEL || state.houses >= HOUSES_FOR_HOTEL) sellDownTo(state, owner, deed, buildings - 1, log);
    else for (const street of group.deeds) sellDownTo(state, owner, street, 0, log);
    return;
  }
  if (type === 'build') setBuildings(state, square, buildings + 1);
  else state.mortgaged ^= deed.bit;
  const amount = type === 'build' ? group.houseCost : type === 'lift' ? liftCost(deed) : deed.mortgage;
  owner.cash += type === 'mortgage' ? amount : -amount;
  log?.push({ round: state.round, seat: owner.seat, type, square, amount, buildings: state.buildings[square] });
}

export function sellDownTo(state: OfficialState, owner: Player, deed: Deed, buildings: number, log: Log): void {
  const { square, group } = deed;
  const amount = (state.buildings[square] - buildings) * (group.houseCost >> 1);
  if (amount === 0) return;
  setBuildings(state, square, buildings);
  owner.cash += amount;
  log?.push({ round: state.round, seat: owner.seat, type: 'sell', square, amount, buildings });
}

/** Swaps what stands on a square with the bank's supply. */
export function setBuildings(state: OfficialState, square: number, buildings: number): void {
  const before = state.buildings[square];
  state.houses += (before % HOTEL) - (buildings % HOTEL);
  state.hotels += Number(before === HOTEL) - Number(buildings === HOTEL);
  state.buildings[square] = buildings;
}

/** The cash that a player would have after selling every building and mortgaging every deed. */
export function raisableBy(state: OfficialState, { cash, deeds, wholeGroups }: Player): number {
  return cash + total(MORTGAGES, deeds & ~state.mortgaged) + (costOfBuildings(state, wholeGroups) >> 1);
}
