import { nameField, validate } from '../../input/validate.js';
import { boardAtTerminal } from './board/game.js';
import { officialAtTerminal } from './official/game.js';
import type { TerminalGame } from './terminal-game.js';

/** The first is the default. */
export const TERMINAL_GAMES: readonly TerminalGame[] = [boardAtTerminal, officialAtTerminal];

export function terminalGame(game: string | undefined): TerminalGame {
  const names = TERMINAL_GAMES.map(({ model }) => model.name);
  const chosen = validate<{ game: string }>({ game: nameField(names, names[0]) }, { game }, 'play').game;
  return TERMINAL_GAMES[names.indexOf(chosen)];
}
