import { OFFICIAL_SQUARES } from './squares.js';

/** Any number of the 28 deeds, one bit each in square order. Bots ask about whole groups at every turn. */
export type DeedSet = number;

/** A colour group, the railroads or the utilities. */
export interface Group {
  readonly name: string;
  readonly deeds: Deed[];
  set: DeedSet;
  /** 0 where nothing can be built. */
  readonly houseCost: number;
}

export interface Deed {
  readonly square: number;
  readonly name: string;
  readonly kind: 'street' | 'railroad' | 'utility';
  readonly bit: DeedSet;
  readonly group: Group;
  readonly price: number;
  readonly mortgage: number;
  /** Paid on receiving it mortgaged, and on top of the mortgage to lift that. */
  readonly interest: number;
  /** By how many deeds of its group the owner holds, plus its buildings. */
  readonly rents: Int32Array;
  /** 1 for a utility, whose rent is for each pip rolled, and otherwise 0. */
  readonly perPip: number;
}

const RENTS_BY_NUMBER_HELD = { railroad: [0, 25, 50, 100, 200], utility: [0, 4, 10] };

/** A bare street in a whole group costs double. */
function streetRents(group: string, [bare, ...built]: readonly number[]): number[] {
  const size = OFFICIAL_SQUARES.filter((place) => place.kind === 'street' && place.group === group).length;
  return [0, ...new Array(size - 1).fill(bare), 2 * bare, ...built];
}

function readBoard(): { groups: Group[]; deeds: Deed[] } {
  const groups: Group[] = [];
  const deeds: Deed[] = [];
  OFFICIAL_SQUARES.forEach((place, square) => {
    if (!('price' in place)) return;
    const { name, kind, price } = place;
    const [groupName, houseCost, rents] =
      place.kind === 'street'
        ? [place.group, place.houseCost, streetRents(place.group, place.rents)]
        : [kind, 0, RENTS_BY_NUMBER_HELD[place.kind]];
    let group = groups.find((other) => other.name === groupName);
    if (!group) {
      group = { name: groupName, deeds: [], set: 0, houseCost };
      groups.push(group);
    }
    const bit = 1 << deeds.length;
    const deed = {
      square,
      name,
      kind,
      bit,
      group,
      price,
      mortgage: price >> 1,
      interest: Math.ceil(price / 20),
      rents: Int32Array.from(rents),
      perPip: Number(kind === 'utility'),
    };
    deeds.push(deed);
    group.deeds.push(deed);
    group.set |= bit;
  });
  return { groups, deeds };
}

export const { groups: GROUPS, deeds: DEEDS } = readBoard();
export const COLOUR_GROUPS = GROUPS.filter(({ houseCost }) => houseCost > 0);
export const [RAILROADS, UTILITIES] = GROUPS.filter(({ houseCost }) => houseCost === 0).map(({ set }) => set);

/** By square, with null where there is nothing to own. */
export const DEED_ON = Array.from(
  OFFICIAL_SQUARES,
  (_, square) => DEEDS.find((deed) => deed.square === square) ?? null,
);

/** For a square that is known to have a deed. */
export function deedOn(square: number): Deed {
  return DEED_ON[square] as Deed;
}

export function setOf(squares: readonly number[]): DeedSet {
  return squares.reduce((set, square) => set | deedOn(square).bit, 0);
}

export function deedsIn(set: DeedSet): Deed[] {
  const deeds = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) deeds.push(lowestIn(rest));
  return deeds;
}

export function squaresIn(set: DeedSet): number[] {
  return deedsIn(set).map(({ square }) => square);
}

export function lowestIn(set: DeedSet): Deed {
  return highestIn(set & -set);
}

export function highestIn(set: DeedSet): Deed {
  return DEEDS[31 - Math.clz32(set)];
}
