import { createReadStream } from 'node:fs';
import { InputError } from '../input/input-error.js';
import { badValue } from '../input/validate.js';
import { checkSize } from './limits.js';
import type { ReadOptions } from './options.js';
import { readTable, type TableData } from './read-table.js';

/**
 * Reads a CSV, TSV or `.xlsx` file from disk, as `readTable` reads its bytes.
 *
 * @example const { values, groups, notes } = await loadTable('class.csv', { by: 'Table' });
 */
export async function loadTable(path: string, options: ReadOptions = {}): Promise<TableData> {
  if (typeof path !== 'string' || path.includes('\n'))
    throw badValue('path', 'the path of a file (readTable takes text)', path);
  return readTable(await bytesIn(createReadStream(path), path), options);
}

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Stops at the limit, since a pipe does not say how much is coming. */
export async function bytesIn(stream: AsyncIterable<Uint8Array>, name: string): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const piece of stream) {
      size += piece.length;
      checkSize('bytes', size);
      pieces.push(piece);
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code === undefined ? error : new InputError(name, `Cannot read ${name}: ${CAUSES[code] ?? message}.`);
  }
  return Buffer.concat(pieces);
}
