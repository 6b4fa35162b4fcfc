import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { PLOTLY_MIME } from '../notebook/display/figure-html.js';
import { escapeHtml } from '../notebook/display/html.js';
import { PACKAGE_ROOT } from '../notebook/paths.js';
import type { NotebookFile } from '../notebook/running/ipynb.js';
import { addressesIn, type PageOf } from './addresses.js';
import { markdownHtml } from './markdown.js';
import { notebookOpening, pageName } from './notebook-page.js';
import { outputHtml } from './output-html.js';
import type { Page } from './shell.js';

export const README: string = join(PACKAGE_ROOT, 'README.md');

const QUESTION = 'Does pure luck create extreme inequality of wealth, and when?';
const METHOD =
  'Players who start equal and make no choices go round a Monopoly board, millions of times. Every game can be replayed from its seed.';
const FIGURE_TAG = 'front-page';

/** The question, the README's answer, one figure, the notebooks and the manual. */
export function frontPage(files: NotebookFile[], manual: { name: string; title: string }[], pageOf: PageOf): Page {
  const body = [
    `<h1>${QUESTION}</h1>`,
    `<p class="lead">${METHOD}</p>`,
    markdownHtml(answer(), addressesIn(README, pageOf)),
    leadingFigure(files, pageOf),
    '<p><a class="button" href="playground.html">Play a game of your own</a></p>',
    '<h2 id="notebooks">The notebooks</h2>',
    `<ol class="notebooks">${files.map((file) => listing(file, pageOf)).join('\n')}</ol>`,
    '<h2 id="manual">The manual</h2>',
    `<ul>${manual.map(({ name, title }) => `<li>${link(name, title)}</li>`).join('\n')}</ul>`,
  ];
  return { title: `monopoly-lab: ${QUESTION}`, description: METHOD, body: body.join('\n') };
}

/** The README's section "The answer", with its heading. */
function answer(): string {
  const sections = existsSync(README) ? readFileSync(README, 'utf8').split(/^(?=## )/m) : [];
  return sections.find((section) => /^## The answer\s*\n/.test(section)) ?? '';
}

export function downloadLink(path: string): string {
  return `<a href="${encodeURIComponent(basename(path))}" download>Download ${escapeHtml(basename(path))}</a>`;
}

export function link(page: string, text: string): string {
  return `<a href="${encodeURIComponent(page)}">${escapeHtml(text)}</a>`;
}

function listing(file: NotebookFile, pageOf: PageOf): string {
  const { title, summaryMarkdown } = notebookOpening(file);
  const summary = markdownHtml(summaryMarkdown, addressesIn(file.path, pageOf));
  return `<li><h3>${link(pageName(file.path), title)}</h3>${summary}<p class="aside">${downloadLink(file.path)}</p></li>`;
}

/** The first figure of a cell tagged for the front page, or else the first of all. */
function leadingFigure(files: NotebookFile[], pageOf: PageOf): string {
  const figures = files.flatMap((file) =>
    file.notebook.cells.flatMap((cell) =>
      (cell.cell_type === 'code' ? cell.outputs : [])
        .filter((output) => 'data' in output && PLOTLY_MIME in output.data)
        .map((output) => ({ file, output, tagged: cell.metadata.tags?.includes(FIGURE_TAG) })),
    ),
  );
  if (figures.length === 0) return '';
  const { file, output } = figures.find(({ tagged }) => tagged) ?? figures[0];
  const source = link(pageName(file.path), notebookOpening(file).title);
  return `<figure>${outputHtml(output, addressesIn(file.path, pageOf))}<figcaption class="aside">From ${source}</figcaption></figure>`;
}
