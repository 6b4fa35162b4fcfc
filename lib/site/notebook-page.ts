import { parse } from 'node:path';
import { IN_MARKDOWN, splitMaths } from '../notebook/display/find-maths.js';
import { languageOf, type NotebookFile } from '../notebook/running/ipynb.js';
import type { Cell } from '../notebook/running/ipynb-types.js';
import { addressesIn, type PageOf } from './addresses.js';
import { cellHtml, folded } from './cell-html.js';
import { headingLevel, opening } from './content/markdown.js';
import type { Page } from './shell.js';
import { hasInputRemoved, isFolded, publishedCells } from './visibility.js';

export interface NotebookPageOptions {
  /** HTML for the line above the notebook. */
  tools?: string;
  /** Whether code starts folded, until the reader chooses otherwise. */
  foldsCode?: boolean;
  /** Hears of each thing that the page cannot show, by file and cell. */
  warn?: (message: string) => void;
}

/** browser/code-folding.ts makes this work. */
const showCode = (isShown: boolean): string =>
  `<label><input type="checkbox" id="show-code" autocomplete="off"${isShown ? ' checked' : ''}> Show code</label>`;

export function pageName(path: string): string {
  return `${parse(path).name}.html`;
}

/** A notebook's first heading and first paragraph. Its file name stands in for a missing heading. */
export function notebookOpening({ path, notebook }: NotebookFile): ReturnType<typeof opening> {
  const prose = publishedCells(notebook).filter((cell) => cell.cell_type === 'markdown');
  const found = opening(prose.map((cell) => cell.source).join('\n\n'));
  return { ...found, title: found.title || parse(path).name };
}

/** A notebook with its outputs, as a page. */
export function notebookPage(file: NotebookFile, pageOf: PageOf, options: NotebookPageOptions = {}): Page {
  const { path, notebook } = file;
  const { tools = '', foldsCode = false, warn } = options;
  const { title, summary } = notebookOpening(file);
  const cells = publishedCells(notebook);
  const parts = cells.map((cell, index) =>
    cellHtml(cell, {
      ...addressesIn(path, pageOf, 'attachments' in cell ? cell.attachments : {}),
      report: (what) => warn?.(`${path}, cell ${index + 1}: the page does not show ${what}.`),
      index,
      language: languageOf(notebook),
      foldsCode,
    }),
  );
  const hasCode = cells.some(({ cell_type, source }) => cell_type === 'code' && source.trim() !== '');
  const body = `<div class="tools">${hasCode ? showCode(!foldsCode) : ''}${tools}</div>\n${inSections(cells, parts)}`;
  return { title, description: summary, hasContents: true, macros: removedMacros(notebook.cells), body };
}

/** A heading that was collapsed in JupyterLab folds every cell up to the next heading of its rank. */
function inSections(cells: Cell[], parts: string[]): string {
  const levels = cells.map((cell) => (cell.cell_type === 'markdown' ? headingLevel(cell.source) : Infinity));
  const joined = (from: number, to: number): string => {
    const html: string[] = [];
    for (let index = from; index < to; index++) {
      html.push(parts[index]);
      if (!isFolded(cells[index], 'section') || levels[index] === Infinity) continue;
      let end = index + 1;
      while (end < to && levels[end] > levels[index]) end++;
      html.push(folded('This section', joined(index + 1, end)));
      index = end - 1;
    }
    return html.filter(Boolean).join('\n');
  };
  return joined(0, cells.length);
}

/** Authors often define their macros in a cell that they then remove. */
function removedMacros(cells: Cell[]): string[] {
  return cells
    .filter((cell) => cell.cell_type === 'markdown' && hasInputRemoved(cell))
    .flatMap((cell) => splitMaths(cell.source, IN_MARKDOWN))
    .flatMap((piece) => (typeof piece === 'string' ? [] : piece.tex))
    .filter((tex) => /\\((re)?new(command|environment)|def|let|DeclareMathOperator)\b/.test(tex));
}
