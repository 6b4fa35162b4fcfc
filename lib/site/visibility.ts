/** What a notebook's author removed or folded, by Jupyter Book's tags and by JupyterLab's own collapsed state. */
import type { Cell, Notebook, Output } from '../notebook/running/ipynb-types.js';
import { tidyOutputs } from '../notebook/running/outputs.js';
import { withoutQuotes } from './quoted-code.js';

type Part = 'cell' | 'input' | 'output' | 'stdout' | 'stderr';

/** `remove-input`, `remove_input`, `Remove Input` and `removeInputs` are one tag. */
function isTagged({ metadata }: Cell, verb: 'remove' | 'hide', part: Part): boolean {
  return (metadata.tags ?? []).some((tag) => tag.toLowerCase().replace(/[^a-z]|s$/g, '') === verb + part);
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

export function isOutputRemoved(cell: Cell, output: Output): boolean {
  const stream: Part[] = output.output_type === 'stream' ? [output.name === 'stderr' ? 'stderr' : 'stdout'] : [];
  return (['cell', 'output', ...stream] as const).some((part) => isTagged(cell, 'remove', part));
}
