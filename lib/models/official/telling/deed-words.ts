import { counted, listed, money } from '../../../input/text.js';
import { rentsByNumberHeld, type SquareWords, type Voice } from '../../choices/words.js';
import type { Goods, Offer } from '../actions.js';
import { interestOn, liftCost, rentOn } from '../machine/estate.js';
import type { OfficialPending } from '../pending.js';
import { COLOUR_GROUPS, DEED_ON, type Deed, deedOn, setOf } from '../pieces/deeds.js';
import { OFFICIAL_SQUARES } from '../pieces/squares.js';
import { HOTEL } from '../rules.js';
import { BANK, type OfficialState } from '../state.js';

export function shortName({ name }: Deed): string {
  return name
    .replace(/ (Avenue|Place|Gardens)$/, (ending) => (name === 'Park Place' ? ending : ''))
    .replace('Pennsylvania Railroad', 'Penn. RR')
    .replace('Railroad', 'RR')
    .replace('North', 'N.')
    .replace('Company', 'Co.');
}

/** For one or more. */
export function buildingsText(buildings: number): string {
  return buildings === HOTEL ? 'a hotel' : counted(buildings, 'house');
}

/** What its owner charges now, in few letters. A utility's is a multiple of the roll. */
export function rentText(state: OfficialState, deed: Deed): string {
  const rent = rentOn(state, deed, 1);
  return deed.perPip ? `${rent}x` : money(rent);
}

/** Follows the word "price". */
export function termsText(deed: Deed): string {
  return `${money(deed.price)}, mortgage ${money(deed.mortgage)}, to lift ${money(liftCost(deed))}`;
}

/** The rents that are printed on a deed. */
export function rentLines({ group, perPip, rents: amounts }: Deed): string[] {
  if (group.houseCost === 0) return [rentsByNumberHeld([...amounts].slice(1), perPip > 0)];
  const size = group.deeds.length;
  const rents = Array.from(amounts, money);
  return [
    `Rent ${rents[1]}, or ${rents[size]} with the whole group. Each building costs ${money(group.houseCost)}.`,
    `With 1 to 4 houses ${rents.slice(size + 1, -1).join(', ')}. With a hotel ${rents.at(-1)}.`,
  ];
}

export function squareWords(square: number, state: OfficialState): SquareWords {
  const deed = DEED_ON[square];
  if (deed === null) return { short: OFFICIAL_SQUARES[square].name, rent: null, card: [] };
  return {
    short: shortName(deed),
    rent: state.owners[square] === BANK ? null : rentText(state, deed),
    card: [`Price ${termsText(deed)}.`, ...rentLines(deed)],
  };
}

export function stakesOf(
  pending: OfficialPending,
  voice: Voice,
  state: OfficialState,
): { squares: number[]; notes: string[] } {
  if ('square' in pending)
    return { squares: [pending.square], notes: [groupNote(state, deedOn(pending.square), voice)] };
  if (pending.question !== 'offer') return { squares: [], notes: [] };
  const { seat, give, take } = pending;
  return {
    squares: [...(give.deeds ?? []), ...(take.deeds ?? [])],
    notes: consequences(state, { to: seat, give, take }, voice),
  };
}

/** The group of a deed on sale, and who has the rest. */
function groupNote({ players, owners }: OfficialState, { group }: Deed, { name }: Voice): string {
  const holders = players.flatMap(({ seat }) => {
    const held = group.deeds.filter(({ square }) => owners[square] === seat).length;
    return held > 0 ? [`${name(seat)} has ${held}`] : [];
  });
  return `It is 1 of ${group.deeds.length} in the ${group.name} group: ${holders.join(', ') || 'none is sold'}.`;
}

/** The groups that a trade would complete, and the mortgages that come with it. */
export function consequences(state: OfficialState, { to, give, take }: Offer, voice: Voice): string[] {
  const forSide = (seat: number, gives: Goods, gets: Goods): string[] => {
    const received = setOf(gets.deeds ?? []);
    const after = (state.players[seat].deeds & ~setOf(gives.deeds ?? [])) | received;
    const whole = COLOUR_GROUPS.filter(({ set }) => received & set && (after & set) === set).map(({ name }) => name);
    const pledged = (gets.deeds ?? [])
      .map(deedOn)
      .filter(({ bit }) => state.mortgaged & bit)
      .map(({ name }) => name);
    const effects = [
      ...(whole.length > 0 ? [`have all of ${listed(whole)}`] : []),
      ...(pledged.length > 0
        ? [`pay ${money(interestOn(state, received))} of interest on the mortgaged ${listed(pledged)}`]
        : []),
    ];
    return effects.length > 0 ? [`${voice.name(seat)} would ${effects.join(', and ')}.`] : [];
  };
  return [...forSide(state.seat, give, take), ...forSide(to, take, give)];
}
