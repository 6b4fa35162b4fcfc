import { once } from 'node:events';

/** Waits for a slow reader, so that only a piece or so is ever held in memory. */
export async function print(pieces: Iterable<string>): Promise<void> {
  for (const piece of pieces) if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
}
