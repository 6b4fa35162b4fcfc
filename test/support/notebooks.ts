import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const markdown = (source, more = {}) => ({ cell_type: 'markdown', metadata: {}, source, ...more });

export const code = (source, outputs = []) => ({
  cell_type: 'code',
  execution_count: null,
  metadata: {},
  outputs,
  source,
});

export const tagged = (cell, ...tags) => ({ ...cell, metadata: { tags } });

export const displayed = (data) => ({ output_type: 'display_data', data, metadata: {} });

export const printed = (text) => ({ output_type: 'stream', name: 'stdout', text });

/** A notebook for our kernel. A cell given as a string is code. */
export function notebookOf(cells) {
  return {
    cells: cells.map((cell, index) => ({ id: `cell-${index}`, ...(typeof cell === 'string' ? code(cell) : cell) })),
    metadata: {
      kernelspec: { display_name: 'TypeScript (monopoly-lab)', language: 'typescript', name: 'monopoly-lab' },
    },
    nbformat: 4,
    nbformat_minor: 5,
  };
}

export function writeNotebook(folder, name, cells) {
  const path = join(folder, name);
  writeFileSync(path, JSON.stringify(notebookOf(cells)));
  return path;
}

export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
