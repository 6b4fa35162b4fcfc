import type { OfficialAction } from '../actions.js';
import { type Deed, deedOn, lowestIn } from '../pieces/deeds.js';
import type { Auction, OfficialState, Player } from '../state.js';
import { acceptsOffer } from './bargaining.js';
import { develop, mortgageToPay, raiseMoney } from './developing.js';
import { offerToMake } from './proposing.js';
import { DONE, quickestRelease } from './savers.js';
import { appraise, worthWith } from './valuation.js';

const RENT_TO_HIDE_FROM = 100;

/** Values a deed by the rent that it should earn. It bids, trades for whole groups, and mortgages to build. */
export function trader(state: OfficialState): OfficialAction {
  const player = state.players[state.asked];
  switch (state.question) {
    case 'manage':
      return develop(state, player) ?? offerToMake(state, player) ?? DONE;
    case 'buy':
      return buyIfPossible(state, player, deedOn(player.position));
    case 'bid':
      return { type: 'bid', amount: bidFor(state, player, deedOn((state.agenda[0] as Auction).square)) };
    case 'offer':
      return { type: acceptsOffer(state) ? 'accept' : 'refuse' };
    case 'jail':
      return prefersJail(state, player) ? { type: 'roll' } : quickestRelease(player);
    default:
      return raiseMoney(state, player);
  }
}

/** Every deed is worth its list price, even on borrowed money. */
function buyIfPossible(state: OfficialState, player: Player, { price }: Deed): OfficialAction {
  return player.cash >= price ? { type: 'buy' } : (mortgageToPay(state, player, price) ?? { type: 'decline' });
}

function bidFor(state: OfficialState, player: Player, deed: Deed): number {
  return Math.min(player.cash, valueTo(state, player, deed));
}

/** What the deed adds to the player's holdings, or half of what it would add to a rival's if that is more. */
function valueTo(state: OfficialState, player: Player, deed: Deed): number {
  let value = 0;
  for (const { seat, deeds, cash } of state.players) {
    if (seat !== player.seat && !(deeds & deed.group.set)) continue;
    const before = appraise(state, deeds);
    const after = appraise(state, deeds | deed.bit);
    const gain = worthWith(state, after, cash - deed.price) + deed.price - worthWith(state, before, cash);
    value = Math.max(value, seat === player.seat ? gain : gain >> 1);
  }
  return value;
}

/** Early on there are deeds to buy. Later the jail is the one place without rent. */
function prefersJail(state: OfficialState, player: Player): boolean {
  return worstRent(state, player) > RENT_TO_HIDE_FROM && (state.rules.rentInJail || player.wholeGroups === 0);
}

/** The highest rent on another player's whole groups. */
function worstRent({ players, buildings }: OfficialState, player: Player): number {
  let streets = 0;
  for (const { wholeGroups } of players) streets |= wholeGroups;
  let worst = 0;
  for (let rest = streets & ~player.wholeGroups; rest !== 0; rest &= rest - 1) {
    const { rents, square, group } = lowestIn(rest);
    worst = Math.max(worst, rents[group.deeds.length + buildings[square]]);
  }
  return worst;
}
