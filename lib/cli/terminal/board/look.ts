import type { BoardTypes } from '../../../models/board/model.js';
import type { Choice } from '../../../models/board/state.js';
import { askFromMenu, type Look, type Menu, roundHeading } from '../plain-look.js';
import { OTHER_KEYS, yesOrNo } from '../text.js';
import { boardScreen } from './screens.js';

export const BOARD_LOOK: Look<BoardTypes> = {
  keys: `Answer y or n. At any question, ${OTHER_KEYS}.`,
  screen: ({ state, names }) => boardScreen(state, names),
  heading: (table) => `${roundHeading(table)} | ${table.state.unsold} unsold`,
  ask: (dialogue, table, pending) =>
    askFromMenu(dialogue, table, pending, yesOrNoMenu(pending.choices), BOARD_LOOK.screen),
};

/** Every question lists the choice that means yes first, and the one that means no last. */
function yesOrNoMenu(choices: readonly Choice[]): Menu {
  const canWait = choices.includes('wait');
  return {
    keys: canWait ? 'y/n/wait' : 'y/n',
    hint: canWait ? 'y to sell, wait for a higher bid, or n to withdraw' : `y to ${choices[0]} or n to ${choices[1]}`,
    placeOf(word) {
      const said = yesOrNo(word);
      return said === undefined ? choices.indexOf(word as Choice) : said ? 0 : choices.length - 1;
    },
  };
}
