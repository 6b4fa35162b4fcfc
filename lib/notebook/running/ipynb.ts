/** Reading Jupyter's notebook format, version 4. Fields that we do not use are kept as they are. */
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { decodeText } from '../../files/decode.js';
import { InputError } from '../../input/input-error.js';
import { DEEPEST, faultIn, isNestedBeyond, notebookSchema } from './ipynb-schema.js';
import type { Notebook } from './ipynb-types.js';

/** A notebook, and the path that it was read from. */
export interface NotebookFile {
  path: string;
  notebook: Notebook;
}

export function readNotebook(path: string): NotebookFile {
  const parsed = v.safeParse(notebookSchema, readJson(path), { abortEarly: true });
  if (!parsed.success) {
    throw new InputError(path, `${path} is not a Jupyter notebook of format 4: ${faultIn(parsed.issues[0])}.`);
  }
  // Outputs that deep have been set aside. Anything else would overflow the stack of whatever saved it.
  if (isNestedBeyond(2 * DEEPEST, parsed.output)) {
    throw new InputError(path, `${path} has metadata that is nested more than ${2 * DEEPEST} deep.`);
  }
  return { path, notebook: parsed.output };
}

function readJson(path: string): unknown {
  try {
    return parseJson(decodeText(readFileSync(path)));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const faults: Record<string, string> = {
      ENOENT: 'does not exist',
      EISDIR: 'is a folder: name the .ipynb files in it',
      ERR_ENCODING_INVALID_ENCODED_DATA: 'is not a Jupyter notebook: it is not UTF-8 text',
    };
    // The rest of the parser's message quotes the file, which may hold anything.
    const where = message.match(/ at position \d+/)?.[0] ?? '';
    const notJson = `is not a Jupyter notebook: it is not valid JSON${where}`;
    const fault = code ? (faults[code] ?? `cannot be read (${message})`) : notJson;
    throw new InputError(path, `${path} ${fault}.`);
  }
}

/** Python writes `NaN` and `Infinity`, which JSON lacks. They are read as null. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const stringOrOddNumber = /"[^"\\]*(?:\\.[^"\\]*)*"|NaN|-?Infinity/g;
    return JSON.parse(
      text.replace(stringOrOddNumber, (found) => (found[0] === '"' ? found : 'null'.padEnd(found.length))),
    );
  }
}

export function languageOf({ metadata }: Notebook): string {
  return (metadata.kernelspec?.language ?? metadata.language_info?.name ?? 'typescript').toLowerCase();
}
