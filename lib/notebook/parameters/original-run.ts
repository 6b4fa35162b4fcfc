/** Prose that reports a result is tagged `original-run`. A notebook whose code has changed says so in its metadata. */
import type { Cell, Notebook } from '../running/ipynb-types.js';

export function describesOriginalRun({ cell_type, metadata }: Cell): boolean {
  return cell_type === 'markdown' && (metadata.tags ?? []).includes('original-run');
}

export function isMarkedChanged({ metadata }: Notebook): boolean {
  return Object(metadata.monopoly_lab).changed === true;
}

export function markedChanged(notebook: Notebook): Notebook {
  return { ...notebook, metadata: { ...notebook.metadata, monopoly_lab: { changed: true } } };
}
