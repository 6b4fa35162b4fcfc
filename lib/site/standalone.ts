import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { writeFiles } from '../files/write.js';
import type { NotebookFile } from '../notebook/running/ipynb.js';
import type { Files } from './live/file-paths.js';
import { liveStandalonePage } from './live/write.js';
import { notebookPage, pageName } from './notebook-page.js';
import { standalonePage } from './shell.js';
import type { Written } from './write-site.js';

/**
 * Writes each notebook as one self-contained page, and returns their paths. Links between these notebooks are kept.
 * The pages and `others` are written all or none. Given each notebook's local `imports`, the pages are live.
 */
export function writeStandalonePages(
  folder: string,
  files: NotebookFile[],
  others: Written[] = [],
  imports?: Files[],
): string[] {
  const names = new Map(files.map(({ path }) => [resolve(path), pageName(path)]));
  const pageOf = (path: string): string | undefined => names.get(path);
  const pages = files.map(
    (file, index): Written => [
      join(folder, pageName(file.path)),
      imports
        ? liveStandalonePage(file, pageOf, imports[index])
        : standalonePage(notebookPage(file, pageOf, { warn: console.error })),
    ],
  );
  mkdirSync(folder, { recursive: true });
  writeFiles([...others, ...pages]);
  return pages.map(([path]) => path);
}
