import { randomUUID } from 'node:crypto';
import { constants } from 'node:fs';
import { access, type FileHandle, open, realpath, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../../input/input-error.js';

const REASONS: Record<string, string> = {
  ENOENT: 'no such file or folder',
  EACCES: 'permission denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'a file is in the way',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EFBIG: 'the file is larger than the system allows',
};

/** A failure to use a path that the user gave. */
export function pathError(action: string, path: string, cause: unknown): InputError {
  const { code = '', message } = cause as NodeJS.ErrnoException;
  return new InputError(path, `Cannot ${action} ${path}: ${REASONS[code] ?? message}.`);
}

/** Names the file if `work` fails. The path was accepted earlier, so this is no InputError. */
export function writing<T>(path: string, work: Promise<T>): Promise<T> {
  return work.catch((cause) => Promise.reject(new Error(pathError('write', path, cause).message, { cause })));
}

/** Where `path` really leads. Fails now, before any work is spent, if no file could be put there. */
export async function writableTarget(path: string): Promise<string> {
  try {
    const target = await realpath(path).catch(async () => join(await realpath(dirname(path)), basename(path)));
    const existing = await stat(target).catch((error) => (error.code === 'ENOENT' ? null : Promise.reject(error)));
    if (existing !== null && !existing.isFile()) throw new Error('it is not a regular file');
    await access(dirname(target), constants.W_OK);
    return target;
  } catch (error) {
    throw pathError('write', path, error);
  }
}

/** A file that is written beside its path, and takes that path only once it is whole. */
export class AtomicFile {
  private constructor(
    private readonly target: string,
    private readonly draft: string,
    private readonly handle: FileHandle,
  ) {}

  static async open(path: string): Promise<AtomicFile> {
    const target = await writableTarget(path);
    const draft = `${target}.${randomUUID().slice(0, 8)}.partial`;
    return new AtomicFile(target, draft, await writing(target, open(draft, 'ax')));
  }

  write(text: string): Promise<void> {
    return writing(this.target, this.handle.appendFile(text));
  }

  async commit(): Promise<void> {
    await writing(this.target, this.handle.sync());
    await this.handle.close();
    await writing(this.target, rename(this.draft, this.target));
  }

  /** Does nothing after a commit, so it suits a `finally`. */
  async discard(): Promise<void> {
    await this.handle.close();
    await rm(this.draft, { force: true });
  }
}

/** Writes each text, piece by piece, to its path. No path is replaced until all are written. */
export async function writeAtomically(texts: Map<string, Iterable<string>>): Promise<void> {
  const files: AtomicFile[] = [];
  try {
    for (const [path, pieces] of texts) {
      const file = await AtomicFile.open(path);
      files.push(file);
      for (const piece of pieces) await file.write(piece);
    }
    for (const file of files) await file.commit();
  } finally {
    await Promise.all(files.map((file) => file.discard()));
  }
}
