import { Command } from 'commander';
import { formatExercise } from '../game/exercise-text.js';
import { gameCsv } from '../game/game-csv.js';
import { type PlayOptions, play } from '../game/play.js';
import type { AnyResult } from '../game/result.js';
import { badValue, nameField, oneOf, validate } from '../input/validate.js';
import { DEFAULT_MODEL } from '../models/lookup.js';
import { addFigureFlags, type FigureFlags, figureTarget } from './figure-flags.js';
import { valueFlag } from './flags.js';
import { printPieces } from './print.js';
import { RuleFlags } from './rule-flags.js';

const FORMATS: Record<string, (result: AnyResult) => Iterable<string>> = {
  text: (result) => [toText(result)],
  json: (result) => [`${JSON.stringify(result)}\n`],
  csv: gameCsv,
};

export async function command(args: string[]): Promise<Command> {
  const rules = await RuleFlags.for(args);
  const made = new Command('run')
    .description('play one game from flags and print its result')
    .addOption(valueFlag('--format <name>', 'text (default), json or csv'))
    .option('--history', 'add wealth after every round (json, or csv with one row for each round and player)')
    .option('--events', 'add every move and payment (json)')
    .addHelpText('after', '\nLists take commas:\n  monopoly run --game board --strategies buyer,cautious --seed demo')
    .action((flags) => run(rules, flags));
  rules.addTo(addFigureFlags(made, 'the Lorenz curve'));
  return made;
}

async function run(rules: RuleFlags, flags: PlayOptions & FigureFlags & { format?: string }): Promise<void> {
  const { history, events } = flags;
  const fields = { format: nameField(Object.keys(FORMATS), 'text') };
  const { format } = validate<{ format: string }>(fields, { format: flags.format }, 'run');
  if (events && format !== 'json') throw badValue('format', "'json' with --events", format);
  if (history && format === 'text') throw badValue('format', "'json' or 'csv' with --history", format);
  const figure = figureTarget(flags);
  const result = play(await rules.one(rules.base), { history, events });
  // First, since a reader that stops early ends the command.
  if (figure) {
    await figure.save((await import('../charts/lorenz/lorenz.js')).lorenzChart(result));
    console.error(`Wrote ${figure.path}`);
  }
  await printPieces(FORMATS[format](result));
}

function toText(result: AnyResult): string {
  const { spec, pending, endedBy, winners } = result;
  // The default game prints as the C exercise does, with nothing added.
  if (spec.game === DEFAULT_MODEL.name) return formatExercise(result);
  const status = pending
    ? `waiting for id ${pending.seat} to choose ${listed(pending.choices)}: add it to --choices, or use monopoly play`
    : `ended by ${endedBy}, won by id ${winners.join(' and ')}`;
  return `${formatExercise(result)}${status}\n`;
}

function listed(choices: readonly unknown[]): string {
  return oneOf(choices.map((choice) => (typeof choice === 'string' ? choice : JSON.stringify(choice))));
}
