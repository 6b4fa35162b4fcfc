import { parse } from 'node:path';
import { escapeHtml } from '../notebook/display/html.js';
import { type Cell, languageOf, type NotebookFile } from '../notebook/running/ipynb.js';
import { tidyOutputs } from '../notebook/running/outputs.js';
import { addressesIn, type PageOf } from './addresses.js';
import { highlight } from './highlight.js';
import { markdownHtml, opening } from './markdown.js';
import { outputHtml } from './output-html.js';
import type { Page } from './shell.js';

/** The stylesheet hides the code while this is ticked, with no script. */
const HIDE_CODE = '<label><input type="checkbox" id="hide-code"> Hide all code</label>';

export function pageName(path: string): string {
  return `${parse(path).name}.html`;
}

/** A notebook's first heading and first paragraph. Its file name stands in for a missing heading. */
export function notebookOpening({ path, notebook }: NotebookFile): ReturnType<typeof opening> {
  const prose = notebook.cells.filter((cell) => cell.cell_type === 'markdown').map((cell) => cell.source);
  const found = opening(prose.join('\n\n'));
  return { ...found, title: found.title || parse(path).name };
}

/** A notebook with its outputs, as a page. `tools` is HTML for the line above it. */
export function notebookPage(
  file: NotebookFile,
  pageOf: PageOf,
  { tools = '' }: { tools?: string; foldsCode?: boolean } = {},
): Page {
  const { title, summary } = notebookOpening(file);
  const cells = file.notebook.cells.map((cell) => cellHtml(cell, file, pageOf));
  return { title, description: summary, body: [`<div class="tools">${HIDE_CODE}${tools}</div>`, ...cells].join('\n') };
}

function cellHtml(cell: Cell, { path, notebook }: NotebookFile, pageOf: PageOf): string {
  if (cell.source.trim() === '') return '';
  if (cell.cell_type !== 'code') {
    if (cell.cell_type === 'raw') return `<pre>${escapeHtml(cell.source)}</pre>`;
    return markdownHtml(cell.source, addressesIn(path, pageOf, cell.attachments));
  }
  const code = `<pre tabindex="0"><code>${highlight(cell.source.trimEnd(), languageOf(notebook))}</code></pre>`;
  const outputs = tidyOutputs(cell.outputs).map((output) => outputHtml(output, addressesIn(path, pageOf)));
  return [`<details class="code" open><summary>Code</summary>${code}</details>`, ...outputs].join('\n');
}
