import { closeSync, openSync, rmSync } from 'node:fs';
import { InputError } from '../input/input-error.js';
import { Draft } from './draft.js';
import { writeError } from './paths.js';

/** Text may come in pieces, since the whole can be longer than a string may be. */
export type Content = string | Uint8Array | Iterable<string>;

/** The files of one run. None replaces what is at its path until every one is whole and on the disk. */
export class FileSet {
  private readonly drafts: Draft[] = [];

  /** For a file that is written bit by bit. */
  open(path: string): Pick<Draft, 'write' | 'finish'> {
    const draft = new Draft(path);
    if (this.drafts.push(draft) === 1) process.on('exit', this.discard);
    if (this.drafts.some((other) => other !== draft && other.target === draft.target)) {
      throw new InputError(path, `Two different files would both be written to ${path}.`);
    }
    return draft;
  }

  add(path: string, content: Content): void {
    const draft = this.open(path);
    for (const piece of typeof content === 'string' || ArrayBuffer.isView(content) ? [content] : content) {
      draft.write(piece);
    }
    draft.finish();
  }

  commit(): void {
    for (const draft of this.drafts) draft.finish();
    for (const draft of this.drafts) draft.takePath();
  }

  /** Removes what was not committed, so it belongs in a `finally`. */
  readonly discard = (): void => {
    process.off('exit', this.discard);
    for (const draft of this.drafts.splice(0)) draft.remove();
  };
}

/** Writes every file, or leaves every path as it was. */
export function writeFiles(contents: Iterable<readonly [path: string, content: Content]>): void {
  const files = new FileSet();
  try {
    for (const [path, content] of contents) files.add(path, content);
    files.commit();
  } finally {
    files.discard();
  }
}

/** Writes a file only if its name is free, and says whether it was. A failed write leaves nothing behind. */
export function writeNewFile(path: string, content: Content): boolean {
  try {
    closeSync(openSync(path, 'wx'));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw writeError(path, error);
  }
  try {
    writeFiles([[path, content]]);
    return true;
  } catch (error) {
    rmSync(path, { force: true });
    throw error;
  }
}
