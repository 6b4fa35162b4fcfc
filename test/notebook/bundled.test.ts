import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, it } from 'vitest';
import { bundledNotebooks } from '../../dist/notebook/paths.js';
import { readNotebook } from '../../dist/notebook/running/ipynb.js';
import { notebookOpening } from '../../dist/site/notebook-page.js';

describe.each(bundledNotebooks().map((path) => [basename(path), path]))('%s', (_, path) => {
  const file = readNotebook(path);
  const code = file.notebook.cells.filter((cell) => cell.cell_type === 'code');

  it('is under 2 MB', () => {
    expect(statSync(path).size).toBeLessThan(2_000_000);
  });

  it('was saved after one run from the top on our kernel, with no error or warning', () => {
    expect(file.notebook.metadata.kernelspec.name).toBe('monopoly-lab');
    expect(code.map((cell) => cell.execution_count)).toEqual(code.map((_, index) => index + 1));
    expect(code.flatMap((cell) => cell.outputs).filter((output) => output.name === 'stderr')).toEqual([]);
  });

  it('opens with a heading and a paragraph, for the front page', () => {
    expect(file.notebook.cells[0].source).toMatch(/^# /);
    expect(notebookOpening(file).summary).not.toBe('');
  });
});
