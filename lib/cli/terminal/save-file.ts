import { randomUUID } from 'node:crypto';
import {
  accessSync,
  constants,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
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
  const target = realpathSync(file);
  if (!readFileSync(target).equals(bytes)) throw new Error('It now holds another game.');
  if (bytes.toString() === text) return file;
  accessSync(target, constants.W_OK);
  const draft = `${target}.${randomUUID()}.tmp`;
  try {
    writeNew(draft, text, statSync(target).mode);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
  return file;
}

function create(folder: string, text: string): string {
  for (let number = 1; ; number++) {
    const file = join(folder, `monopoly-game-${number}.json`);
    if (writeNew(file, text)) return file;
  }
}

/** False if the name is taken. A failed write leaves nothing behind. */
function writeNew(file: string, text: string, mode?: number): boolean {
  try {
    writeFileSync(file, text, { flag: 'wx', flush: true, mode });
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST') return false;
    if (syscall !== 'open') rmSync(file, { force: true });
    throw error;
  }
}
