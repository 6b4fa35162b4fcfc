import { notebookPage } from '../../dist/site/notebook-page.js';
import { standalonePage } from '../../dist/site/shell.js';
import { code, displayed, notebookOf } from '../support/notebooks.js';

export const wholePage = (...cells) =>
  standalonePage(notebookPage({ path: '/book/n.ipynb', notebook: notebookOf(cells) }, () => undefined));

/** What the page of these cells has in its `<main>`. */
export const rendered = (...cells) => wholePage(...cells).match(/<main>(.*)<\/main>/s)[1];

export const showing = (data) => code('', [displayed(data)]);
