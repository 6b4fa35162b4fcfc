/** A notebook's cells as HTML, in Node or in a browser. */
import { IN_MARKDOWN, splitMaths } from '../notebook/display/find-maths.js';
import { isMarkedChanged } from '../notebook/parameters/original-run.js';
import { languageOf } from '../notebook/running/ipynb-facts.js';
import type { Cell, Notebook } from '../notebook/running/ipynb-types.js';
import { cellHtml, folded } from './cell-html.js';
import { headingLevel, opening } from './content/markdown.js';
import { type LocalFiles, surroundingsOf } from './content/surroundings.js';
import { isFolded, publishedCells } from './visibility.js';

export interface NotebookSetting {
  local: LocalFiles;
  /** Whether code starts folded, until the reader chooses otherwise. */
  foldsCode: boolean;
  /** Whether the page can run the notebook, and so shows its parameters as a form. */
  isLive: boolean;
  /** Hears of each thing that the page cannot show, with its cell's place from 0. */
  report?(what: string, index: number): void;
}

export function cellsHtml(notebook: Notebook, { local, foldsCode, isLive, report }: NotebookSetting): string {
  const cells = publishedCells(notebook);
  const parts = cells.map((cell, index) =>
    cellHtml(cell, {
      ...surroundingsOf(local, 'attachments' in cell ? cell.attachments : {}),
      report: (what) => report?.(what, index),
      index,
      language: languageOf(notebook),
      foldsCode,
      isLive,
      isChanged: isMarkedChanged(notebook),
    }),
  );
  return inSections(cells, parts);
}

/** The cells under a line of `tools`, which is HTML. browser/code-folding.ts makes its box work. */
export function notebookHtml(notebook: Notebook, tools: string, setting: NotebookSetting): string {
  const hasCode = publishedCells(notebook).some(({ cell_type, source }) => cell_type === 'code' && source.trim());
  const box = `<input type="checkbox" id="show-code" autocomplete="off"${setting.foldsCode ? '' : ' checked'}>`;
  const cells = cellsHtml(notebook, setting);
  return `<div class="tools">${hasCode ? `<label>${box} Show code</label>` : ''}${tools}</div>\n${setting.isLive ? `<div class="cells">${cells}</div>` : cells}`;
}

/** A notebook's first heading and first paragraph. `name` stands in for a missing heading. */
export function openingOf(notebook: Notebook, name: string): ReturnType<typeof opening> {
  const prose = publishedCells(notebook).filter((cell) => cell.cell_type === 'markdown');
  const found = opening(prose.map((cell) => cell.source).join('\n\n'));
  return { ...found, title: found.title || name };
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

/** The formulas of these cells that define something for later ones. */
export function macrosIn(cells: Cell[]): string[] {
  return cells
    .filter((cell) => cell.cell_type === 'markdown')
    .flatMap((cell) => splitMaths(cell.source, IN_MARKDOWN))
    .flatMap((piece) => (typeof piece === 'string' ? [] : piece.tex))
    .filter((tex) => /\\((re)?new(command|environment)|def|let|DeclareMathOperator)\b/.test(tex));
}
