import { startOf } from '../../input/text.js';
import type { Cell, Notebook } from './ipynb-types.js';

/** What a notebook's metadata says to ask for our kernel. */
export const KERNELSPEC = { display_name: 'TypeScript (monopoly-lab)', language: 'typescript', name: 'monopoly-lab' };

export function languageOf({ metadata }: Notebook): string {
  return (metadata.kernelspec?.language ?? metadata.language_info?.name ?? 'typescript').toLowerCase();
}

export function isRunnable(notebook: Notebook): boolean {
  return ['typescript', 'javascript'].includes(languageOf(notebook));
}

/** Whether an error in this cell is shown on purpose, so that the run goes on. */
export function mayFail({ metadata }: Cell): boolean {
  return metadata.tags?.includes('raises-exception') ?? false;
}

export function withoutOutputs(cell: Cell): Cell {
  return cell.cell_type === 'code' ? { ...cell, execution_count: null, outputs: [] } : cell;
}

/** A cell as JupyterLab's status bar counts it, text cells included, with the start of its code. */
export function cellName(cells: Cell[], cell: Cell): string {
  const [firstLine] = cell.source.trim().split(/\r?\n/);
  return `cell ${cells.indexOf(cell) + 1} (${startOf(firstLine.replace(/\p{Cc}/gu, ' '))})`;
}
