import { play } from '../../game/play.js';
import type { SpecInput } from '../../game/spec.js';
import type { Dialogue } from './dialogue.js';
import { standingsScreen } from './standings.js';
import type { Table } from './table.js';
import { printable } from './text.js';

/** Plays until the game ends or the players leave. `table.state.endedBy` tells which. */
export async function playAtTable(dialogue: Dialogue, table: Table): Promise<void> {
  const { game, state, names } = table;
  const { spec } = table.setup;
  const tell = (events: { type: string }[]): void => dialogue.say(...events.map((event) => game.narrate(event, names)));
  const seed = `Seed: ${printable(String(spec.seed))}`;

  dialogue.say('', ...game.screen(state, names), '', state.round === 0 ? seed : `Welcome back. ${seed}`);
  if (state.round === 0) dialogue.say(...game.introduction(spec));
  if (table.hasHumans) dialogue.say(game.keys);
  while (state.endedBy === null && (table.hasHumansIn || !table.hasHumans)) {
    if (dialogue.interrupted) return;
    const { pending } = table;
    if (pending === null) {
      dialogue.say('', game.heading(state, names));
      tell(table.playRound());
      await dialogue.breathe();
    } else {
      const choices = await game.ask(dialogue, table, pending);
      if (choices === null) return;
      for (const choice of choices) tell(table.answer(choice));
    }
  }
  if (state.endedBy === null) dialogue.say('', 'Only bots are left, and they play it out.');
  while (state.endedBy === null) {
    if (dialogue.interrupted) return;
    tell(table.playRound().filter(({ type }) => type === 'bankruptcy'));
    await dialogue.breathe();
  }
  const result = play(table.setup.spec as SpecInput);
  dialogue.say('', ...game.screen(state, names), '', ...standingsScreen(game, result, names), seed);
}
