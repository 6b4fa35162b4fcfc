import { play } from '../../game/play.js';
import type { SpecInput } from '../../game/spec.js';
import type { ChoiceTypes } from '../../models/choices/declaration.js';
import { houseRulesOf } from '../../models/options.js';
import { flagFor } from '../flags.js';
import type { Dialogue } from './dialogue.js';
import { lookOf } from './looks.js';
import { standingsScreen } from './standings.js';
import type { Setup, Table } from './table.js';
import { printable, voiceFor } from './text.js';

/** Plays until the game ends or the players leave. `table.state.endedBy` tells which. */
export async function playAtTable(dialogue: Dialogue, table: Table): Promise<void> {
  const { model, state, names } = table;
  const look = lookOf(model);
  const { words } = model.declared;
  const tell = (events: ChoiceTypes['event'][]): void =>
    dialogue.say(
      ...events.map((event) => `${words.follows?.(event) ? '  ' : ''}${words.event(event, voiceFor(names))}`),
    );
  const seed = `Seed: ${printable(String(table.setup.spec.seed))}`;

  dialogue.say('', ...look.screen(table), '', state.round === 0 ? seed : `Welcome back. ${seed}`);
  if (state.round === 0) dialogue.say(...introduction(table.setup), ...(look.legend ? [look.legend] : []));
  if (table.hasHumans) dialogue.say(look.keys);
  while (state.endedBy === null && (table.hasHumansIn || !table.hasHumans)) {
    if (dialogue.interrupted) return;
    const { pending } = table;
    if (pending === null) {
      dialogue.say('', look.heading(table));
      tell(table.playRound());
      await dialogue.breathe();
    } else {
      const choices = await look.ask(dialogue, table, pending);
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
  dialogue.say('', ...look.screen(table), '', ...standingsScreen(table, result), seed);
}

function introduction({ model, spec }: Setup): string[] {
  const flags = houseRulesOf(model.options, spec).map((key) => `${flagFor(key)} ${Object(spec)[key]}`);
  const rules = model.declared.words.introduction ?? [model.about];
  return flags.length > 0 ? [...rules, `House rules: ${flags.join(' ')}`] : rules;
}
