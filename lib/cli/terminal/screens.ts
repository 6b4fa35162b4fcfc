import type { GameResult } from '../../game/result.js';
import { rentOn } from '../../models/board/rules.js';
import { BOARD_SQUARES, PRICES, TAXES } from '../../models/board/squares.js';
import { type BoardState, wealthOf } from '../../models/board/state.js';
import { nameOf } from './narration.js';
import { bold, dim, inSeatColour, money } from './text.js';

const TOKENS_WIDTH = 4;
const NAME_WIDTH = 21;
const STATUS_WIDTH = 12;

/** The 40 squares in two columns, then the players: 24 lines at most with short names, and under 80 columns. */
export function boardScreen(state: BoardState, names: string[]): string[] {
  const half = BOARD_SQUARES.length / 2;
  const rows = Array.from(
    { length: half },
    (_, row) => `${squareCell(state, row)}${dim('|')}${squareCell(state, row + half)}`,
  );
  return [...rows.map((row) => row.trimEnd()), ...playerLines(state, names)];
}

function squareCell(state: BoardState, square: number): string {
  const here = state.players.flatMap(({ position }, seat) => (position === square ? [seat] : []));
  const tokens =
    ' '.repeat(TOKENS_WIDTH - here.length) + here.map((seat) => inSeatColour(seat, `${seat + 1}`)).join('');
  const name = BOARD_SQUARES[square].name.replace('Street Station', 'St Station').padEnd(NAME_WIDTH);
  const owner = state.owners[square];
  if (owner !== null) {
    return `${tokens} ${inSeatColour(owner, `${name} ${`P${owner + 1} rent ${rentText(state, square, owner)}`.padEnd(STATUS_WIDTH)}`)}`;
  }
  if (PRICES[square] > 0) return `${tokens} ${name} ${money(PRICES[square]).padEnd(STATUS_WIDTH)}`;
  return `${tokens} ${dim(`${name} ${(TAXES[square] > 0 ? `pay ${money(TAXES[square])}` : '').padEnd(STATUS_WIDTH)}`)}`;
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

/** Said before the round is played. */
export function roundHeading({ round, players, unsold }: BoardState, names: string[]): string {
  const cash = players.map(({ cash }, seat) => `${nameOf(names, seat)} ${money(cash)}`);
  return `${bold(`Round ${round + 1}`)} | ${cash.join(', ')} | ${unsold} unsold`;
}

export function standingsScreen(result: GameResult, names: string[]): string[] {
  const { players, winners, measures } = result;
  const row = (cells: string[], name: string): string => `${cells.map((cell) => cell.padStart(7)).join(' ')}   ${name}`;
  const rows = [...players]
    .sort((one, other) => other.wealth - one.wealth)
    .map(({ id, wealth, balance }) => {
      const place = 1 + players.filter((other) => other.wealth > wealth).length;
      return row([`${place}`, money(wealth), money(balance), money(wealth - balance)], nameOf(names, id));
    });
  const winning = winners.map((id) => nameOf(names, id)).join(' and ');
  return [
    `${bold(`Game over in round ${result.rounds}`)}: ${endingText(result, names)}.`,
    dim(row(['Place', 'Wealth', 'Cash', 'Deeds'], 'Player')),
    ...rows,
    `${winning} ${winners.length === 1 ? 'wins' : 'share the win'}, with the most in cash and deeds.`,
    `Gini of wealth: ${measures.gini?.toFixed(3)} (0 if all are equal, ${(1 - 1 / players.length).toFixed(3)} if one has everything).`,
  ];
}

function endingText({ endedBy, players }: GameResult, names: string[]): string {
  const bankrupt = players.find(({ bankruptIn }) => bankruptIn !== null);
  if (bankrupt) return `${nameOf(names, bankrupt.id)} ran out of cash`;
  return endedBy === 'all-sold' ? 'every deed is sold' : 'that was the last round';
}
