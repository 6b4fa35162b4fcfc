import { createReadStream } from 'node:fs';
import type { Command } from 'commander';
import { bytesIn } from '../data/load-table.js';
import { checkReadOptions, type ReadOptions, TOP_MEAN } from '../data/options.js';
import { readTable, type TableData } from '../data/read-table.js';
import { type Remedy, TableError } from '../data/table-error.js';
import { InputError } from '../input/input-error.js';
import { readText } from '../input/read-text.js';
import { flagFor, valueFlag } from './flags.js';

const LISTS = ['skip', 'keep', 'missing', 'zero', 'where'] as const;
type List = (typeof LISTS)[number];

export type TableFlags = Partial<Record<Exclude<keyof ReadOptions, List>, string> & Record<List, string[]>>;

/** A flag for a list may be given again. */
const list = (text: string, earlier: string[] = []): string[] => [...earlier, ...text.split(/\s*,\s*/)];
const again = (text: string, earlier: string[] = []): string[] => [...earlier, text];

export function addTableFlags(command: Command): Command {
  return command
    .addOption(valueFlag('--column <name>', 'the amounts, by heading or by number, where several columns hold some'))
    .addOption(valueFlag('--by <name>', 'the column of groups, such as tables'))
    .addOption(
      valueFlag('--groups <layout>', 'blocks or columns, where tables stand one under another, or one to a column'),
    )
    .addOption(valueFlag('--weights <name>', 'the column that says how many people each row stands for'))
    .addOption(valueFlag('--before <name>', "the column of the same people's earlier amounts, to see who stays rich"))
    .addOption(valueFlag('--clusters <name>', "a survey's column of units that were sampled whole, such as households"))
    .addOption(valueFlag('--strata <name>', "a survey's column of parts that were sampled separately, such as regions"))
    .addOption(valueFlag('--kind <name>', 'what the rows are: people (default), shares, cumulative or brackets'))
    .addOption(valueFlag('--top-mean <amount>', 'the mean amount in a top bracket that has no upper end'))
    .option('--missing <texts>', 'cells that mean no value, such as 9999999,-99', again)
    .option('--zero <texts>', 'cells that mean 0, such as bankrupt', again)
    .option('--where <column=value>', 'read only the rows with this value', again)
    .addOption(valueFlag('--sheet <name>', "a workbook's sheet, by name or by number"))
    .addOption(valueFlag('--decimal <mark>', 'point or comma, where the amounts do not show which'))
    .addOption(
      valueFlag('--separator <name>', 'tab, semicolon, bar, comma, space or none, where the lines do not show which'),
    )
    .addOption(valueFlag('--encoding <name>', 'of text that is not UTF-8 or UTF-16 (default windows-1252)'))
    .addOption(valueFlag('--header <line>', 'the line of the headings, or 0 for none'))
    .option('--skip <lines>', 'lines to leave out', list)
    .option('--keep <lines>', 'lines to read, though they look like totals or notes', list);
}

/** `keyOf` gives the name that an option's flag has, where a user's model has taken its own. */
export async function tableFromFlags(
  file: string,
  flags: TableFlags,
  keyOf = (key: string) => key,
): Promise<TableData> {
  const { column, by, weights, before, rounds, clusters, strata, groups, kind, sheet, decimal, separator, encoding } =
    flags;
  const whole = (text: string): unknown => (/^\d+$/.test(text) ? Number(text) : text);
  const options = checkReadOptions({
    ...{ column, by, weights, before, rounds, clusters, strata, groups, kind, sheet, decimal, separator, encoding },
    header: flags.header && whole(flags.header),
    skip: flags.skip?.map(whole),
    keep: flags.keep?.map(whole),
    topMean: readText('topMean', TOP_MEAN, flags.topMean),
    missing: flags.missing?.flatMap((text) => textsIn('missing', text)),
    zero: flags.zero?.flatMap((text) => textsIn('zero', text)),
    where: flags.where && conditionsIn(flags.where),
  } as ReadOptions);
  if (file === '-' && process.stdin.isTTY)
    console.error('Paste the table, and then press Ctrl-D on a line of its own.');
  const name = file === '-' ? 'standard input' : file;
  const bytes = await bytesIn(file === '-' ? process.stdin : createReadStream(file), name);
  return readTable(bytes, options).catch((error) => {
    const spell = (remedy: Remedy): string => asFlag({ ...remedy, option: keyOf(remedy.option) });
    throw error instanceof TableError ? new InputError(error.field, `${name}: ${error.worded(spell)}`) : error;
  });
}

function textsIn(option: string, text: string): string[] {
  // 998,999 is two codes, but nobody lists a code twice, or starts one with 0.
  if (/^-?\d{1,3}(,\d{3})+$/.test(text) && /,0|\b(\d{3}),\1|^-?\d\d?,999,/.test(text)) {
    throw new InputError(option, `Commas part the items of --${option}, so write ${text.replaceAll(',', '')}.`);
  }
  return list(text);
}

function conditionsIn(texts: string[]): Record<string, string> {
  const pairs = texts.map((text) => {
    const [, column, value] = /^([^=]+)==?(.*)$/s.exec(text) ?? [];
    if (column === undefined)
      throw new InputError('where', '--where takes a column and its value, as in --where Pay=annual.');
    return [column.trim(), value];
  });
  if (new Set(pairs.map(([column]) => column.toLowerCase())).size < pairs.length)
    throw new InputError('where', '--where takes one value for each column.');
  return Object.fromEntries(pairs);
}

/** As it can be typed into a shell. */
function asFlag({ option, value }: Remedy): string {
  if (value === undefined) return flagFor(option);
  const text = typeof value === 'object' && !Array.isArray(value) ? Object.entries(value)[0].join('=') : String(value);
  if (/^[\p{L}\d.,=_-]+$/u.test(text)) return `${flagFor(option)} ${text}`;
  return `${flagFor(option)} ${/["$`!\\]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`}`;
}
