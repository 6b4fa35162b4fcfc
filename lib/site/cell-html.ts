import { escapeHtml } from '../notebook/display/html.js';
import { describesOriginalRun } from '../notebook/parameters/original-run.js';
import { isParametersCell, parametersIn } from '../notebook/parameters/parameters.js';
import type { Cell, CodeCell, TextCell } from '../notebook/running/ipynb-types.js';
import { cleanHtml } from './content/clean-html.js';
import { highlight } from './content/highlight.js';
import { markdownHtml } from './content/markdown.js';
import { outputHtml } from './content/output-html.js';
import { leftOut, type Surroundings } from './content/surroundings.js';
import { parametersHtml } from './parameters-html.js';
import { isFolded } from './visibility.js';

export interface CellSetting extends Surroundings {
  /** The cell's place in the notebook, from 0. */
  index: number;
  language: string;
  foldsCode: boolean;
  isLive: boolean;
  /** Whether the notebook's code is no longer what its prose was written about. */
  isChanged: boolean;
}

const ORIGINAL_RUN = 'This describes the original run. A parameter or the code has changed since.';

/** Live pages find a cell by `data-cell`, and replace what is in its `.cell-text`, `.cell-input` and `.cell-outputs`. */
export function cellHtml(cell: Cell, setting: CellSetting): string {
  const { index, isLive, isChanged } = setting;
  const framed = (html: string): string => `<div class="cell" data-cell="${index}">${html}</div>`;
  if (cell.cell_type === 'code') {
    const form = isLive && isParametersCell(cell) ? parametersHtml(parametersIn(cell.source)) : '';
    const html = form + codeCellHtml(cell, setting);
    return html || isLive ? framed(html) : '';
  }
  const isNoted = describesOriginalRun(cell) && (isLive || isChanged);
  const note = isNoted ? `<p class="original-run"${isChanged ? '' : ' hidden'}>${ORIGINAL_RUN}</p>` : '';
  const text = textCellHtml(cell, setting);
  return isLive ? framed(`${note}<div class="cell-text">${text}</div>`) : note + text;
}

export function textCellHtml(cell: Exclude<Cell, CodeCell>, setting: Surroundings): string {
  const html = orNotice('this cell', setting, () => {
    if (cell.cell_type !== 'unknown') return textHtml(cell, setting);
    return `<p>${leftOut(cell.description, setting)}</p>${verbatim(cell.source)}`;
  });
  return isFolded(cell, 'cell') || isFolded(cell, 'input') ? folded('Text', html) : html;
}

export function folded(label: string, html: string): string {
  return html.trim() && `<details class="folded"><summary>${escapeHtml(label)}</summary>${html}</details>`;
}

function codeCellHtml(cell: CodeCell, setting: CellSetting): string {
  const outputs = cell.outputs.map((output) => orNotice('an output', setting, () => outputHtml(output, setting)));
  const hasCode = cell.source.trim() !== '';
  if (!hasCode && outputs.length === 0) return '';
  const state = isFolded(cell, 'input') ? 'class="folded"' : `class="code"${setting.foldsCode ? '' : ' open'}`;
  const code = `<pre tabindex="0"><code>${highlight(cell.source.trimEnd(), setting.language)}</code></pre>`;
  const input = hasCode
    ? `<details ${state}><summary>Code</summary><div class="cell-input">${code}</div></details>`
    : '';
  const shown = `<div class="cell-outputs${cell.metadata.scrolled === true ? ' scrolled' : ''}">${outputs.join('\n')}</div>`;
  const whole = input + (outputs.length > 0 && isFolded(cell, 'output') ? folded('Output', shown) : shown);
  return isFolded(cell, 'cell') ? folded('Code and output', whole) : whole;
}

/** A raw cell's type says which kind of document it was written for. One meant for another kind starts folded. */
function textHtml({ cell_type, source, metadata }: TextCell, surroundings: Surroundings): string {
  if (source.trim() === '') return '';
  const type = cell_type === 'raw' ? String(metadata.raw_mimetype ?? metadata.format ?? '').toLowerCase() : 'markdown';
  if (/^(text\/)?markdown$/.test(type)) return markdownHtml(source, surroundings);
  if (/^(text\/)?html$/.test(type)) return `<div>${cleanHtml(source, surroundings)}</div>`;
  return ['', '-', 'text/plain'].includes(type) ? verbatim(source) : folded(`Raw ${type}`, verbatim(source));
}

function verbatim(source: string): string {
  return source && `<pre tabindex="0">${escapeHtml(source)}</pre>`;
}

/** One odd cell or output must not cost the whole page. */
function orNotice(what: string, surroundings: Surroundings, render: () => string): string {
  try {
    return render();
  } catch (error) {
    const isTooDeep = error instanceof RangeError && error.message.includes('stack');
    const cause = isTooDeep ? 'is nested too deeply' : `could not be read (${(error as Error).message})`;
    return `<p>${leftOut(`${what}, which ${cause}`, surroundings)}</p>`;
  }
}
