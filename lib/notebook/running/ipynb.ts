import { readFileSync } from 'node:fs';
import { InputError } from '../../input/input-error.js';
import { parseNotebook } from './ipynb-parse.js';
import type { Notebook } from './ipynb-types.js';

/** A notebook, and the path that it was read from. */
export interface NotebookFile {
  path: string;
  notebook: Notebook;
}

const FAULTS: Record<string, string> = { ENOENT: 'does not exist', EISDIR: 'is a folder: name the .ipynb files in it' };

export function readNotebook(path: string): NotebookFile {
  return { path, notebook: parseNotebook(path, bytesOf(path)) };
}

function bytesOf(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InputError(path, `${path} ${FAULTS[String(code)] ?? `cannot be read (${message})`}.`);
  }
}
