import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { writeFiles } from '../files/write.js';
import type { NotebookFile } from '../notebook/running/ipynb.js';
import { notebookPage, pageName } from './notebook-page.js';
import { standalonePage } from './shell.js';
import type { Written } from './write-site.js';

/**
 * Writes each notebook as one self-contained page, and returns their paths. Links between these notebooks are kept.
 * The pages and `others` are written all or none.
 */
export function writeStandalonePages(folder: string, files: NotebookFile[], others: Written[] = []): string[] {
  const names = new Map(files.map(({ path }) => [resolve(path), pageName(path)]));
  const pages = files.map(
    (file): Written => [
      join(folder, pageName(file.path)),
      standalonePage(notebookPage(file, (path) => names.get(path), { warn: console.error })),
    ],
  );
  mkdirSync(folder, { recursive: true });
  writeFiles([...others, ...pages]);
  return pages.map(([path]) => path);
}
