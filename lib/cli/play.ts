import { Command } from 'commander';
import { InputError } from '../input/input-error.js';
import { nameField, oneOf, validate } from '../input/validate.js';
import type { ChoiceModel } from '../models/choices/model.js';
import { WITH_CHOICES } from '../models/lookup.js';
import { flagFor, valueFlag } from './flags.js';
import { print } from './print.js';
import { RuleFlags } from './rule-flags.js';
import { Dialogue } from './terminal/dialogue.js';
import { type OpenedSave, readSave, writeSave } from './terminal/save-file.js';
import { saveText, tableFromSave } from './terminal/save-format.js';
import { newSetup } from './terminal/setup.js';
import { playAtTable } from './terminal/sitting.js';
import { Table } from './terminal/table.js';
import { printable, shellWord } from './terminal/text.js';

const EXAMPLES = `
With none of --players, --names and --strategies, it asks who is playing.
Quitting, Ctrl-C or the end of input saves the game.

Examples:
  monopoly play --names Hat,Boot
  monopoly play --game official --names Hat --strategies human,trader,trader
  monopoly play --game official --free-parking-pot --max-rounds 40
  monopoly play --resume monopoly-game-1.json`;

const NAMES = WITH_CHOICES.map(({ name }) => name);
const BOTS = WITH_CHOICES.map(({ name, bots = {} }) => `${name}: ${Object.keys(bots).join(', ')}`);

export const command = new Command('play')
  .description('play Monopoly at a terminal, against people or bots')
  .addOption(valueFlag('--game <name>', `${oneOf(NAMES)}. The default, ${NAMES[0]}, has no cards or houses`))
  .addOption(valueFlag('--names <list>', 'a name for each seat, or for each human'))
  .addOption(
    valueFlag(
      '--strategies <list>',
      `one for all seats or one for each: human (the default), or a bot\n${BOTS.join('\n')}`,
    ),
  )
  .addOption(valueFlag('--seed <seed>', 'the same seed gives the same dice (default: a fresh one)'))
  .addOption(valueFlag('--resume <file>', 'go on with a saved game'))
  .addHelpText('after', EXAMPLES)
  .action(async ({ resume, game, names, strategies, seed }: Record<string, string | undefined>): Promise<void> => {
    const given = Object.entries({ names, strategies, seed, ...rules.base }).filter(([, text]) => text !== undefined);
    const flags = Object.fromEntries(given) as Record<string, string>;
    if (resume !== undefined && given.length > 0) {
      throw new InputError('resume', `--resume cannot be used with ${flagFor(given[0][0])}: a save has its own rules.`);
    }
    const dialogue = new Dialogue();
    try {
      const opened = resume === undefined ? null : readSave(resume);
      const table = opened ? resumed(opened, game) : await newTable(dialogue, game, flags);
      if (table) await playAndKeep(dialogue, table, opened);
      else dialogue.say('No game was started.');
    } catch (error) {
      // These quote flags, paths and the contents of files.
      throw error instanceof InputError ? new InputError(error.field, printable(error.message)) : error;
    } finally {
      dialogue.close();
    }
  });
const rules = RuleFlags.addOnly(command, WITH_CHOICES, ['strategies', 'seed', 'choices']);

function modelNamed(game: string | undefined): ChoiceModel {
  const chosen = validate<{ game: string }>({ game: nameField(NAMES, NAMES[0]) }, { game }, 'play').game;
  return WITH_CHOICES[NAMES.indexOf(chosen)];
}

function resumed({ bytes, file }: OpenedSave, game: string | undefined): Table {
  const table = tableFromSave(bytes, file);
  if (game === undefined || modelNamed(game) === table.model) return table;
  throw new InputError('game', `${file} holds the ${table.model.name} game. Leave out --game.`);
}

async function newTable(
  dialogue: Dialogue,
  game: string | undefined,
  flags: Record<string, string>,
): Promise<Table | null> {
  const setup = await newSetup(dialogue, modelNamed(game), flags);
  return setup && new Table(setup);
}

/** However play stops short of the end, the game is saved: even by a closed pipe, which exits at once. */
async function playAndKeep(dialogue: Dialogue, table: Table, opened: OpenedSave | null): Promise<void> {
  const keepOnExit = (): void => keep(table, opened, (text) => process.stderr.write(text));
  process.once('exit', keepOnExit);
  await playAtTable(dialogue, table);
  process.off('exit', keepOnExit);
  keep(table, opened, print);
}

function keep(table: Table, opened: OpenedSave | null, tell: (text: string) => void): void {
  if (table.state.endedBy !== null) return;
  const text = saveText(table.setup);
  const file = writeSave(text, opened);
  if (file !== null) {
    const purpose = table.hasHumans ? 'go on' : 'watch it again from the start';
    tell(`The game is saved. To ${purpose}:\n  monopoly play --resume ${shellWord(file)}\n`);
    return;
  }
  const oneLine = printable(JSON.stringify(JSON.parse(text)));
  process.stderr.write(`monopoly: no folder would take the save. Put this line in a file to --resume:\n${oneLine}\n`);
  process.exitCode = 1;
}
