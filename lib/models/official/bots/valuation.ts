import { interestOn, liftCost } from '../machine/estate.js';
import { countOf, type DeedSet, GROUPS, type Group, lowestIn } from '../pieces/deeds.js';
import type { OfficialState } from '../state.js';

export const P: Record<string, number> = {
  horizon: 25,
  future: 300,
  opt1: 0.04,
  opt2: 0.2,
  resale: 0.5,
  danger: 0.5,
  floor: 0,
  liftReserve: 200,
  block: 0.5,
  fair: 0.6,
  minGain: 40,
  bidKeep: 100,
  jailUnsold: 4,
  cheap: 1,
  mortBuy: 1,
};

/** Landings on each square in 1,000 turns, rounded from Truman Collins' table at 1.19 throws a turn. */
const LANDINGS = [
  37, 25, 22, 26, 28, 35, 27, 10, 28, 27, 27, 32, 31, 28, 29, 35, 33, 31, 35, 37, 34, 34, 12, 33, 38, 36, 32, 32, 33,
  31, 0, 32, 31, 28, 30, 29, 10, 26, 26, 31,
];
const MEAN_THROW = 7;
/** The third house raises a rent the most, so it is what a group is built up to first. */
export const GOOD_LEVEL = 3;

/** What a whole group earns from one opponent in one turn, given its deeds' rents. */
function income({ deeds }: Group, rentIndex: number): number {
  const scale = deeds[0].kind === 'utility' ? MEAN_THROW : 1;
  return (scale * deeds.reduce((sum, { square, rents }) => sum + LANDINGS[square] * rents[rentIndex], 0)) / 1000;
}

function outlookOf(group: Group) {
  const size = group.deeds.length;
  const isColour = group.houseCost > 0;
  const built = isColour ? income(group, GOOD_LEVEL) : 0;
  const cost = GOOD_LEVEL * size * group.houseCost;
  return {
    group,
    /** By how many of its deeds are held, with nothing built. */
    bare: Array.from({ length: size + 1 }, (_, held) =>
      isColour ? (income(group, 0) * held * (held === size ? 2 : 1)) / size : (income(group, held) * held) / size,
    ),
    /** What it takes to reach the good level, and what each of those dollars then earns in a turn. */
    cost,
    yield: isColour ? (built - 2 * income(group, 0)) / cost : 0,
  };
}

/** The groups, with the one that repays its houses best first. */
export const OUTLOOKS = GROUPS.map(outlookOf).sort((one, other) => other.yield - one.yield);

/**
 * What `deeds` and `cash` would be worth to their holder: their face value, and the rent that they should earn once
 * the holder has built what they can afford.
 */
export function worthOf(state: OfficialState, deeds: DeedSet, cash: number): number {
  const turns = P.horizon * (state.activePlayers - 1);
  let worth = cash;
  let funds = cash + P.future;
  for (let rest = deeds; rest !== 0; rest &= rest - 1) {
    const deed = lowestIn(rest);
    const owed = state.mortgaged & deed.bit ? liftCost(deed) : 0;
    const toBuildOn = deed.kind === 'street' && (deeds & deed.group.set) === deed.group.set;
    worth += deed.price - owed;
    if (toBuildOn) funds += state.buildings[deed.square] * deed.group.houseCost - owed;
    else if (owed === 0) funds += deed.mortgage;
  }
  for (const outlook of OUTLOOKS) {
    const { group } = outlook;
    const held = countOf(deeds & group.set);
    if (held === 0) continue;
    worth += outlook.bare[held] * turns;
    if (group.houseCost === 0) continue;
    const profit = outlook.yield * turns - P.resale;
    const missing = group.deeds.length - held;
    if (missing > 0)
      worth +=
        outlook.cost * profit * (missing === 1 && held > 1 ? P.opt2 : missing === 1 ? (P.opt1 + P.opt2) / 2 : P.opt1);
    else {
      const spent = Math.max(0, Math.min(funds, outlook.cost));
      funds -= spent;
      worth += spent * profit;
    }
  }
  return worth;
}

/** What a player gains by giving and getting these deeds, and by `cash` more. */
export function worthAfter(state: OfficialState, seat: number, gives: DeedSet, gets: DeedSet, cash: number): number {
  const player = state.players[seat];
  return worthOf(state, (player.deeds & ~gives) | gets, player.cash + cash - interestOn(state, gets));
}
