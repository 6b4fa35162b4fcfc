import { createReadStream } from 'node:fs';
import type { Command } from 'commander';
import { bytesIn } from '../data/load-table.js';
import { checkReadOptions, type ReadOptions } from '../data/options.js';
import { readTable, type TableData } from '../data/read-table.js';
import { type Remedy, TableError } from '../data/table-error.js';
import { InputError } from '../input/input-error.js';
import { valueFlag } from './flags.js';

export type TableFlags = Partial<Record<Exclude<keyof ReadOptions, 'skip' | 'keep'>, string>> & {
  skip?: string[];
  keep?: string[];
};

/** Errors offer one line at a time, so these flags may be given again. */
const lines = (text: string, earlier: string[] = []): string[] => [...earlier, ...text.split(/\s*,\s*/)];

export function addTableFlags(command: Command): Command {
  return command
    .addOption(valueFlag('--column <name>', 'the amounts, by heading or by number, where several columns hold some'))
    .addOption(valueFlag('--by <name>', 'the column of groups, such as tables'))
    .addOption(valueFlag('--weights <name>', 'the column that says how many people each row stands for'))
    .addOption(valueFlag('--before <name>', "the column of the same people's earlier amounts, to see who stays rich"))
    .addOption(valueFlag('--sheet <name>', "a workbook's sheet, by name or by number"))
    .addOption(valueFlag('--decimal <mark>', 'point or comma, where the amounts do not show which'))
    .addOption(
      valueFlag('--separator <name>', 'tab, semicolon, bar, comma, space or none, where the lines do not show which'),
    )
    .addOption(valueFlag('--encoding <name>', 'of text that is not UTF-8 or UTF-16 (default windows-1252)'))
    .addOption(valueFlag('--header <line>', 'the line of the headings, or 0 for none'))
    .option('--skip <lines>', 'lines to leave out', lines)
    .option('--keep <lines>', 'lines to read, though they look like totals or notes', lines);
}

export async function tableFromFlags(file: string, flags: TableFlags): Promise<TableData> {
  const { column, by, weights, before, rounds, sheet, decimal, separator, encoding } = flags;
  const whole = (text: string): unknown => (/^\d+$/.test(text) ? Number(text) : text);
  const numbers = {
    header: flags.header && whole(flags.header),
    skip: flags.skip?.map(whole),
    keep: flags.keep?.map(whole),
  };
  const options = checkReadOptions({
    column,
    by,
    weights,
    before,
    rounds,
    sheet,
    decimal,
    separator,
    encoding,
    ...numbers,
  } as ReadOptions);
  if (file === '-' && process.stdin.isTTY)
    console.error('Paste the table, and then press Ctrl-D on a line of its own.');
  const name = file === '-' ? 'standard input' : file;
  const bytes = await bytesIn(file === '-' ? process.stdin : createReadStream(file), name);
  return readTable(bytes, options).catch((error) => {
    throw error instanceof TableError ? new InputError(error.field, `${name}: ${error.worded(asFlag)}`) : error;
  });
}

/** As it can be typed into a shell. */
function asFlag({ option, value }: Remedy): string {
  const text = String(value);
  return `--${option} ${/^[\p{L}\d._-]+$/u.test(text) ? text : /["$`!\\]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`}`;
}
