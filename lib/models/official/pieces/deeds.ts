import { OFFICIAL_SQUARES } from './squares.js';

/** Any number of the 28 deeds, one bit each in square order. Bots ask about whole groups at every turn. */
export type DeedSet = number;

/** A colour group, the railroads or the utilities. */
export interface Group {
  readonly name: string;
  /** Its place in `GROUPS`. */
  readonly index: number;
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
  /** A street's by its buildings. The others' by how many the owner holds, and a utility's for each pip rolled. */
  readonly rents: readonly number[];
}

const RENTS_BY_NUMBER_HELD = { railroad: [0, 25, 50, 100, 200], utility: [0, 4, 10] };

function readBoard(): { groups: Group[]; deeds: Deed[] } {
  const groups: Group[] = [];
  const deeds: Deed[] = [];
  OFFICIAL_SQUARES.forEach((place, square) => {
    if (!('price' in place)) return;
    const { name, kind, price } = place;
    const [groupName, houseCost, rents] =
      place.kind === 'street'
        ? [place.group, place.houseCost, [...place.rents]]
        : [kind, 0, RENTS_BY_NUMBER_HELD[place.kind]];
    let group = groups.find((other) => other.name === groupName);
    if (!group) {
      group = { name: groupName, index: groups.length, deeds: [], set: 0, houseCost };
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
      rents,
    };
    deeds.push(deed);
    group.deeds.push(deed);
    group.set |= bit;
  });
  return { groups, deeds };
}

export const { groups: GROUPS, deeds: DEEDS } = readBoard();
export const COLOUR_GROUPS = GROUPS.filter(({ houseCost }) => houseCost > 0);

/** By square, with null where there is nothing to own. */
export const DEED_ON = OFFICIAL_SQUARES.map((_, square) => DEEDS.find((deed) => deed.square === square) ?? null);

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

export function countOf(set: DeedSet): number {
  let count = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** The streets of `set` that make up whole colour groups. */
export function wholeGroupsIn(set: DeedSet): DeedSet {
  let whole = 0;
  for (const group of COLOUR_GROUPS) if ((set & group.set) === group.set) whole |= group.set;
  return whole;
}
