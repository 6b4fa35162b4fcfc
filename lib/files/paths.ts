import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../input/input-error.js';

const REASONS: Record<string, string> = {
  ENOENT: 'no such file or folder',
  EACCES: 'permission denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is not a folder',
  ENAMETOOLONG: 'the name is too long',
  EEXIST: 'a file is in the way',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is larger than the system allows',
};

/** A failure to use a path that the user gave. */
export function pathError(action: string, path: string, cause: unknown): InputError {
  const { code = '', message } = cause as NodeJS.ErrnoException;
  return new InputError(path, `Cannot ${action} ${path}: ${REASONS[code] ?? message}.`);
}

/** A failure partway through a file. Its path was accepted earlier, so this is no InputError. */
export function writeError(path: string, cause: unknown): Error {
  return new Error(pathError('write', path, cause).message, { cause });
}

/** Where `path` really leads. Fails now, before any work is spent, if no file could be put there. */
export function writableTarget(path: string): string {
  try {
    const target = existsSync(path) ? realpathSync(path) : join(realpathSync(dirname(path)), basename(path));
    if (statSync(target, { throwIfNoEntry: false })?.isFile() === false) throw new Error('it is not a regular file');
    accessSync(dirname(target), constants.W_OK);
    return target;
  } catch (error) {
    throw pathError('write', path, error);
  }
}
