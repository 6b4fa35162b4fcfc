import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, it } from 'vitest';
import { bundledNotebooks } from '../../dist/notebook/paths.js';
import { readNotebook } from '../../dist/notebook/running/ipynb.js';
import { writeSite } from '../../dist/site/write-site.js';
import { monopoly, scratchFolder } from '../support/command.js';
import { code, displayed, markdown, notebookOf } from '../support/notebooks.js';

const read = (...path) => readFileSync(join(...path), 'utf8');

it('builds from saved outputs with no other program, and every link and asset is there', () => {
  const cwd = scratchFolder();
  const { status, stdout } = monopoly(['render', '--no-run'], { cwd, env: { PATH: '' } });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^Open .*public.index\.html\n$/)]);
  const site = join(cwd, 'public');

  const front = read(site, 'index.html');
  expect(front).toMatch(/id="the-answer".*?<li>.*?<a href="0\d-[\w-]+\.html/s);
  expect(front).toContain('<monopoly-figure>');
  for (const path of bundledNotebooks()) {
    expect(front).toContain(`href="${basename(path)}" download`);
    expect(readNotebook(join(site, basename(path))).notebook).toEqual(readNotebook(path).notebook);
  }

  const plotly = new Set();
  for (const name of readdirSync(site).filter((name) => name.endsWith('.html'))) {
    const html = read(site, name);
    expect(html, name).not.toMatch(/<merror|class="left-out"|\* plotly\.js v|src="(https?:)?\/\//);
    for (const [, file, anchor] of html.matchAll(/ (?:href|src)="(?!\w+:|\/?api\/|\/")([^"#?]*)[^"#]*#?([^"]*)"/g)) {
      expect(existsSync(join(site, file)), `${name} links to ${file}`).toBe(true);
      const hasAnchor = !anchor || read(site, file || name).includes(`id="${decodeURIComponent(anchor)}"`);
      expect(hasAnchor, `${name} links to ${file}#${anchor}`).toBe(true);
      if (file.includes('plotly')) plotly.add(file);
    }
  }
  expect([...plotly]).toEqual([expect.stringMatching(/^assets\/plotly-[0-9a-f]{10}\.js$/)]);
});

it('lists notebooks by their own opening, and leads with the tagged figure', async () => {
  const figure = (alt) => displayed({ 'application/vnd.plotly.v1+json': { data: [], layout: {} }, 'text/plain': alt });
  const tagged = { ...code('f()', [figure('the chosen')]), metadata: { tags: ['front-page'] } };
  const front = read(
    await writeSite(scratchFolder(), [
      {
        path: '01-a.ipynb',
        notebook: notebookOf([markdown('# A <3\n\nSee [B](02-b.ipynb).'), code('f()', [figure('the first')])]),
      },
      { path: '02-b.ipynb', notebook: notebookOf([markdown('# B'), tagged]) },
    ]),
  );
  expect(front).toContain('<a href="01-a.html">A &lt;3</a></h3><p>See <a href="02-b.html">B</a>.</p>');
  expect(front).toContain('the chosen');
  expect(front).not.toContain('the first<');
});

it('replaces its own old assets, and no other file', async () => {
  const site = scratchFolder();
  mkdirSync(join(site, 'assets'));
  for (const name of ['plotly-0123456789.js', 'mine.js']) writeFileSync(join(site, 'assets', name), '');
  await writeSite(site, []);
  expect(readdirSync(join(site, 'assets'))).toContain('mine.js');
  expect(readdirSync(join(site, 'assets'))).not.toContain('plotly-0123456789.js');
});
