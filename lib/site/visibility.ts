/** What a notebook's author removed or folded, by Jupyter Book's tags and by JupyterLab's own collapsed state. */
import type { Cell, Notebook, Output } from '../notebook/running/ipynb.js';
import { withoutControls } from './content/terminal.js';

const QUOTED_AT_LEAST = 40;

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
  const secrets = linesOf(cells.filter((cell) => cell.cell_type === 'code')).filter((line) => !shown.has(line));
  return cells.map((cell): Cell => {
    const isRemoved = hasInputRemoved(cell);
    if (cell.cell_type !== 'code') return isRemoved ? { cell_type: 'raw', source: '', metadata: {} } : cell;
    const outputs = cell.outputs.filter((output) => !isOutputRemoved(cell, output));
    return {
      ...cell,
      source: isRemoved ? '' : cell.source,
      outputs: outputs.map((output) => withoutQuotes(output, secrets, isRemoved)),
    };
  });
}

export function isOutputRemoved(cell: Cell, output: Output): boolean {
  const stream: Part[] = output.output_type === 'stream' ? [output.name === 'stderr' ? 'stderr' : 'stdout'] : [];
  return (['cell', 'output', ...stream] as const).some((part) => isTagged(cell, 'remove', part));
}

/** Tracebacks and warnings quote lines of code, from their own cell and from any other. */
function withoutQuotes(output: Output, secrets: string[], isOwnSourceRemoved: boolean): Output {
  if (secrets.length === 0) return output;
  const censored = (text: string): string => text.replace(/.+/g, (line) => withoutQuote(line, secrets));
  if (output.output_type === 'stream' && output.name === 'stderr') return { ...output, text: censored(output.text) };
  if (output.output_type !== 'error') return output;
  return {
    ...output,
    evalue: censored(output.evalue),
    traceback: isOwnSourceRemoved ? [] : output.traceback?.map(censored),
  };
}

/** A quote ends its line, after a line number or an arrow. A long one may have been cut short. */
function withoutQuote(line: string, secrets: string[]): string {
  const plain = withoutControls(line).trimEnd();
  for (const secret of secrets) {
    const isLong = secret.length > QUOTED_AT_LEAST;
    const start = isLong ? plain.indexOf(secret.slice(0, QUOTED_AT_LEAST)) : plain.length - secret.length;
    const isQuote = isLong ? start >= 0 : plain.endsWith(secret) && /(^|[\d:|>]\s)\s*$/.test(plain.slice(0, start));
    if (isQuote) return `${plain.slice(0, start)}[removed code]`;
  }
  return line;
}
