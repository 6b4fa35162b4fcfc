import { PLOTLY_MIME } from '../../notebook/display/figure-html.js';
import type { NotebookFile } from '../../notebook/running/ipynb.js';
import { addressesIn, type PageOf } from '../addresses.js';
import { markdownHtml } from '../content/markdown.js';
import { outputHtml } from '../content/output-html.js';
import { STYLE } from '../forms/style.js';
import { type Chapter, chapterList, README, readmeSection } from '../manual.js';
import { downloadLink, link, OWN_NOTEBOOK } from '../navigation.js';
import { notebookOpening, pageName } from '../notebook-page.js';
import type { Page } from '../shell.js';
import { publishedCells } from '../visibility.js';
import { openingHtml } from './opening.js';
import { OPENING_STYLE } from './style.js';

const QUESTION = 'Does pure luck create extreme inequality of wealth, and when?';
const METHOD =
  'We play millions of games between players who start equal and play alike, in a luck-only game and in real Monopoly, and set the results beside real countries.';
const FIGURE_TAG = 'front-page';
/** The README's first picture is left out, with its caption. The tagged figure takes the place of the second. */
const README_IMAGE = /^<img .*$/m;

/** The question, a game that moves, the README's answer, one figure, the notebooks and the manual. */
export function frontPage(files: NotebookFile[], manual: Chapter[], pageOf: PageOf): Page {
  const [opening, ...rest] = readmeSection('The answer').replace(README_IMAGE, '').split(README_IMAGE);
  const html = (markdown: string): string => markdownHtml(markdown, addressesIn(README, pageOf));
  const body = [
    `<h1>${QUESTION}</h1>`,
    openingHtml(),
    `<p class="lead">${METHOD}</p>`,
    html(opening),
    leadingFigure(files, pageOf),
    html(rest.join('')),
    '<p><a class="button" href="playground.html">Play a game of your own</a></p>',
    '<h2 id="notebooks">The notebooks</h2>',
    `<ol class="notebooks">${files.map((file) => listing(file, pageOf)).join('\n')}</ol>`,
    `<p><a class="button" href="${OWN_NOTEBOOK}">Start a blank notebook, or open your own</a></p>`,
    '<h2 id="manual">The manual</h2>',
    chapterList(manual, pageOf),
  ];
  const head = `<style>${STYLE}${OPENING_STYLE}</style>`;
  return { title: `monopoly-lab: ${QUESTION}`, description: METHOD, head, body: body.join('\n') };
}

function listing(file: NotebookFile, pageOf: PageOf): string {
  const { title, summaryMarkdown } = notebookOpening(file);
  const summary = markdownHtml(summaryMarkdown, addressesIn(file.path, pageOf));
  return `<li><h3>${link(pageName(file.path), title)}</h3>${summary}<p class="aside">${downloadLink(file.path)}</p></li>`;
}

/** The first figure of a cell tagged for the front page, or else the first of all. */
function leadingFigure(files: NotebookFile[], pageOf: PageOf): string {
  const figures = files.flatMap((file) =>
    publishedCells(file.notebook).flatMap((cell) =>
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
