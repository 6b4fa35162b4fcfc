import { parse } from 'node:path';
import type { NotebookFile } from '../notebook/running/ipynb.js';
import { filesAround, type PageOf } from './addresses.js';
import { macrosIn, type NotebookSetting, notebookHtml, openingOf } from './notebook-html.js';
import type { Page } from './shell.js';
import { hasInputRemoved } from './visibility.js';

export interface NotebookPageOptions extends Partial<Omit<NotebookSetting, 'report'>> {
  /** HTML for the line above the notebook. */
  tools?: string;
  /** Hears of each thing that the page cannot show, by file and cell. */
  warn?: (message: string) => void;
}

export function pageName(path: string): string {
  return `${parse(path).name}.html`;
}

export function notebookOpening({ path, notebook }: NotebookFile): ReturnType<typeof openingOf> {
  return openingOf(notebook, parse(path).name);
}

/** A notebook with its outputs, as a page. */
export function notebookPage(file: NotebookFile, pageOf: PageOf, options: NotebookPageOptions = {}): Page {
  const { path, notebook } = file;
  const { tools = '', local = filesAround(path, pageOf), foldsCode = false, isLive = false, warn } = options;
  const { title, summary } = notebookOpening(file);
  const report = (what: string, index: number): void =>
    warn?.(`${path}, cell ${index + 1}: the page does not show ${what}.`);
  const body = notebookHtml(notebook, tools, { local, foldsCode, isLive, report });
  // Authors often define their macros in a cell that they then remove.
  const macros = macrosIn(notebook.cells.filter(hasInputRemoved));
  return { title, description: summary, hasContents: true, macros, body };
}
