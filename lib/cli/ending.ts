import { CommanderError } from 'commander';
import { InputError } from '../input/input-error.js';
import { earlyExit } from '../loading/strays.js';

const BAD_INPUT = 2;
const INTERRUPTED = 130;

let isEndExpected = false;

export function exitCodeAfterReporting(error: unknown): number {
  // Commander has already printed its message, or the help.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
  console.error(`monopoly: ${error instanceof Error ? error.message : error}`);
  if (error instanceof InputError) return BAD_INPUT;
  return error instanceof Error && error.name === 'AbortError' ? INTERRUPTED : 1;
}

export function quit(code: number): never {
  isEndExpected = true;
  return process.exit(code);
}

/** Runs the command, and sees that only one which has done its work can exit 0, whatever a user's code does. */
export async function runToEnd(work: () => Promise<void>): Promise<void> {
  process.on('uncaughtException', (error) => quit(exitCodeAfterReporting(error)));
  process.on('exit', () => {
    if (!isEndExpected) process.exitCode = exitCodeAfterReporting(earlyExit());
  });
  try {
    await work();
  } catch (error) {
    process.exitCode = exitCodeAfterReporting(error);
  }
  isEndExpected = true;
}
