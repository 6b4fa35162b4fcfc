import { choiceModel } from '../choices/model.js';
import { BANKRUPTCY, ROUND_LIMIT } from '../endings.js';
import { described } from './described.js';
import type { BoardEvent } from './events.js';
import { advance, answer } from './machine.js';
import type { BoardInput, BoardSpec } from './spec.js';
import { BOARD_SQUARES } from './squares.js';
import { type BoardInPlay, CHOICES, type Choice, newBoardState, type Pending, wealthOf } from './state.js';
import { BOTS } from './strategies.js';
import { WORDS } from './words.js';

export interface BoardTypes {
  spec: BoardSpec;
  input: BoardInput;
  event: BoardEvent;
  pending: Pending;
  extras: unknown;
  state: BoardInPlay;
  answer: Choice;
}

export const board = choiceModel<BoardTypes>({
  name: 'board',
  about: 'A simple Monopoly on 40 squares, with no cards or houses. It stops at a bankruptcy or the last sale.',
  mostSeats: 4,
  endings: {
    ...BANKRUPTCY,
    'all-sold': {
      label: 'All deeds sold',
      share: 'Games that sell every deed',
      outcome: 'all deeds sold in round',
      meaning: 'every deed has an owner',
      look: 0,
    },
    ...ROUND_LIMIT,
  },
  bots: BOTS,
  answers: Object.values(CHOICES).flat(),
  words: WORDS,
  described,
  squares: BOARD_SQUARES,
  holdings: 'Deeds',
  assets: 'Deeds at list price',
  describe: () => 'on the 40-square board',

  open: ({ players, maxRounds }, { dice }) => newBoardState(players, maxRounds, dice),
  advance,
  asked: ({ pending }) => (pending === null ? null : pending.seat),
  pending: ({ pending }) => ({ ...(pending as Pending), choices: [...(pending as Pending).choices] }),
  act: answer,
  view: ({ dice, ...state }) => JSON.parse(JSON.stringify(state)),

  wealth: wealthOf,
  player({ players, owners, round }, seat) {
    const { position, cash, inJail } = players[seat];
    const properties = [...owners.keys()].filter((square) => owners[square] === seat);
    return { position, balance: cash, properties, bankruptIn: cash === 0 ? round : null, inJail };
  },
});
