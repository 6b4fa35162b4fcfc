/** Reading Jupyter's notebook format, version 4. Fields that we do not use are kept as they are. */
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { decodeText } from '../../files/decode.js';
import { InputError } from '../../input/input-error.js';
import type { MimeBundle } from '../display/display.js';
import { DEEPEST, faultIn, isNestedBeyond, notebookSchema } from './ipynb-schema.js';

/** An output or a cell that is damaged, or of a later version. A page names it, and saving writes `original` back. */
interface Unknown {
  description: string;
  original: unknown;
}

export type Output =
  | { output_type: 'stream'; name: string; text: string }
  | {
      output_type: 'display_data' | 'execute_result';
      data: MimeBundle;
      metadata: Record<string, unknown>;
      execution_count?: unknown;
    }
  | { output_type: 'error'; ename: string; evalue: string; traceback?: string[] }
  | ({ output_type: 'unknown' } & Unknown);

interface CellBase {
  source: string;
  metadata: { tags?: string[]; [key: string]: unknown };
}
export type CodeCell = CellBase & { cell_type: 'code'; execution_count: number | null; outputs: Output[] };
export type TextCell = CellBase & { cell_type: 'markdown' | 'raw'; attachments?: Record<string, MimeBundle> };
export type Cell = CodeCell | TextCell | (CellBase & { cell_type: 'unknown' } & Unknown);

export interface Notebook {
  nbformat: 4;
  metadata: { kernelspec?: { language?: string }; language_info?: { name?: string } };
  cells: Cell[];
}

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
