import type { OfficialAction } from '../actions.js';
import { liftCost, mayImprove, rentOn, whyNotBuild, whyNotMortgage, whyNotSell } from '../machine/estate.js';
import { DEEDS, deedOn, deedsIn, highestIn, lowestIn } from '../pieces/deeds.js';
import { HOTEL, JAIL_FEE, MEAN_THROW } from '../rules.js';
import { type Auction, BANK, type OfficialState, type Player } from '../state.js';

// Two bots that never trade, and spend whatever they have above a reserve.

const EAGER_RESERVE = 50;
const LEAST_PATIENT_RESERVE = 200;
export const DONE: OfficialAction = { type: 'done' };

/** The cautious player of Friedman and others' study of games that never end. */
export function patient(state: OfficialState): OfficialAction {
  const player = state.players[state.asked];
  if (state.question === 'manage' && !mayImprove(state, player)) return DONE;
  if (state.question === 'jail') return { type: 'roll' };
  if (state.question === 'bid') return { type: 'bid', amount: 0 };
  return spend(state, player, player.cash - Math.max(LEAST_PATIENT_RESERVE, highestRent(state, player)));
}

export function eager(state: OfficialState): OfficialAction {
  const player = state.players[state.asked];
  if (state.question === 'manage' && !mayImprove(state, player)) return DONE;
  const spare = player.cash - EAGER_RESERVE;
  if (state.question === 'jail') return quickestRelease(player);
  if (state.question === 'bid') {
    const { price } = deedOn((state.agenda[0] as Auction).square);
    return { type: 'bid', amount: Math.max(0, Math.min(price, spare)) };
  }
  return spend(state, player, spare);
}

export function quickestRelease({ jailCards, cash }: Player): OfficialAction {
  return { type: jailCards.length > 0 ? 'use-card' : cash >= JAIL_FEE ? 'pay' : 'roll' };
}

function spend(state: OfficialState, player: Player, spare: number): OfficialAction {
  if (state.question === 'manage') return improve(state, player, spare);
  if (state.question === 'buy') return { type: deedOn(player.position).price <= spare ? 'buy' : 'decline' };
  return state.question === 'debt' ? raise(state, player) : { type: 'refuse' };
}

function improve(state: OfficialState, player: Player, spare: number): OfficialAction {
  for (let rest = player.deeds & state.mortgaged; rest !== 0; rest &= rest - 1) {
    const deed = lowestIn(rest);
    if (liftCost(deed) <= spare) return { type: 'lift', square: deed.square };
  }
  for (let rest = player.wholeGroups; rest !== 0; ) {
    const deed = highestIn(rest);
    rest ^= deed.bit;
    if (state.buildings[deed.square] === HOTEL || deed.group.houseCost > spare) continue;
    if (!whyNotBuild(state, player, deed)) return { type: 'build', square: deed.square };
  }
  return DONE;
}

function raise(state: OfficialState, player: Player): OfficialAction {
  const deeds = deedsIn(player.deeds);
  const pledge = deeds.find((deed) => !whyNotMortgage(state, player, deed));
  if (pledge) return { type: 'mortgage', square: pledge.square };
  return { type: 'sell', square: deeds.filter((deed) => !whyNotSell(state, player, deed))[0].square };
}

/** The most that the player would owe on any square now. */
function highestRent(state: OfficialState, { seat }: Player): number {
  let highest = 0;
  for (const deed of DEEDS) {
    const owner = state.owners[deed.square];
    if (owner !== BANK && owner !== seat) highest = Math.max(highest, rentOn(state, deed, MEAN_THROW));
  }
  return highest;
}
