/** Jupyter's notebook format, version 4, from its bytes. Fields that we do not use are kept as they are. */
import * as v from 'valibot';
import { decodeText } from '../../files/decode.js';
import { InputError } from '../../input/input-error.js';
import { DEEPEST, faultIn, isNestedBeyond, notebookSchema } from './ipynb-schema.js';
import type { Notebook } from './ipynb-types.js';

/** `path` is what a refusal calls the file. */
export function parseNotebook(path: string, bytes: Uint8Array): Notebook {
  const parsed = v.safeParse(notebookSchema, jsonIn(path, bytes), { abortEarly: true });
  if (!parsed.success) {
    throw new InputError(path, `${path} is not a Jupyter notebook of format 4: ${faultIn(parsed.issues[0])}.`);
  }
  // Outputs that deep have been set aside. Anything else would overflow the stack of whatever saved it.
  if (isNestedBeyond(2 * DEEPEST, parsed.output)) {
    throw new InputError(path, `${path} has metadata that is nested more than ${2 * DEEPEST} deep.`);
  }
  return parsed.output;
}

function jsonIn(path: string, bytes: Uint8Array): unknown {
  try {
    return parseJson(decodeText(bytes));
  } catch (error) {
    const { message } = error as Error;
    // The rest of the parser's message quotes the file, which may hold anything.
    const notJson = `it is not valid JSON${message.match(/ at position \d+/)?.[0] ?? ''}`;
    const fault =
      error instanceof SyntaxError ? notJson : error instanceof TypeError ? 'it is not UTF-8 text' : message;
    throw new InputError(path, `${path} is not a Jupyter notebook: ${fault}.`);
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
