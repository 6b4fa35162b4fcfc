import type { OfficialAction } from '../actions.js';
import { interestOn, leastBuilt } from '../machine/estate.js';
import { offersLeft } from '../machine/trade.js';
import { type DeedSet, lowestIn, squaresIn } from '../pieces/deeds.js';
import { COUNTS, GROUPS_ENTERED, total, WHOLE_GROUPS } from '../pieces/totals.js';
import type { OfficialState, Player } from '../state.js';
import { suits } from './bargaining.js';
import { groupToBuild } from './developing.js';
import { type Appraisal, appraise, GOOD_LEVEL, worthWith } from './valuation.js';

/** It turns to one seat a round, and to each once in this many. It leaves one that has refused alone for longer. */
const ROUNDS_BETWEEN_TALKS = 10;
const ROUNDS_AFTER_REFUSAL = 20;
/** It makes no offer for less. */
const LEAST_GAIN = 40;
const CASH_STEP = 10;
const LARGEST_PAYMENT = 10_000;

/** An offer that gathers a colour group, if one suits both sides. A player with building still to do makes none. */
export function offerToMake(state: OfficialState, player: Player): OfficialAction | null {
  const { round, players } = state;
  const seat = (round + player.seat) % ROUNDS_BETWEEN_TALKS;
  if (seat >= players.length || seat === player.seat || offersLeft(state) === 0) return null;
  if (player.refusedIn[seat] > 0 && round < player.refusedIn[seat] + ROUNDS_AFTER_REFUSAL) return null;
  const shared = sharedStreets(state, player, players[seat]);
  if (shared === 0) return null;
  const group = groupToBuild(state, player);
  return group && leastBuilt(state, group) < GOOD_LEVEL ? null : bestOffer(state, player, players[seat], shared);
}

/** The colour groups of which both hold a part, and the bank none. */
function sharedStreets({ players }: OfficialState, player: Player, partner: Player): DeedSet {
  let sold = 0;
  for (const { deeds } of players) sold |= deeds;
  return total(GROUPS_ENTERED, player.deeds) & total(GROUPS_ENTERED, partner.deeds) & total(WHOLE_GROUPS, sold);
}

/** Each side's part of one shared group, and the two parts together. */
interface Parts {
  set: DeedSet;
  mine: Appraisal;
  theirs: Appraisal;
  both: Appraisal;
}

const NOTHING: Appraisal = { worth: 0, funds: 0, wholeGroups: 0 };
const NO_PARTS: Parts = { set: 0, mine: NOTHING, theirs: NOTHING, both: NOTHING };

/** Asks for the partner's part of a shared group, for cash or for the player's part of another. */
function bestOffer(state: OfficialState, player: Player, partner: Player, shared: DeedSet): OfficialAction | null {
  const groups: Parts[] = [];
  for (let rest = shared; rest !== 0; ) {
    const { set } = lowestIn(rest).group;
    const both = appraise(state, (player.deeds | partner.deeds) & set);
    groups.push({ set, mine: appraise(state, player.deeds & set), theirs: appraise(state, partner.deeds & set), both });
    rest ^= set;
  }
  const mine = appraise(state, player.deeds);
  const theirs = appraise(state, partner.deeds);
  const myWorth = worthWith(state, mine, player.cash);
  const theirWorth = worthWith(state, theirs, partner.cash);
  let best: OfficialAction | null = null;
  let most = LEAST_GAIN;
  for (const wanted of groups) {
    for (const other of groups) {
      const offered = other === wanted ? NO_PARTS : other;
      const take = partner.deeds & wanted.set;
      const give = player.deeds & offered.set;
      if (give === 0 && total(COUNTS, take) > total(COUNTS, player.deeds & wanted.set)) continue;
      const me = swapped(mine, wanted.both, wanted.mine, offered.mine);
      const them = swapped(theirs, offered.both, offered.theirs, wanted.theirs);
      const myCash = player.cash - interestOn(state, take);
      const theirCash = partner.cash - interestOn(state, give);
      if (worthWith(state, me, myCash) + worthWith(state, them, theirCash) <= myWorth + theirWorth + 2 * most) continue;
      const cash = evenPayment(state, me, myCash, them, theirCash, myWorth - theirWorth);
      if (cash === null) continue;
      const gain = worthWith(state, me, myCash - cash) - myWorth;
      const theirGain = worthWith(state, them, theirCash + cash) - theirWorth;
      if (gain <= most || !suits(state, gain, theirGain) || !suits(state, theirGain, gain)) continue;
      most = gain;
      best = {
        type: 'offer',
        to: partner.seat,
        give: { deeds: squaresIn(give), cash: Math.max(cash, 0) },
        take: { deeds: squaresIn(take), cash: Math.max(0 - cash, 0) },
      };
    }
  }
  return best;
}

/** `all` once `joined` has taken the place of `part`, and `lost` is gone. */
function swapped(all: Appraisal, joined: Appraisal, part: Appraisal, lost: Appraisal): Appraisal {
  return {
    worth: all.worth + joined.worth - part.worth - lost.worth,
    funds: all.funds + joined.funds - part.funds - lost.funds,
    wholeGroups: all.wholeGroups | joined.wholeGroups,
  };
}

/** The round payment from `me` to `them`, of those that both can afford, that comes nearest to keeping my `lead`. */
function evenPayment(
  state: OfficialState,
  me: Appraisal,
  myCash: number,
  them: Appraisal,
  theirCash: number,
  lead: number,
): number | null {
  let low = Math.ceil(-Math.min(theirCash, LARGEST_PAYMENT) / CASH_STEP) | 0;
  let high = Math.floor(Math.min(myCash, LARGEST_PAYMENT) / CASH_STEP) | 0;
  if (low > high) return null;
  while (low < high) {
    const middle = (low + high) >> 1;
    const paid = middle * CASH_STEP;
    if (worthWith(state, me, myCash - paid) - worthWith(state, them, theirCash + paid) > lead) low = middle + 1;
    else high = middle;
  }
  return low * CASH_STEP;
}
