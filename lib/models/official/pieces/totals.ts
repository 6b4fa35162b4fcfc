import { COLOUR_GROUPS, DEEDS, type Deed, type DeedSet, lowestIn } from './deeds.js';

// Bots total their deeds at every turn. A table for each side of the board makes that four look-ups and no loop.

/** A number for every set of the deeds on each side. The sides have 6, 8, 8 and 6 of them. */
export type Totals = Int32Array;

const FIRST_OF_SIDE = [0, 6, 14, 22];
const SETS_A_SIDE = 256;

/** For whatever adds up over the four sides. No colour group turns a corner. */
export function tabulate(ofSide: (deeds: DeedSet) => number): Totals {
  const table = new Int32Array(FIRST_OF_SIDE.length * SETS_A_SIDE);
  FIRST_OF_SIDE.forEach((first, side) => {
    const sets = 1 << ((FIRST_OF_SIDE[side + 1] ?? DEEDS.length) - first);
    for (let set = 1; set < sets; set++) table[side * SETS_A_SIDE + set] = ofSide(set << first);
  });
  return table;
}

export function total(table: Totals, set: DeedSet): number {
  return (
    (table[set & 63] + table[256 + ((set >> 6) & 255)] + table[512 + ((set >> 14) & 255)] + table[768 + (set >> 22)]) |
    0
  );
}

function ofEach(valueOfDeed: (deed: Deed) => number): Totals {
  return tabulate((set) => {
    let sum = 0;
    for (let rest = set; rest !== 0; rest &= rest - 1) sum += valueOfDeed(lowestIn(rest));
    return sum;
  });
}

export const COUNTS = ofEach(() => 1);
export const PRICES = ofEach(({ price }) => price);
export const MORTGAGES = ofEach(({ mortgage }) => mortgage);
export const INTEREST = ofEach(({ interest }) => interest);

/** The streets that make up whole colour groups, as a set. */
export const WHOLE_GROUPS = tabulate((deeds) =>
  COLOUR_GROUPS.reduce((whole, { set }) => ((deeds & set) === set ? whole | set : whole), 0),
);

/** All the streets of the colour groups of which any is held, as a set. */
export const GROUPS_ENTERED = tabulate((deeds) =>
  COLOUR_GROUPS.reduce((entered, { set }) => (deeds & set ? entered | set : entered), 0),
);
