import { Command } from 'commander';
import { InputError } from '../input/input-error.js';
import { defaultOf } from '../input/validate.js';
import { board } from '../models/board/model.js';
import { BOT_NAMES } from '../models/board/strategies.js';
import { valueFlag } from './flags.js';
import { Dialogue } from './terminal/dialogue.js';
import { type OpenedSave, readSave, writeSave } from './terminal/save-file.js';
import { saveText, tableFromSave } from './terminal/save-format.js';
import { askForSeats, type SetupFlags, setupFromFlags } from './terminal/setup.js';
import { playAtTable } from './terminal/sitting.js';
import { Table } from './terminal/table.js';
import { printable, shellWord } from './terminal/text.js';

const EXAMPLES = `
With none of --players, --names and --strategies, it asks who is playing.
Quitting, Ctrl-C or the end of input saves the game.

Examples:
  monopoly play --names Hat,Boot
  monopoly play --names Hat --strategies human,investor,buyer --seed demo
  monopoly play --resume monopoly-game-1.json`;

export const command = new Command('play')
  .description('play the board game at a terminal')
  .addOption(valueFlag('--players <count>', 'how many seats, from 2 to 4'))
  .addOption(valueFlag('--names <list>', 'a name for each seat, or for each human'))
  .addOption(
    valueFlag('--strategies <list>', `one for all seats or one for each: human (the default), ${BOT_NAMES.join(', ')}`),
  )
  .addOption(valueFlag('--seed <seed>', 'the same seed gives the same dice (default: a fresh one)'))
  .addOption(
    valueFlag(
      '--max-rounds <count>',
      `the most rounds to play (default: ${defaultOf(board.options.maxRounds.schema)})`,
    ),
  )
  .addOption(
    valueFlag('--resume <file>', 'go on with a saved game').conflicts([
      'players',
      'names',
      'strategies',
      'seed',
      'maxRounds',
    ]),
  )
  .addHelpText('after', EXAMPLES)
  .action(async (flags: SetupFlags & { resume?: string }): Promise<void> => {
    const dialogue = new Dialogue();
    try {
      const opened = flags.resume === undefined ? null : readSave(flags.resume);
      const table = opened ? tableFromSave(opened.bytes, opened.file) : await newTable(dialogue, flags);
      if (table) await playAndKeep(dialogue, table, opened);
      else dialogue.say('No game was started.');
    } catch (error) {
      // These quote flags, paths and the contents of files.
      throw error instanceof InputError ? new InputError(error.field, printable(error.message)) : error;
    } finally {
      dialogue.close();
    }
  });

async function newTable(dialogue: Dialogue, flags: SetupFlags): Promise<Table | null> {
  const fromFlags = setupFromFlags(flags);
  const seated = (flags.players ?? flags.names ?? flags.strategies) !== undefined;
  const setup = seated ? fromFlags : await askForSeats(dialogue, fromFlags.spec);
  return setup && new Table(setup);
}

/** However play stops short of the end, the game is saved: even by a closed pipe, which exits at once. */
async function playAndKeep(dialogue: Dialogue, table: Table, opened: OpenedSave | null): Promise<void> {
  const keepOnExit = (): void => keep(table, opened, process.stderr);
  process.once('exit', keepOnExit);
  await playAtTable(dialogue, table);
  process.off('exit', keepOnExit);
  keep(table, opened, process.stdout);
}

function keep(table: Table, opened: OpenedSave | null, output: NodeJS.WriteStream): void {
  if (table.state.endedBy !== null) return;
  const text = saveText(table.setup);
  const file = writeSave(text, opened);
  if (file !== null) {
    const purpose = table.hasHumans ? 'go on' : 'watch it again from the start';
    output.write(`The game is saved. To ${purpose}:\n  monopoly play --resume ${shellWord(file)}\n`);
    return;
  }
  const oneLine = printable(JSON.stringify(JSON.parse(text)));
  process.stderr.write(`monopoly: no folder would take the save. Put this line in a file to --resume:\n${oneLine}\n`);
  process.exitCode = 1;
}
