import { counted, money } from '../../../input/text.js';
import { DEED_ON, type Deed, GROUPS, type Group } from '../../../models/official/pieces/deeds.js';
import { OFFICIAL_SQUARES } from '../../../models/official/pieces/squares.js';
import { HOTEL } from '../../../models/official/rules.js';
import { BANK, type OfficialState, wealthOf } from '../../../models/official/state.js';
import { rentLines, rentText, shortName, termsText } from '../../../models/official/telling/deed-words.js';
import { bold, dim, inColour, indented, inSeatColour, tokens, twoColumns } from '../text.js';

const NAME_WIDTH = 13;
const STATUS_WIDTH = 13;
const CELL_WIDTH = NAME_WIDTH + STATUS_WIDTH + 5;

/** A short name for each group, and its colour among a terminal's 256. */
const LOOKS: Record<string, [string, number]> = {
  brown: ['brn', 130],
  'light-blue': ['lbl', 117],
  pink: ['pnk', 205],
  orange: ['org', 208],
  red: ['red', 196],
  yellow: ['yel', 178],
  green: ['grn', 34],
  'dark-blue': ['dbl', 27],
  railroad: ['rr', 244],
  utility: ['uti', 244],
};

export const LEGEND =
  'On the board, digits at the left are the players. "P2 ^^^ $550" is the owner, three houses and the rent. H is a hotel, and a price alone an unsold deed.';

export function shortGroupName({ name }: Group): string {
  return LOOKS[name][0];
}

/** The 40 squares in two columns, then the players, in under 80 columns. */
export function boardScreen(state: OfficialState, names: string[]): string[] {
  const positions = state.players.map(({ active, position }) => (active ? position : null));
  const cells = OFFICIAL_SQUARES.map(
    (_, square) => `${tokens(positions, square)} ${dim(`${square}`.padStart(2))} ${squareText(state, square)}`,
  );
  return [...twoColumns(cells), ...playerLines(state, names)];
}

function squareText(state: OfficialState, square: number): string {
  const deed = DEED_ON[square];
  if (deed === null) {
    const place = OFFICIAL_SQUARES[square];
    const pot = place.kind === 'free-parking' && state.pot > 0 ? ` ${money(state.pot)}` : '';
    return dim(`${place.name}${'tax' in place ? `, pay ${money(place.tax)}` : pot}`.padEnd(CELL_WIDTH));
  }
  const [short, colour] = LOOKS[deed.group.name];
  const start = `${inColour(colour, short.padEnd(3))} ${shortName(deed).padEnd(NAME_WIDTH)}`;
  const owner = state.owners[square];
  if (owner === BANK) return `${start} ${money(deed.price).padEnd(STATUS_WIDTH)}`;
  return `${start} ${inSeatColour(owner, `P${owner + 1} ${statusOf(state, deed)}`.padEnd(STATUS_WIDTH))}`;
}

function statusOf(state: OfficialState, deed: Deed): string {
  if (state.mortgaged & deed.bit) return 'mortgaged';
  const buildings = state.buildings[deed.square];
  const built = buildings === HOTEL ? 'H' : '^'.repeat(buildings);
  return `${built.padEnd(4)} ${rentText(state, deed).replace(',', '')}`;
}

function playerLines(state: OfficialState, names: string[]): string[] {
  return state.players.map((player) => {
    const { seat, cash, inJail, jailCards, active } = player;
    const name = inSeatColour(seat, `P${seat + 1} ${names[seat]}`);
    if (!active) return `${name}: bankrupt`;
    const deeds = state.owners.filter((owner) => owner === seat).length;
    const notes = [
      ...(jailCards.length > 0 ? [counted(jailCards.length, 'jail card')] : []),
      ...(inJail ? ['in jail'] : []),
    ];
    return `${name}: ${[`${money(cash)} cash`, counted(deeds, 'deed'), `worth ${money(wealthOf(state, player))}`, ...notes].join(', ')}`;
  });
}

/** Who holds what of each group, which is what a trade turns on. */
export function groupsScreen(state: OfficialState, names: string[]): string[] {
  const lines = GROUPS.map(({ name, deeds }) => {
    const held = deeds.map((deed) => {
      const owner = state.owners[deed.square];
      const text = `${deed.square} ${shortName(deed)}`;
      if (owner === BANK) return dim(`${text} -`);
      return inSeatColour(owner, `${text} P${owner + 1}${state.mortgaged & deed.bit ? '*' : ''}`);
    });
    return `${inColour(LOOKS[name][1], name.padEnd(10))} ${held.join(', ')}`;
  });
  const bank = `The bank has ${counted(state.houses, 'house')} and ${counted(state.hotels, 'hotel')}.`;
  return [...lines, `- is unsold, and * is mortgaged. ${bank}`, ...playerLines(state, names)];
}

export function deedCard(deed: Deed): string[] {
  const title = `${bold(deed.name)} (${deed.square}, ${deed.group.name}): price ${termsText(deed)}.`;
  return [title, ...indented(rentLines(deed))];
}
