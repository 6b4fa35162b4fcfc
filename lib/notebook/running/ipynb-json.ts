import { mapText } from './ipynb-schema.js';
import type { Notebook, Output } from './ipynb-types.js';

/** The notebook as Jupyter itself would save it, so that a later save there changes few lines. */
export function notebookJson(notebook: Notebook): string {
  const cells = notebook.cells.map((cell) => {
    if (cell.cell_type === 'unknown') return cell.original;
    return {
      ...cell,
      source: lines(cell.source),
      ...(cell.cell_type === 'code' && { outputs: cell.outputs.map(withLines) }),
    };
  });
  return `${JSON.stringify({ ...notebook, cells }, sortKeys, 1)}\n`;
}

function withLines(output: Output): unknown {
  if (output.output_type === 'unknown') return output.original;
  if (output.output_type === 'stream') return { ...output, text: lines(output.text) };
  return 'data' in output ? { ...output, data: mapText(output.data, lines) } : output;
}

function lines(whole: string): string[] {
  return whole.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

function sortKeys(_key: string, value: unknown): unknown {
  if (!value || typeof value !== 'object' || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
