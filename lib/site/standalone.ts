import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { NotebookFile } from '../notebook/running/ipynb.js';
import { notebookPage, pageName } from './notebook-page.js';
import { standalonePage } from './shell.js';

/** Writes each notebook as one self-contained page, and returns their paths. Links between these notebooks are kept. */
export function writeStandalonePages(folder: string, files: NotebookFile[]): string[] {
  const pages = new Map(files.map(({ path }) => [resolve(path), pageName(path)]));
  mkdirSync(folder, { recursive: true });
  return files.map((file) => {
    const target = join(folder, pageName(file.path));
    writeFileSync(target, standalonePage(notebookPage(file, (path) => pages.get(path))));
    return target;
  });
}
