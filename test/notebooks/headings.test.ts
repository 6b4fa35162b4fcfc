import { expect, it } from 'vitest';
import { readNotebook } from '../../dist/notebook/running/ipynb.js';
import { notebookPage } from '../../dist/site/notebook-page.js';
import { fixture } from '../support/fixtures.js';

const idsOf = (heading) => [
  heading.replaceAll(' ', '-'),
  heading
    .toLowerCase()
    .replaceAll(' ', '-')
    .replace(/[^\w-]/g, ''),
];

it.each(Object.entries(fixture('released-headings')))(
  'keeps the link to each released heading of %s',
  (name, headings) => {
    const file = readNotebook(new URL(`../../notebooks/${name}.ipynb`, import.meta.url).pathname);
    const { body } = notebookPage(file, (path) => path);
    const ids = [...body.replaceAll('&#39;', "'").matchAll(/ id="([^"]+)"/g)].map(([, id]) => id);
    expect(headings.flatMap(idsOf).filter((id) => !ids.includes(id))).toEqual([]);
  },
);
