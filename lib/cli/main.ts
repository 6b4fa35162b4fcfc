#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { InputError } from '../input/input-error.js';

/** Each is a file beside this one that exports `command`. Only the one asked for is loaded. */
const COMMANDS = ['run', 'play', 'odds', 'sweep', 'compare', 'measure', 'worker', 'render', 'lab', 'serve'];

interface CommandFile {
  /** A function, where the arguments decide which flags there are. */
  command: Command | ((args: string[]) => Promise<Command>);
}

const BAD_INPUT = 2;
const INTERRUPTED = 130;

async function main(args: string[]): Promise<void> {
  if (/^[-+]?\d/.test(args[0] ?? '')) {
    const { exercise } = await import('./exercise.js');
    return exercise(args);
  }
  const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  const program = new Command('monopoly')
    .description('Whether and when pure luck creates extreme inequality of wealth.')
    .usage('<command> [options]\n       monopoly M N ROUNDS   (one ring game: M players, N properties)')
    .version(version)
    .exitOverride();
  for (const name of COMMANDS.includes(args[0]) ? [args[0]] : COMMANDS) {
    const { command }: CommandFile = await import(`./${name}.js`);
    const made = typeof command === 'function' ? await command(name === args[0] ? args : []) : command;
    program.addCommand(made.exitOverride());
  }
  await program.parseAsync(args, { from: 'user' });
}

function exitCodeAfterReporting(error: unknown): number {
  // Commander has already printed its message, or the help.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
  console.error(`monopoly: ${error instanceof Error ? error.message : error}`);
  if (error instanceof InputError) return BAD_INPUT;
  return error instanceof Error && error.name === 'AbortError' ? INTERRUPTED : 1;
}

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit(0);
  process.exit(exitCodeAfterReporting(`Cannot write to standard output: ${error.message}.`));
});

// Standard error carries only progress and remarks, so the work goes on without it.
process.stderr.on('error', () => {});

main(process.argv.slice(2)).catch((error) => {
  process.exitCode = exitCodeAfterReporting(error);
});
