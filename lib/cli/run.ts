import { Command } from 'commander';
import { formatExercise } from '../game/exercise-text.js';
import { play } from '../game/play.js';
import type { GameResult } from '../game/result.js';
import { specFromText } from '../game/spec-text.js';
import { badValue, nameField, oneOf, validate } from '../input/validate.js';
import { DEFAULT_MODEL } from '../models/lookup.js';
import { toCsv } from '../sweep/stores/csv.js';
import { type FlatRow, flatten } from '../sweep/stores/tidy.js';
import { addSpecFlags, SPEC_KEYS, valueFlag } from './flags.js';

const FORMATS = { text: toText, json: toJsonLine, csv: (result: GameResult): string => toCsv(rowsOf(result)) };

export const command = new Command('run').description('play one game from flags and print its result').action(run);
addSpecFlags(command, SPEC_KEYS);
command
  .addOption(valueFlag('--format <name>', 'text (default), json or csv'))
  .option('--history', 'add wealth after every round (json, or csv with one row for each round and player)')
  .option('--events', 'add every move and payment (json)')
  .addHelpText('after', '\nLists take commas:\n  monopoly run --game board --strategies buyer,cautious --seed demo');

function run(flags: Record<string, string> & { history?: boolean; events?: boolean }): void {
  const { format: given, history, events, ...texts } = flags;
  const fields = { format: nameField(Object.keys(FORMATS), 'text') };
  const { format } = validate<{ format: keyof typeof FORMATS }>(fields, { format: given }, 'run');
  if (events && format !== 'json') throw badValue('format', "'json' with --events", format);
  if (history && format === 'text') throw badValue('format', "'json' or 'csv' with --history", format);
  process.stdout.write(FORMATS[format](play(specFromText(texts as Record<string, string>), { history, events })));
}

function toText(result: GameResult): string {
  const { spec, pending, endedBy, winners } = result;
  // The default game prints as the C exercise does, with nothing added.
  if (spec.game === DEFAULT_MODEL.name) return formatExercise(result);
  const status = pending
    ? `waiting for id ${pending.seat} to choose ${oneOf(pending.choices)}: add it to --choices, or use monopoly play`
    : `ended by ${endedBy}, won by id ${winners.join(' and ')}`;
  return `${formatExercise(result)}${status}\n`;
}

function toJsonLine(result: GameResult): string {
  return `${JSON.stringify(result)}\n`;
}

function rowsOf({ formatVersion, spec, rounds, endedBy, players, winners, measures, history }: GameResult): FlatRow[] {
  const game = { formatVersion, ...flatten(spec), rounds, endedBy };
  if (history)
    return history.flatMap((wealths, round) => wealths.map((wealth, id) => ({ ...game, round, id, wealth })));
  const won = new Set(winners);
  return players.map(({ properties, jailCards, ...player }) => ({
    ...game,
    gini: measures.gini,
    maxOverMean: measures.maxOverMean,
    ...player,
    ...(jailCards && { jailCards: JSON.stringify(jailCards) }),
    squaresOwned: JSON.stringify(properties),
    winner: won.has(player.id),
  }));
}
