import { COLOUR_GROUPS, type DeedSet, type Group, lowestIn, RAILROADS, UTILITIES } from '../pieces/deeds.js';
import { COUNTS, INTEREST, MORTGAGES, PRICES, type Totals, tabulate, total, WHOLE_GROUPS } from '../pieces/totals.js';
import { MEAN_THROW } from '../rules.js';
import { costOfBuildings, type OfficialState } from '../state.js';

/** How many rounds of rent it counts. */
const HORIZON = 20;
/** The share of a whole group's profit at which it values one of its streets, or two of three. */
const HOPE = { oneOfThree: 0.1, oneOfTwo: 0.15, twoOfThree: 0.2 };

/** Landings on each square in 1,000 turns, rounded from Truman Collins' table at 1.19 throws a turn. */
const LANDINGS = [
  37, 25, 22, 26, 28, 35, 27, 10, 28, 27, 27, 32, 31, 28, 29, 35, 33, 31, 35, 37, 34, 34, 12, 33, 38, 36, 32, 32, 33,
  31, 0, 32, 31, 28, 30, 29, 10, 26, 26, 31,
];
const LOST_ON_SELLING = 0.5;
/** The third house raises a rent the most, so it is what a group is built up to first. */
export const GOOD_LEVEL = 3;

/** What `held` deeds of a group earn from one opponent in one turn. */
function income({ deeds }: Group, held: number, buildings = 0): number {
  const scale = deeds[0].perPip ? MEAN_THROW : 1;
  const ofAll = deeds.reduce((sum, { square, rents }) => sum + LANDINGS[square] * rents[held + buildings], 0) / 1000;
  return (scale * ofAll * held) / deeds.length;
}

/** What it takes to reach the good level. */
function buildingCost({ deeds, houseCost }: Group): number {
  return GOOD_LEVEL * deeds.length * houseCost;
}

/** What each of those dollars then earns from one opponent in one turn. */
function yieldOf(group: Group): number {
  const size = group.deeds.length;
  return (income(group, size, GOOD_LEVEL) - income(group, size)) / buildingCost(group);
}

/** The colour groups, with the one that repays its houses best first. */
export const BEST_TO_BUILD = [...COLOUR_GROUPS].sort((one, other) => yieldOf(other) - yieldOf(one));

function outlookOf(group: Group, opponents: number) {
  const turns = HORIZON * opponents;
  const size = group.deeds.length;
  const cost = buildingCost(group);
  const profit = cost === 0 ? 0 : cost * Math.max(0, yieldOf(group) * turns - LOST_ON_SELLING);
  const standing = (held: number): number => {
    const hope = held === size ? 0 : held > 1 ? HOPE.twoOfThree : size === 2 ? HOPE.oneOfTwo : HOPE.oneOfThree;
    return turns * income(group, held) + hope * profit;
  };
  return {
    set: group.set,
    cost,
    /** From building up to the good level. */
    profit: Math.round(profit) | 0,
    /** By how many of its deeds are held: their bare rents, and the hope of the rest. */
    standing: [0, ...group.deeds.map((_, place) => Math.round(standing(place + 1)) | 0)],
  };
}

interface Outlook {
  /** In the order of `BEST_TO_BUILD`. */
  colours: ReturnType<typeof outlookOf>[];
  streets: Totals;
  railroads: number[];
  utilities: number[];
}

/** By the number of players still in. */
const outlooks: Outlook[] = [];

function newOutlook(activePlayers: number): Outlook {
  const of = (group: Group) => outlookOf(group, activePlayers - 1);
  const colours = BEST_TO_BUILD.map(of);
  const streets = tabulate((deeds) =>
    colours.reduce((sum, { set, standing }) => sum + standing[total(COUNTS, deeds & set)], 0),
  );
  const [railroads, utilities] = [RAILROADS, UTILITIES].map((set) => of(lowestIn(set).group).standing);
  outlooks[activePlayers] = { colours, streets, railroads, utilities };
  return outlooks[activePlayers];
}

function outlookIn({ activePlayers }: OfficialState): Outlook {
  return outlooks[activePlayers] ?? newOutlook(activePlayers);
}

/** What some deeds are worth, before the holder's cash is known. Those of different groups add up. */
export interface Appraisal {
  /** Their face value, their bare rents and the hope of completing their groups. */
  readonly worth: number;
  /** What they would raise for building, and what is built already. */
  readonly funds: number;
  readonly wholeGroups: DeedSet;
}

export function appraise(state: OfficialState, deeds: DeedSet): Appraisal {
  const { streets, railroads, utilities } = outlookIn(state);
  const wholeGroups = total(WHOLE_GROUPS, deeds);
  const mortgaged = deeds & state.mortgaged;
  const rents =
    total(streets, deeds) + railroads[total(COUNTS, deeds & RAILROADS)] + utilities[total(COUNTS, deeds & UTILITIES)];
  const worth = total(PRICES, deeds) - costOfLifting(mortgaged) + rents;
  let funds = total(MORTGAGES, deeds & ~wholeGroups & ~mortgaged);
  if (wholeGroups !== 0) funds += costOfBuildings(state, wholeGroups) - costOfLifting(mortgaged & wholeGroups);
  return { worth, funds, wholeGroups };
}

function costOfLifting(deeds: DeedSet): number {
  return total(MORTGAGES, deeds) + total(INTEREST, deeds);
}

/** The worth of deeds and cash together, with the rent that they should earn once the holder builds what they can. */
export function worthWith(state: OfficialState, appraisal: Appraisal, cash: number): number {
  const { colours } = outlookIn(state);
  let worth = appraisal.worth + cash;
  let funds = appraisal.funds + cash;
  for (let rest = appraisal.wholeGroups, best = 0; rest !== 0 && funds > 0; best++) {
    const { set, cost, profit } = colours[best];
    if (!(rest & set)) continue;
    rest ^= set;
    worth += funds >= cost ? profit : ((profit * funds) / cost) | 0;
    funds -= cost;
  }
  return worth;
}
