/** Makes a notebook's page live. browser/go-live.ts loads this, after the notebook's own script. */

import { notebookJson } from '../../../notebook/running/ipynb-json.js';
import type { Notebook } from '../../../notebook/running/ipynb-types.js';
import { download } from '../../../notebook/saving/download.js';
import { element } from '../../forms/dom.js';
import { live } from '../globals.js';
import { LiveCell } from './live-cell.js';
import { Runner } from './runner.js';
import { createToolbar } from './toolbar.js';

const HELP = `Change any code and press its Run button, or Shift+Enter. The cells above run first if they need to, and
Ctrl+. stops. All of it happens in your browser. Types are not checked here, so a misspelt field reads as undefined.`;

const notebook = live.notebook as Notebook;
const actions = { run: (cell: LiveCell) => runner.runThrough(cell), changed: () => runner.refresh() };
const cells = notebook.cells
  .flatMap((cell, index) => (cell.cell_type === 'code' && cell.source.trim() ? [{ cell, index }] : []))
  .map(({ cell, index }, place) => {
    const frame = document.querySelector<HTMLElement>(`.cell[data-cell="${index}"]`);
    return new LiveCell(cell, place + 1, frame ?? element('div'), actions);
  });

const allCode = (): string => JSON.stringify(cells.map(({ source }) => source));
const publishedCode = allCode();
let downloadedCode = publishedCode;
const hasUnsavedEdits = (): boolean => ![publishedCode, downloadedCode].includes(allCode());

/** Outputs go with it only where they were made here, by the code as it stands. */
function downloadNotebook(): void {
  const edited = notebook.cells.map((saved) => {
    const cell = cells.find((cell) => cell.saved === saved);
    if (!cell) return saved;
    const { source, outputs, count } = cell;
    return { ...cell.saved, source, ...(runner.isCurrent(cell) && { outputs, execution_count: count }) };
  });
  downloadedCode = allCode();
  void download({ path: String(live.fileName), text: notebookJson({ ...notebook, cells: edited }) });
}

const toolbar = createToolbar({
  'Run all': () => runner.runAll(),
  Stop: () => runner.stop(),
  Reset: () => (!hasUnsavedEdits() || confirm('Discard your changes to the code?')) && runner.reset(),
  Download: downloadNotebook,
});
const runner = new Runner(cells, toolbar.show);

// Early in the page, so that the keyboard reaches it before the cells.
const help = element('p', { class: 'live-help', tabindex: '-1' }, HELP);
document.querySelector('.tools')?.after(help, toolbar.element);
document.querySelector('#go-live')?.remove();
document.querySelector('.tools #show-code')?.closest('label')?.remove();
help.focus({ preventScroll: true });
runner.refresh();

addEventListener('keydown', (event) => event.key === '.' && (event.ctrlKey || event.metaKey) && runner.stop());
addEventListener('beforeunload', (event) => hasUnsavedEdits() && event.preventDefault());
