import { play } from '../../game/play.js';
import type { BoardEvent } from '../../models/board/events.js';
import type { Dialogue } from './dialogue.js';
import { narrate } from './narration.js';
import { askForChoice, OTHER_KEYS } from './questions.js';
import { boardScreen, roundHeading, standingsScreen } from './screens.js';
import type { Table } from './table.js';
import { printable } from './text.js';

const INTRODUCTION = [
  'The game ends when every deed is sold or anyone runs out of cash.',
  'The most in cash and deeds wins. There are no cards, houses or mortgages.',
];

/** Plays until the game ends or the players leave. `table.state.endedBy` tells which. */
export async function playAtTable(dialogue: Dialogue, table: Table): Promise<void> {
  const { state, names } = table;
  const tell = (events: BoardEvent[]): void => dialogue.say(...events.map((event) => narrate(event, names)));
  const seed = `Seed: ${printable(String(table.setup.spec.seed))}`;

  dialogue.say('', ...boardScreen(state, names), '', state.round === 0 ? seed : `Welcome back. ${seed}`);
  if (state.round === 0) dialogue.say(...INTRODUCTION);
  if (table.hasHumans) dialogue.say(`Answer y or n. At any question, ${OTHER_KEYS}.`);
  while (state.endedBy === null) {
    if (dialogue.interrupted) return;
    if (state.pending === null) {
      dialogue.say('', roundHeading(state, names));
      tell(table.playRound());
      await dialogue.breathe();
    } else {
      const choice = await askForChoice(dialogue, state, state.pending, names);
      if (choice === null) return;
      tell(table.answer(choice));
    }
  }
  dialogue.say('', ...boardScreen(state, names), '', ...standingsScreen(play(table.setup.spec), names), seed);
}
