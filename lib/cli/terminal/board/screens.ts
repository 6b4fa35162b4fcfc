import { money } from '../../../input/text.js';
import { rentOn } from '../../../models/board/rules.js';
import { BOARD_SQUARES, PRICES, TAXES } from '../../../models/board/squares.js';
import { type BoardState, wealthOf } from '../../../models/board/state.js';
import { bold, dim, inSeatColour, nameOf, tokens, twoColumns } from '../text.js';

const NAME_WIDTH = 21;
const STATUS_WIDTH = 12;

/** The 40 squares in two columns, then the players: 24 lines at most with short names, and under 80 columns. */
export function boardScreen(state: BoardState, names: string[]): string[] {
  const positions = state.players.map(({ position }) => position);
  const cells = BOARD_SQUARES.map((_, square) => `${tokens(positions, square)} ${squareCell(state, square)}`);
  return [...twoColumns(cells), ...playerLines(state, names)];
}

function squareCell(state: BoardState, square: number): string {
  const name = BOARD_SQUARES[square].name.replace('Street Station', 'St Station').padEnd(NAME_WIDTH);
  const owner = state.owners[square];
  if (owner !== null) {
    return inSeatColour(
      owner,
      `${name} ${`P${owner + 1} rent ${rentText(state, square, owner)}`.padEnd(STATUS_WIDTH)}`,
    );
  }
  if (PRICES[square] > 0) return `${name} ${money(PRICES[square]).padEnd(STATUS_WIDTH)}`;
  return dim(`${name} ${(TAXES[square] > 0 ? `pay ${money(TAXES[square])}` : '').padEnd(STATUS_WIDTH)}`);
}

/** The rent on `square` if `owner` held it. A utility's is a multiple of the roll. */
export function rentText({ owners }: BoardState, square: number, owner: number): string {
  const held = owners.map((other, deed) => (deed === square ? owner : other));
  const rent = rentOn(square, owner, held, 1);
  return BOARD_SQUARES[square].kind === 'utility' ? `${rent}x` : money(rent);
}

function playerLines(state: BoardState, names: string[]): string[] {
  const wealth = wealthOf(state, new Float64Array(names.length));
  return state.players.map(({ cash, inJail }, seat) => {
    const deeds = state.owners.filter((owner) => owner === seat).length;
    const holds = `${money(cash)} cash + ${deeds} deed${deeds === 1 ? '' : 's'} = ${money(wealth[seat])}`;
    return `${inSeatColour(seat, `P${seat + 1} ${names[seat]}`)}: ${holds}${inJail ? ', in jail' : ''}`;
  });
}

export function roundHeading({ round, players, unsold }: BoardState, names: string[]): string {
  const cash = players.map(({ cash }, seat) => `${nameOf(names, seat)} ${money(cash)}`);
  return `${bold(`Round ${round + 1}`)} | ${cash.join(', ')} | ${unsold} unsold`;
}
