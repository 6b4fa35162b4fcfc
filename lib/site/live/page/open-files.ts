import { decodeText } from '../../../files/decode.js';
import { InputError } from '../../../input/input-error.js';
import { listed } from '../../../input/text.js';
import { parseNotebook } from '../../../notebook/running/ipynb-parse.js';
import type { Work } from '../data.js';

const CODE_FILE = /\.([cm]?[jt]s|json)$/i;
const LARGEST_MEGABYTES = 100;

/** The notebook among the chosen files, with the others for it to import. With no notebook, they join `present`. */
export async function workIn(chosen: File[], present: Work): Promise<Work> {
  const [notebook, ...rivals] = chosen.filter(({ name }) => !CODE_FILE.test(name));
  if (rivals.length > 0) {
    const names = listed([notebook, ...rivals].map(({ name }) => name));
    throw new InputError(
      'files',
      `Choose one notebook, and any .ts, .js or .json files that it imports. You chose ${names}.`,
    );
  }
  const code = chosen.filter((file) => file !== notebook);
  const files = Object.fromEntries(await Promise.all(code.map(async (file) => [file.name, await textOf(file)])));
  if (!notebook) return { ...present, files: { ...present.files, ...files } };
  return { fileName: notebook.name, notebook: parseNotebook(notebook.name, await bytesOf(notebook)), files };
}

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size <= LARGEST_MEGABYTES * 1e6) return new Uint8Array(await file.arrayBuffer());
  throw new InputError(file.name, `${file.name} is too large: this page opens up to ${LARGEST_MEGABYTES} MB.`);
}

async function textOf(file: File): Promise<string> {
  const bytes = await bytesOf(file);
  try {
    return decodeText(bytes);
  } catch {
    throw new InputError(file.name, `${file.name} is not UTF-8 text.`);
  }
}
