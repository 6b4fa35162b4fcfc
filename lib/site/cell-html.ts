import { escapeHtml } from '../notebook/display/html.js';
import type { Cell, CodeCell, TextCell } from '../notebook/running/ipynb-types.js';
import { cleanHtml } from './content/clean-html.js';
import { highlight } from './content/highlight.js';
import { markdownHtml } from './content/markdown.js';
import { outputHtml } from './content/output-html.js';
import { leftOut, type Surroundings } from './content/surroundings.js';
import { isFolded } from './visibility.js';

export interface CellSetting extends Surroundings {
  /** The cell's place in the notebook, from 0. */
  index: number;
  language: string;
  foldsCode: boolean;
}

export function cellHtml(cell: Cell, setting: CellSetting): string {
  if (cell.cell_type === 'code') return codeCellHtml(cell, setting);
  const html = orNotice('this cell', setting, () => {
    if (cell.cell_type !== 'unknown') return textHtml(cell, setting);
    return `<p>${leftOut(cell.description, setting)}</p>${verbatim(cell.source)}`;
  });
  return isFolded(cell, 'cell') || isFolded(cell, 'input') ? folded('Text', html) : html;
}

export function folded(label: string, html: string): string {
  return html.trim() && `<details class="folded"><summary>${escapeHtml(label)}</summary>${html}</details>`;
}

/** Live pages find a cell by `data-cell`, and replace what is in its `.cell-input` and `.cell-outputs`. */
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
  return `<div class="cell" data-cell="${setting.index}">${isFolded(cell, 'cell') ? folded('Code and output', whole) : whole}</div>`;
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
