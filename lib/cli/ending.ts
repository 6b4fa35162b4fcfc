import { CommanderError } from 'commander';
import { InputError } from '../input/input-error.js';
import { earlyExit, strayFailure, takeOverExit } from '../loading/strays.js';

const BAD_INPUT = 2;
const INTERRUPTED = 130;

/** Undefined while there is work to do. */
let verdict: number | undefined;

export function exitCodeAfterReporting(error: unknown): number {
  // Commander has already printed its message, or the help.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
  console.error(`monopoly: ${error instanceof Error ? error.message : error}`);
  if (error instanceof InputError) return BAD_INPUT;
  return error instanceof Error && error.name === 'AbortError' ? INTERRUPTED : 1;
}

export function quit(code: number): never {
  verdict = code;
  return process.exit(code);
}

/** Runs the command, and sees that only one which has done its work can exit 0, whatever a user's code does. */
export async function runToEnd(work: () => Promise<void>): Promise<void> {
  process.prependListener('uncaughtExceptionMonitor', (error) => {
    const failure = strayFailure(error);
    if (failure) quit(exitCodeAfterReporting(failure));
    // No seed leads to this one, so Node prints its place and its stack.
    verdict = 1;
  });
  takeOverExit(() => {
    verdict ??= exitCodeAfterReporting(earlyExit());
    // A timer of the user's may call process.exit(0) after a failure.
    if (verdict !== 0) process.exitCode = verdict;
  });
  verdict = await work().then(() => Number(process.exitCode ?? 0), exitCodeAfterReporting);
}
