import { decodeText } from '../../../files/decode.js';
import { InputError } from '../../../input/input-error.js';
import { listed } from '../../../input/text.js';
import { parseNotebook } from '../../../notebook/running/ipynb-parse.js';
import { button, element } from '../../forms/dom.js';
import type { Work } from '../data.js';
import type { Files } from '../file-paths.js';

const CODE_FILE = /\.([cm]?[jt]s|json)$/i;
const LARGEST_MEGABYTES = 100;

interface OpeningActions {
  open(work: Work): void;
  openBlank(): void;
  addFiles(files: Files): void;
  refuse(cause: string): void;
}

export function openingButtons(actions: OpeningActions): HTMLElement {
  const chooser = element('input', { type: 'file', multiple: '', hidden: '' });
  chooser.addEventListener('change', () => {
    const chosen = [...(chooser.files ?? [])];
    // Or choosing the same file again would do nothing.
    chooser.value = '';
    if (chosen.length > 0) take(chosen, actions).catch(({ message }) => actions.refuse(message));
  });
  const open = button('Open a notebook', () => chooser.click(), 'run');
  return element('span', { class: 'run-row' }, open, button('New notebook', actions.openBlank, 'run'), chooser);
}

/** Opens the notebook among the chosen files, with the others for it to import. With no notebook, they join the open one. */
async function take(chosen: File[], { open, addFiles }: OpeningActions): Promise<void> {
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
  if (!notebook) addFiles(files);
  else open({ fileName: notebook.name, notebook: parseNotebook(notebook.name, await bytesOf(notebook)), files });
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
