import type { Figure } from '../charts/figure.js';
import { writableTarget } from '../files/paths.js';
import { FileSet } from '../files/write.js';
import { InputError } from '../input/input-error.js';
import { readText } from '../input/read-text.js';
import { badValue, nameField, validate } from '../input/validate.js';
import { execute } from '../sweep/execute.js';
import { checkOptions, OPTION_FIELDS } from '../sweep/options.js';
import { estimateWork } from '../sweep/planning/chunking.js';
import type { Plan } from '../sweep/planning/plan.js';
import { checkFitsJson, jsonBytesOf } from '../sweep/planning/size.js';
import type { AnySweep } from '../sweep/result.js';
import { GamesFile } from '../sweep/stores/games-file.js';
import { csvPieces, jsonPieces } from '../sweep/stores/pieces.js';
import { fileFormatOf, sweepFiles, tablePath } from '../sweep/stores/sweep-file.js';
import { tablesOf } from '../sweep/stores/tidy.js';
import type { ExperimentFlags } from './experiment-flags.js';
import { figureTarget } from './figure-flags.js';
import { interruptSignal } from './interrupt.js';
import { printPieces } from './print.js';
import { progressBar } from './progress-bar.js';
import { sweepText } from './sweep-text.js';

const FORMATS = {
  text: (result: AnySweep): Iterable<string> => [sweepText(result)],
  json: jsonPieces,
  csv: (result: AnySweep): Iterable<string> => csvPieces(result, 'cells'),
};
type Format = keyof typeof FORMATS;

type Chart = (result: AnySweep, measure: string) => Promise<Figure>;

/** Plays a sweep or a comparison, and prints or writes it as the flags say. */
export async function runExperiment(plan: Plan, flags: ExperimentFlags, chart: Chart): Promise<void> {
  const { out, gamesOut, checkpoint, queue } = flags;
  const threads = readText('threads', OPTION_FIELDS.threads, flags.threads);
  const options = checkOptions({ threads, checkpoint, queue });
  const format = formatFor(plan, flags);
  const figure = figureTarget(flags);
  checkTargets(plan, flags);

  // A handler for Ctrl-C cannot run while a user's code loops for ever, so that code gets a first try without one.
  if (plan.code.size > 0) Array.from(estimateWork({ ...plan, cells: plan.cells.slice(0, 1) }));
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
    const contents = new Map(out === undefined ? [] : sweepFiles(result, out));
    let undrawn: Error | undefined;
    try {
      if (figure) contents.set(figure.path, await figure.content(await chart(result, charted(plan, flags))));
    } catch (cause) {
      // A result that no chart can show is still worth the time that it took.
      undrawn = new Error(`Cannot draw ${figure?.path}: ${(cause as Error).message}`, { cause });
    }
    for (const [path, content] of contents) files.add(path, content);
    files.commit();
    if (out === undefined) await printPieces(FORMATS[format](result));
    for (const path of [...contents.keys(), ...(gamesOut === undefined ? [] : [gamesOut])]) {
      console.error(`Wrote ${path}`);
    }
    if (undrawn) throw undrawn;
  } catch (error) {
    if (signal.aborted && checkpoint !== undefined) {
      console.error('The work so far is kept. Run the same command to go on.');
    }
    throw error;
  } finally {
    files.discard();
  }
}

/** The first of `--measures`, or else the user's first statistic, or else the Gini. */
function charted({ request }: Plan, { measures }: ExperimentFlags): string {
  return (typeof measures === 'string' && /\w+/.exec(measures)?.[0]) || (request.statistics[0] ?? 'gini');
}

/** Every file that `--out` will make must be writable, and none may replace the rows by game. */
function checkTargets(plan: Plan, { out, gamesOut, detailedRows }: ExperimentFlags): void {
  if (detailedRows && gamesOut === undefined) {
    throw new InputError('detailedRows', '--detailed-rows needs --games-out, as in --games-out games.csv.');
  }
  if (out === undefined) return;
  const taken = gamesOut === undefined ? undefined : writableTarget(gamesOut);
  for (const path of tablesOf(plan).map((table) => tablePath(out, table))) {
    if (writableTarget(path) === taken) {
      throw new InputError('gamesOut', `--out and --games-out must be different files, and both would write ${path}.`);
    }
  }
}

function formatFor(plan: Plan, { format: given, out }: ExperimentFlags): Format {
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
