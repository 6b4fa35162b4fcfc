import { once } from 'node:events';
import { fstatSync, writeFileSync } from 'node:fs';
import { exitCodeAfterReporting, quit } from './ending.js';

// The one way to standard output. What cannot be written whole ends the command, with the cause.

/** Node's own stream writes to a file once, and ignores it if the disk took only a part. */
const IS_FILE = fstatSync(process.stdout.fd).isFile();

function failed({ code, message }: NodeJS.ErrnoException): never {
  // A reader such as `head` may close the pipe early, which is no failure.
  return quit(code === 'EPIPE' ? 0 : exitCodeAfterReporting(`Cannot write to standard output: ${message}.`));
}

process.stdout.on('error', failed);

export function print(text: string): void {
  try {
    if (IS_FILE) writeFileSync(process.stdout.fd, text);
    else process.stdout.write(text);
  } catch (error) {
    failed(error as Error);
  }
}

/** Waits for a slow reader, so that only a piece or so is ever held in memory. */
export async function printPieces(pieces: Iterable<string>): Promise<void> {
  for (const piece of pieces) {
    print(piece);
    if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
  }
}
