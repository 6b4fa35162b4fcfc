import { counted, money } from '../../../input/text.js';
import { BOARD_SQUARES, PRICES, TAXES } from '../../../models/board/squares.js';
import { type BoardState, wealthOf } from '../../../models/board/state.js';
import { rentText } from '../../../models/board/words.js';
import { dim, inSeatColour, tokens, twoColumns } from '../text.js';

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

function playerLines(state: BoardState, names: string[]): string[] {
  const wealth = wealthOf(state, new Float64Array(names.length));
  return state.players.map(({ cash, inJail }, seat) => {
    const deeds = state.owners.filter((owner) => owner === seat).length;
    const holds = `${money(cash)} cash + ${counted(deeds, 'deed')} = ${money(wealth[seat])}`;
    return `${inSeatColour(seat, `P${seat + 1} ${names[seat]}`)}: ${holds}${inJail ? ', in jail' : ''}`;
  });
}
