import type { BoardEvent } from '../../../models/board/events.js';
import { boardMatch } from '../../../models/board/match.js';
import { board, MOST_SEATS } from '../../../models/board/model.js';
import type { BoardSpec } from '../../../models/board/spec.js';
import type { BoardState, Choice, Pending } from '../../../models/board/state.js';
import type { TerminalGame } from '../terminal-game.js';
import { nameOf, OTHER_KEYS } from '../text.js';
import { narrate } from './narration.js';
import { askForChoice } from './questions.js';
import { boardScreen, roundHeading } from './screens.js';

export const boardAtTerminal: TerminalGame<{
  spec: BoardSpec;
  state: BoardState;
  event: BoardEvent;
  pending: Pending;
  choice: Choice;
}> = {
  model: board,
  mostSeats: MOST_SEATS,
  saved: { format: 'monopoly-lab board game', keys: ['game', 'players', 'maxRounds', 'strategies', 'seed', 'choices'] },
  match: boardMatch,
  introduction: () => [
    'The game ends when every deed is sold or anyone runs out of cash.',
    'The most in cash and deeds wins. There are no cards, houses or mortgages.',
  ],
  keys: `Answer y or n. At any question, ${OTHER_KEYS}.`,
  screen: boardScreen,
  heading: roundHeading,
  narrate,
  async ask(dialogue, { state, names }, pending) {
    const choice = await askForChoice(dialogue, state, pending, names);
    return choice && [choice];
  },
  ending({ endedBy, players }, names) {
    const bankrupt = players.find(({ bankruptIn }) => bankruptIn !== null);
    const limit = endedBy === 'all-sold' ? 'every deed is sold' : 'that was the last round';
    return {
      cause: bankrupt ? `${nameOf(names, bankrupt.id)} ran out of cash` : limit,
      feat: 'with the most in cash and deeds',
    };
  },
};
