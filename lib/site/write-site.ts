import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { bundledNotebooks, filesIn, PACKAGE_ROOT } from '../notebook/paths.js';
import { type NotebookFile, notebookJson, readNotebook } from '../notebook/running/ipynb.js';
import { addressesIn, type PageOf } from './addresses.js';
import { assetUrl, writeAssets } from './assets.js';
import { downloadLink, frontPage, link, README } from './front-page.js';
import { markdownHtml, opening } from './markdown.js';
import { notebookOpening, notebookPage, pageName } from './notebook-page.js';
import { writePlayground } from './playground/write.js';
import { type Page, sitePage } from './shell.js';

/**
 * Writes the whole site into `folder`, and returns the path of its front page. By default it shows the bundled
 * notebooks' saved outputs, which takes no kernel, Python or browser.
 *
 * @example
 * await writeSite('public');
 */
export async function writeSite(
  folder: string,
  files: NotebookFile[] = bundledNotebooks().map(readNotebook),
): Promise<string> {
  const docs = filesIn(join(PACKAGE_ROOT, 'docs'), /\.md$/);
  const names = new Map([
    [README, 'index.html'],
    ...files.map(({ path }) => [resolve(path), pageName(path)] as const),
    ...docs.map((path) => [path, docName(path)] as const),
  ]);
  const pageOf: PageOf = (path) => names.get(path);
  const write = (name: string, page: Page): void => writeFileSync(join(folder, name), sitePage(page));

  mkdirSync(folder, { recursive: true });
  writeAssets(folder);
  files.forEach((file, index) => {
    const page = notebookPage(file, pageOf, downloadLink(file.path));
    write(pageName(file.path), { ...page, body: page.body + neighbours(files[index - 1], files[index + 1]) });
    writeFileSync(join(folder, basename(file.path)), notebookJson(file.notebook));
  });
  const manual = docs.map((path) => ({ name: docName(path), ...docPage(path, pageOf) }));
  for (const page of manual) write(page.name, page);
  await writePlayground(folder, assetUrl('plotly.js'));
  write('index.html', frontPage(files, manual, pageOf));
  return join(folder, 'index.html');
}

function docName(path: string): string {
  return `manual-${pageName(path)}`;
}

function docPage(path: string, pageOf: PageOf): Page {
  const source = readFileSync(path, 'utf8');
  const { title, summary } = opening(source);
  return { title, description: summary, body: markdownHtml(source, addressesIn(path, pageOf)) };
}

function neighbours(previous: NotebookFile | undefined, next: NotebookFile | undefined): string {
  const step = (label: string, file: NotebookFile | undefined): string =>
    `<p>${file ? `<span class="aside">${label}</span> ${link(pageName(file.path), notebookOpening(file).title)}` : ''}</p>`;
  return `\n<nav class="neighbours" aria-label="Notebooks">${step('Previous', previous)}${step('Next', next)}</nav>`;
}
