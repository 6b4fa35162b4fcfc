import * as v from 'valibot';
import { listOf } from '../../input/list.js';
import { field, oneOf } from '../../input/validate.js';
import { BANKRUPTCY, ROUND_LIMIT } from '../endings.js';
import type { Model } from '../model.js';
import { maxRoundsOption, playersOption, SEED, strategiesOption } from '../options.js';
import { described } from './described.js';
import type { BoardEvent } from './events.js';
import { boardMatch, boardSimulation } from './match.js';
import type { BoardInput, BoardSpec } from './spec.js';
import { BOARD_SQUARES } from './squares.js';
import { CHOICES, type Pending } from './state.js';
import { BOT_NAMES, type BotName } from './strategies.js';
import { choiceText, questionText } from './words.js';

export const MOST_SEATS = 4;
const CHOICE_NAMES = Object.values(CHOICES).flat();

export interface BoardTypes {
  spec: BoardSpec;
  input: BoardInput;
  event: BoardEvent;
  pending: Pending;
  extras: unknown;
}

export const board: Model<BoardTypes> = {
  name: 'board',
  about: 'A simple Monopoly on 40 squares, with no cards or houses. It stops at a bankruptcy or the last sale.',
  options: {
    players: playersOption(4, 2, MOST_SEATS),
    maxRounds: maxRoundsOption(1000),
    strategies: strategiesOption(BOT_NAMES, 'buyer', MOST_SEATS),
    seed: SEED,
    choices: {
      schema: field(listOf(v.picklist(CHOICE_NAMES)), `a list of ${oneOf(CHOICE_NAMES)}`),
      label: 'Choices',
    },
  },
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
  bots: {
    buyer: 'Buys every deed that it can afford.',
    cautious: 'Buys only what leaves it $200.',
    random: 'Picks any legal answer at random.',
    miser: 'Never spends a dollar by choice.',
    investor: 'Values each deed by the rent that it should earn, and bids and sells by that.',
  } satisfies Record<BotName, string>,
  asking: { question: questionText, choice: choiceText },
  described,
  squares: BOARD_SQUARES,
  holdings: 'Deeds',
  assets: 'Deeds at list price',
  describe: () => 'on the 40-square board',
  cost: () => ({ turn: 6, start: 0 }),
  match: boardMatch,
  simulation: boardSimulation,
};
