import { buffer } from 'node:stream/consumers';
import { isDeepStrictEqual } from 'node:util';
import { Command } from 'commander';
import { sweep } from '../experiments.js';
import { play } from '../game/play.js';
import { replayableSpecOf, standingOf } from '../game/position.js';
import { InputError } from '../input/input-error.js';
import { readText } from '../input/read-text.js';
import { nameField, validate } from '../input/validate.js';
import { official } from '../models/official/model.js';
import type { Position } from '../models/official/rules.js';
import type { OfficialInput, OfficialSpec } from '../models/official/spec/spec.js';
import { bySeat } from '../models/options.js';
import { EXPERIMENT_FIELDS } from '../sweep/planning/plan.js';
import { valueFlag } from './flags.js';
import { interruptSignal } from './interrupt.js';
import { type Odds, oddsText } from './odds-text.js';
import { print } from './print.js';
import { progressBar } from './progress-bar.js';
import { RuleFlags } from './rule-flags.js';
import { readSave } from './terminal/save-file.js';
import { jsonIn, tableFromSave } from './terminal/save-format.js';
import { printable } from './terminal/text.js';

const EXAMPLES = `
The file is a save of monopoly play, a result of monopoly run --format json, or a position as --start takes it.
Its own rules, bots and remaining rounds are the defaults, and trader plays for the humans.
If the people at your table do not trade, add --strategies eager.

Examples:
  monopoly odds monopoly-game-1.json
  monopoly run --game official --max-rounds 20 --format json | monopoly odds -`;

const FORMATS = { text: oddsText, json: (odds: Odds): string => `${JSON.stringify(odds)}\n` };

export const command = new Command('odds')
  .description("each player's chance of winning an official game from where it stands")
  .argument('<file>', 'the game, or - for standard input')
  .addOption(valueFlag('--games <count>', 'how many times to play on (default 10000)'))
  .addOption(valueFlag('--seed <value>', 'for the fresh dice: a number or any text (default 12345)'))
  .addOption(valueFlag('--format <name>', 'text (default) or json'))
  .addHelpText('after', EXAMPLES)
  .action(async (file: string, flags: Record<string, string | undefined>): Promise<void> => {
    try {
      const fields = { format: nameField(Object.keys(FORMATS), 'text') };
      const { format } = validate<{ format: keyof typeof FORMATS }>(fields, { format: flags.format }, 'odds');
      print(FORMATS[format](await oddsOf(await standingIn(file), flags)));
    } catch (error) {
      // These quote paths and the contents of files.
      throw error instanceof InputError ? new InputError(error.field, printable(error.message)) : error;
    }
  });
const rules = RuleFlags.addOnly(
  command,
  [official],
  ['players', 'startingCash', 'start', 'rolls', 'decks', 'seed', 'choices'],
);

interface Standing {
  /** With `start`. */
  base: OfficialInput;
  names?: string[];
}

async function standingIn(file: string): Promise<Standing> {
  const [bytes, name] = file === '-' ? [await buffer(process.stdin), 'Standard input'] : [readSave(file).bytes, file];
  const json = jsonIn(bytes, name);
  if (!json?.spec) {
    if (json?.players) return { base: { start: json as unknown as OfficialInput['start'] } };
    throw new InputError('file', `${name} is not a saved game, the result of one game, or a position.`);
  }
  const spec = replayableSpecOf(json) as OfficialSpec;
  const names = json.format === undefined ? undefined : tableFromSave(bytes, name).names;
  checkReplay(json, spec, name);
  const { position, roundsLeft } = standingOf(spec);
  if (roundsLeft === 0 && rules.base.maxRounds === undefined) {
    throw new InputError(
      'file',
      'The game ends with this turn, and no dice are left to throw. To play on, give --max-rounds.',
    );
  }
  const { seed, choices, rolls, decks, maxRounds, ...kept } = spec;
  const strategies = bySeat(spec.strategies, spec.players).map((seat) => (seat === 'human' ? 'trader' : seat));
  return {
    base: { ...kept, strategies, start: position as Position, ...(roundsLeft && { maxRounds: roundsLeft }) },
    names,
  };
}

/** The position comes from replaying `spec`, so a change to the rest of a result would go unnoticed. */
function checkReplay(result: Record<string, unknown>, spec: OfficialSpec, name: string): void {
  const keys = (['players', 'deeds', 'pot'] as const).filter((key) => result[key] !== undefined);
  if (keys.length === 0) return;
  const replay = play(spec);
  const changed = keys.find((key) => !isDeepStrictEqual(result[key], replay[key]));
  if (changed === undefined) return;
  throw new InputError(
    'file',
    `${name} has been changed: its spec does not replay to its ${changed}. To set cash or deeds, give a position.`,
  );
}

async function oddsOf({ base, names }: Standing, flags: Record<string, string | undefined>): Promise<Odds> {
  const games = readText('games', EXPERIMENT_FIELDS.games, flags.games) as number | undefined;
  const played = { ...base, ...(await rules.one({ ...rules.base, game: official.name })), game: 'official' as const };
  const bar = progressBar(process.stderr);
  const options = { signal: interruptSignal(), onProgress: bar.update };
  const { seed, cells } = await sweep({ base: played, games, seed: flags.seed, bySeat: true }, options).finally(
    bar.clear,
  );
  const [{ spec, seats = [], endedBy }] = cells;
  const [wealth] = play({ ...spec, strategies: 'patient', maxRounds: 1 }, { history: true }).history as number[][];
  const strategies = bySeat(spec.strategies, spec.players);
  return {
    formatVersion: 1,
    spec,
    seed,
    games: cells[0].games,
    endedBy,
    seats: seats.map(({ seat, winShare }) => ({
      seat,
      name: names?.[seat] ?? `Seat ${seat}`,
      strategy: strategies[seat],
      wealth: wealth[seat],
      winShare,
    })),
  };
}
