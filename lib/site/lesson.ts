import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../notebook/paths.js';
import { addressesIn, type PageOf } from './addresses.js';
import { markdownHtml, opening } from './content/markdown.js';
import type { Page } from './shell.js';

export const LESSON: string = join(PACKAGE_ROOT, 'docs/lesson.md');

/** A link with rules, such as `playground.md?players=28`. Among the files it leads to the manual, and here to the page. */
const WITH_RULES = /^([\w-]+)\.md\?/;

const STYLE = `
.sheet { margin-top: 3rem; border-top: 2px dashed var(--muted); }
.sheet table { width: 100%; table-layout: fixed; }
.sheet :is(th, td) { height: 2.3rem; padding-inline: 0; border: 1px solid var(--muted); text-align: center; }
.blank { display: inline-block; width: 5rem; border-bottom: 1px solid; }
.blank:only-child { width: 16rem; }
.stakes ul { margin: 0; padding: 0; columns: 6.5rem; column-rule: 1px solid var(--line); list-style: none; font-size: 0.9em; text-align: right; }
@page { margin: 13mm; }
@media print {
  body { font-size: 9.5pt; line-height: 1.3; }
  main { padding: 0; }
  h1 { margin-top: 0; font-size: 18pt; }
  h2 { margin-top: 1em; font-size: 13pt; }
  p, ul, ol { margin-block: 0.5em; }
  li, .scrolls { break-inside: avoid; }
  p:has(+ .scrolls) { break-after: avoid; }
  .scrolls { margin-block: 0.5em; }
  th, td { padding-block: 0.15rem; }
  footer.site { display: none; }
  .sheet { margin: 0; border: 0; font-size: 11pt; break-before: page; }
}`;

export function lessonPage(pageOf: PageOf): Page {
  const source = readFileSync(LESSON, 'utf8');
  const files = addressesIn(LESSON, pageOf);
  const link = (href: string): string | undefined =>
    WITH_RULES.test(href) ? href.replace(WITH_RULES, '$1.html?') : files.link(href);
  const { title, summary } = opening(source);
  const body = markdownHtml(source, { ...files, link });
  return { title, description: summary, section: 'Lesson', hasContents: true, head: `<style>${STYLE}</style>`, body };
}
