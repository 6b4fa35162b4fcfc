import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { notebookPage } from '../../dist/site/notebook-page.js';
import { writeStandalonePages } from '../../dist/site/standalone.js';
import { scratchFolder } from '../support/command.js';
import { code, displayed, markdown, notebookOf, printed } from '../support/notebooks.js';
import { rendered } from './rendered.js';

const page = (cells, path = '/book/n.ipynb') =>
  notebookPage({ path, notebook: notebookOf(cells) }, (target) =>
    target === '/book/next one.ipynb' ? 'next one.html' : undefined,
  );
const body = (...cells) => page(cells).body;

describe('prose', () => {
  it('gives the page its title and description', () => {
    expect(page([markdown('# Luck & `dice`'), markdown('The *first*\nparagraph.\n\nMore.')])).toMatchObject({
      title: 'Luck & dice',
      description: 'The first paragraph.',
    });
    expect(page(['1']).title).toBe('n');
  });

  it('leads to the pages of other notebooks, and to no page that is missing', () => {
    expect(body(markdown('[a](./next%20one.ipynb#Part-2) [b](gone.ipynb) [c](https://example.com/x.ipynb)'))).toContain(
      '<a href="next%20one.html#Part-2">a</a> <a>b</a> <a href="https://example.com/x.ipynb">c</a>',
    );
    expect(body(markdown('## Things to try'))).toMatch(/id="things-to-try".*id="Things-to-try"/);
  });

  it('embeds local and attached images, and turns others into links', () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'board.png'), 'abc');
    const cell = markdown('![a](board.png) ![b](attachment:b.png) ![c](https://example.com/c.png) end', {
      attachments: { 'b.png': { 'image/png': btoa('def') } },
    });
    expect(page([cell], join(folder, 'n.ipynb')).body).toContain(
      `<img src="data:image/png;base64,${btoa('abc')}" alt="a" /> <img src="data:image/png;base64,${btoa('def')}" alt="b" /> <span class="left-out">Not shown: <a href="https://example.com/c.png">the image “c”</a>.</span> end`,
    );
  });

  it('keeps HTML that formats, and drops HTML that runs or fetches', () => {
    const html = `<sub>2</sub><script>go()</script><iframe src="x"></iframe><link href="x"><style>p{background:url(x)}@import 'x';</style>
      <b onclick="go()" style="background-color:url(x)">b</b><a href="javascript:go()">a</a>`;
    for (const cell of [markdown(html), code('f()', [displayed({ 'text/html': html })])]) {
      expect(body(cell)).toContain('<sub>2</sub>');
      expect(body(cell)).not.toMatch(/go\(\)|iframe|<link|<style|url\(/);
    }
  });
});

describe('headings', () => {
  it('link to themselves, each at its own address, and are listed under the title', () => {
    const html = rendered(markdown('# Title'), markdown('## Try [this](https://example.com)'), markdown('## Try this'));
    expect(html).toMatch(/Title<\/h1><details id="contents">/);
    expect([...html.matchAll(/<li class="level-2"><a href="#(.*?)">(.*?)</g)].map((entry) => entry.slice(1))).toEqual([
      ['try-this', 'Try this'],
      ['try-this-1', 'Try this'],
    ]);
    expect(html).toMatch(/<h2 id="try-this-1">.*?<a class="anchor" href="#try-this-1"/);
  });
});

describe('a code cell', () => {
  it('is highlighted, and folds', () => {
    expect(body('const a = 1;')).toMatch(/<details class="code" open>.*<span class="hljs-keyword">const<\/span>/);
  });

  it('has printed text that stays text', () => {
    const pieces = fc.array(fc.constantFrom('<', '>', '&', '"', '&lt;', '</samp>', '<script>', '$x$', '*a*', '\n'));
    fc.assert(
      fc.property(pieces, (parts) => {
        const [, shown] = body(code('f()', [printed(parts.join(''))])).match(/<samp>([^<]*)<\/samp>/);
        const characters = { '&lt;': '<', '&gt;': '>', '&amp;': '&', '&quot;': '"' };
        expect(shown.replace(/&\w+;/g, (entity) => characters[entity])).toBe(parts.join(''));
      }),
    );
  });
});

it('a self-contained page carries Plotly only if it needs it', () => {
  const figure = displayed({ 'application/vnd.plotly.v1+json': { data: [], layout: {} }, 'image/svg+xml': '<svg/>' });
  const [plain, maths, figures] = writeStandalonePages(scratchFolder(), [
    { path: 'plain.ipynb', notebook: notebookOf([markdown('Text')]) },
    { path: 'maths.ipynb', notebook: notebookOf([markdown('$x$')]) },
    { path: 'figures.ipynb', notebook: notebookOf([code('f()', [figure, figure])]) },
  ]).map((path) => readFileSync(path, 'utf8'));
  expect(plain.length).toBeLessThan(20_000);
  expect(maths.length).toBeLessThan(30_000);
  expect(figures.match(/\* plotly\.js v/g)).toHaveLength(1);
});
