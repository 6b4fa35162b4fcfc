import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeFiles, writeNewFile } from '../../files/write.js';
import { InputError } from '../../input/input-error.js';

const LARGEST_SAVE_MB = 50;

/** A save as it was when we opened it. */
export interface OpenedSave {
  file: string;
  bytes: Buffer;
}

export function readSave(file: string): OpenedSave {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new Error('it is not a file');
    if (stats.size > LARGEST_SAVE_MB * 1e6) throw new Error(`a saved game is under ${LARGEST_SAVE_MB} MB`);
    return { file, bytes: readFileSync(file) };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InputError('resume', `cannot open ${file}: ${code === 'ENOENT' ? 'there is no such file' : message}.`);
  }
}

/**
 * Updates the save that the game came from, or else makes a new one in the first folder that takes it:
 * this one, the home folder or the temporary one. Returns its path, or null if none would.
 */
export function writeSave(text: string, opened: OpenedSave | null): string | null {
  const inNewFile = [() => '.', homedir, tmpdir].map((folder) => () => create(folder(), text));
  for (const attempt of opened ? [() => update(opened, text), ...inNewFile] : inNewFile) {
    try {
      return attempt();
    } catch {
      // The next place may do. The player is told which did.
    }
  }
  return null;
}

function update({ file, bytes }: OpenedSave, text: string): string {
  if (!readFileSync(file).equals(bytes)) throw new Error('It now holds another game.');
  if (bytes.toString() === text) return file;
  accessSync(file, constants.W_OK);
  writeFiles([[file, text]]);
  return file;
}

function create(folder: string, text: string): string {
  for (let number = 1; ; number++) {
    const file = join(folder, `monopoly-game-${number}.json`);
    if (writeNewFile(file, text)) return file;
  }
}
