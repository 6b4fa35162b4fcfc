import { Command } from 'commander';
import { writableTarget } from '../files/paths.js';
import { FileSet } from '../files/write.js';
import { MEASURE_NAMES } from '../inequality/measure.js';
import { InputError } from '../input/input-error.js';
import { readText } from '../input/read-text.js';
import { badValue, nameField, validate } from '../input/validate.js';
import { execute } from '../sweep/execute.js';
import { checkOptions, OPTION_FIELDS } from '../sweep/options.js';
import { type Plan, planSweep } from '../sweep/planning/plan.js';
import { checkFitsJson, jsonBytesOf } from '../sweep/planning/size.js';
import type { AnySweep } from '../sweep/result.js';
import { GamesFile } from '../sweep/stores/games-file.js';
import { csvPieces, jsonPieces } from '../sweep/stores/pieces.js';
import { fileFormatOf, sweepFiles, tablePath } from '../sweep/stores/sweep-file.js';
import { tablesOf } from '../sweep/stores/tidy.js';
import { valueFlag } from './flags.js';
import { interruptSignal } from './interrupt.js';
import { print } from './print.js';
import { progressBar } from './progress-bar.js';
import { RuleFlags } from './rule-flags.js';
import { questionsFrom } from './sweep-flags.js';
import { sweepText } from './sweep-text.js';

const FORMATS = {
  text: (result: AnySweep): Iterable<string> => [sweepText(result)],
  json: jsonPieces,
  csv: (result: AnySweep): Iterable<string> => csvPieces(result, 'cells'),
};
type Format = keyof typeof FORMATS;

export async function command(args: string[]): Promise<Command> {
  const rules = await RuleFlags.for(args);
  const made = new Command('sweep')
    .description('play many games over a grid of rules, with error bars')
    .action((flags) => run(rules, flags))
    .addOption(valueFlag('--seed <value>', 'a number or any text (default 12345). Game k has the seed SEED:k'))
    .addOption(valueFlag('--games <count>', 'games for each cell (default 10000)'))
    .addOption(valueFlag('--measures <list>', `more measures: ${MEASURE_NAMES.join(', ')}`))
    .addOption(valueFlag('--at-rounds <list>', 'add the measures after each of these rounds'))
    .option('--by-seat', 'add win share and wealth share by seat')
    .option('--lorenz', 'add mean Lorenz curves')
    .addOption(valueFlag('--format <name>', 'what to print: text (default), json or csv'))
    .addOption(valueFlag('--out <file>', 'write one row a cell to a .csv or .json file, in place of printing'))
    .addOption(valueFlag('--games-out <file>', 'write one row a game, with its seed, to a .csv or .json file'))
    .addOption(valueFlag('--threads <count>', 'threads to play on (default: every core, for all but small sweeps)'))
    .addOption(valueFlag('--checkpoint <folder>', 'keep the work done here, and go on from it'))
    .addOption(valueFlag('--queue <url>', 'play on the workers at redis://HOST:PORT'))
    .addHelpText(
      'after',
      `
Each rule takes a list or a range, and every combination is played. A list by seat takes slashes:
  monopoly sweep --players 2,4,8 --games 10000 --seed demo --out results.csv
  monopoly sweep --players 2..10 --on-bankruptcy stop,continue --max-rounds 200
  monopoly sweep --game board --strategies buyer/cautious,cautious/buyer --by-seat`,
    );
  rules.addTo(made, ['seed', 'choices']);
  return made;
}

async function run(rules: RuleFlags, flags: Record<string, string | undefined>): Promise<void> {
  const { format: given, out, gamesOut, threads, checkpoint, queue, ...specFlags } = flags;
  const plan = planSweep({ vary: await rules.many(), ...questionsFrom(specFlags) });
  const options = checkOptions({ threads: readText('threads', OPTION_FIELDS.threads, threads), checkpoint, queue });
  const format = formatFor(plan, given, out);
  if (out !== undefined) checkTargets(plan, out, gamesOut);

  const signal = interruptSignal();
  const files = new FileSet();
  const bar = progressBar(process.stderr);
  try {
    const games =
      gamesOut === undefined
        ? undefined
        : new GamesFile(files.open(gamesOut), fileFormatOf(gamesOut, '--games-out'), plan);
    const onGame = games?.add.bind(games);
    const result = await execute(plan, { ...options, signal, onProgress: bar.update, onGame }).finally(bar.clear);
    games?.end();
    const tables = out === undefined ? [] : [...sweepFiles(result, out)];
    for (const [path, content] of tables) files.add(path, content);
    files.commit();
    const written = tables.map(([path]) => path);
    if (out === undefined) await print(FORMATS[format](result));
    for (const path of gamesOut === undefined ? written : [...written, gamesOut]) console.error(`Wrote ${path}`);
  } catch (error) {
    if (signal.aborted && checkpoint !== undefined)
      console.error('The work so far is kept. Run the same command to go on.');
    throw error;
  } finally {
    files.discard();
  }
}

/** Every file that `--out` will make must be writable, and none may replace the rows by game. */
function checkTargets(plan: Plan, out: string, gamesOut: string | undefined): void {
  const taken = gamesOut === undefined ? undefined : writableTarget(gamesOut);
  for (const path of tablesOf(plan).map((table) => tablePath(out, table))) {
    if (writableTarget(path) === taken) {
      throw new InputError('gamesOut', `--out and --games-out must be different files, and both would write ${path}.`);
    }
  }
}

function formatFor(plan: Plan, given: string | undefined, out: string | undefined): Format {
  const implied = out === undefined ? undefined : fileFormatOf(out, '--out');
  const fields = { format: nameField(Object.keys(FORMATS), implied ?? 'text') };
  const { format } = validate<{ format: Format }>(fields, { format: given }, 'sweep');
  if (implied !== undefined && format !== implied) throw badValue('format', `'${implied}', as ${out} is named`, format);
  if (out === undefined && format === 'csv' && tablesOf(plan).length > 1) {
    throw new InputError(
      'format',
      '--by-seat, --lorenz and --at-rounds make several CSV tables. Use --out, or --format json.',
    );
  }
  if (format === 'json') checkFitsJson(jsonBytesOf(plan));
  return format;
}
