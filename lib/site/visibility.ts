/** What a notebook's author removed or folded, by Jupyter Book's tags and by JupyterLab's own collapsed state. */

import { listed } from '../input/text.js';
import { cellName } from '../notebook/running/ipynb-facts.js';
import type { Cell, Notebook, Output } from '../notebook/running/ipynb-types.js';
import { tidyOutputs } from '../notebook/running/outputs.js';
import { withoutQuotes } from './quoted-code.js';

type Part = 'cell' | 'input' | 'output' | 'stdout' | 'stderr';

/** `remove-input`, `remove_input`, `Remove Input` and `removeInputs` are one tag. */
const plainTag = (tag: string): string => tag.toLowerCase().replace(/[^a-z]|s$/g, '');

function isTagged({ metadata }: Cell, verb: 'remove' | 'hide', part: Part): boolean {
  return (metadata.tags ?? []).some((tag) => plainTag(tag) === verb + part);
}

export function isFolded(cell: Cell, part: 'cell' | 'input' | 'output' | 'section'): boolean {
  const { jupyter, hide_input, collapsed, heading_collapsed, 'jp-MarkdownHeadingCollapsed': closed } = cell.metadata;
  if (part === 'section') return cell.cell_type === 'markdown' && (closed === true || heading_collapsed === true);
  const { source_hidden, outputs_hidden } = Object(jupyter);
  const states: unknown[] = { cell: [], input: [source_hidden, hide_input], output: [outputs_hidden, collapsed] }[part];
  return isTagged(cell, 'hide', part) || states.includes(true);
}

export function hasInputRemoved(cell: Cell): boolean {
  return isTagged(cell, 'remove', 'cell') || isTagged(cell, 'remove', 'input');
}

/** The cells with everything taken out that their author removed. Each keeps its place, even if it is now empty. */
export function publishedCells({ cells }: Notebook): Cell[] {
  const linesOf = (some: Cell[]): string[] =>
    some.flatMap(({ source }) => source.split('\n').map((line) => line.trim()));
  const shown = new Set(['', ...linesOf(cells.filter((cell) => !hasInputRemoved(cell)))]);
  const removed = linesOf(cells.filter((cell) => cell.cell_type === 'code')).filter((line) => !shown.has(line));
  return cells.map((cell): Cell => {
    const isRemoved = hasInputRemoved(cell);
    if (cell.cell_type !== 'code') return isRemoved ? { cell_type: 'raw', source: '', metadata: {} } : cell;
    const outputs = tidyOutputs(cell.outputs.filter((output) => !isOutputRemoved(cell, output)));
    return {
      ...cell,
      source: isRemoved ? '' : cell.source,
      outputs: outputs.map((output) => withoutQuotes(output, { removed, shown }, isRemoved)),
    };
  });
}

/** Why a live page in one file, which holds its notebook, cannot be made of this one. */
export function removedCodeFault({ cells }: Notebook): string | undefined {
  const removed = cells.filter((cell) => cell.cell_type === 'code' && cell.source.trim() && hasInputRemoved(cell));
  if (removed.length === 0) return undefined;
  const names = listed(removed.map((cell) => cellName(cells, cell)));
  return `${names}: the code is tagged to be removed, but a live page must hold all that it runs. To fold it, tag it hide-input or hide-cell.`;
}

/** The notebook for a page to hold, with nothing that its author removed. Each cell keeps its place. */
export function withoutRemoved(notebook: Notebook): Notebook {
  const cells = publishedCells(notebook).map((cell, index): Cell => {
    const given = notebook.cells[index];
    return hasInputRemoved(given)
      ? { id: given.id, cell_type: 'raw', source: '', metadata: { tags: ['remove-cell'] } }
      : cell;
  });
  return { ...notebook, cells };
}

/** For a reader who has the whole file, and should see what they run. */
export function withRemovedInputFolded(cell: Cell): Cell {
  if (!hasInputRemoved(cell)) return cell;
  const tags = (cell.metadata.tags ?? []).map((tag) => (plainTag(tag) === 'removecell' ? 'remove-output' : tag));
  const kept = tags.filter((tag) => plainTag(tag) !== 'removeinput');
  return { ...cell, metadata: { ...cell.metadata, tags: [...kept, 'hide-input'] } };
}

export function isOutputRemoved(cell: Cell, output: Output): boolean {
  const stream: Part[] = output.output_type === 'stream' ? [output.name === 'stderr' ? 'stderr' : 'stdout'] : [];
  return (['cell', 'output', ...stream] as const).some((part) => isTagged(cell, 'remove', part));
}
