import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, PACKAGE_ROOT } from '../notebook/paths.js';
import { addressesIn, type PageOf } from './addresses.js';
import { markdownHtml, opening } from './content/markdown.js';
import { LESSON } from './lesson.js';
import { link, type Stop } from './navigation.js';
import { pageName } from './notebook-page.js';
import type { Page } from './shell.js';

export const README: string = join(PACKAGE_ROOT, 'README.md');

/** A file of docs/, and its page. */
export interface Chapter extends Stop {
  path: string;
  source: string;
  /** Markdown. */
  topic: string;
}

const ROW = /^\| *\[.+?\]\((docs\/[^)]+)\) *\|(.*)\| *$/gm;
const INTRODUCTION = 'Read these pages in order, or go straight to the one that you need.';

/** A section of the README, with its heading. */
export function readmeSection(heading: string): string {
  const sections = existsSync(README) ? readFileSync(README, 'utf8').split(/^(?=## )/m) : [];
  return sections.find((section) => section.split('\n', 1)[0].trim() === `## ${heading}`) ?? '';
}

/** In the order of the README's table "Manual". A page that the table lacks comes last. */
export function chapters(): Chapter[] {
  const rows = [...readmeSection('Manual').matchAll(ROW)];
  const topics = new Map(rows.map(([, path, topic]) => [join(PACKAGE_ROOT, path), topic.trim()]));
  const paths = new Set([...topics.keys(), ...filesIn(join(PACKAGE_ROOT, 'docs'), /\.md$/)]);
  paths.delete(LESSON);
  return [...paths].filter(existsSync).map((path) => {
    const source = readFileSync(path, 'utf8');
    const name = `manual-${pageName(path)}`;
    return { path, source, name, title: opening(source).title, topic: topics.get(path) ?? '' };
  });
}

export function chapterPage({ path, source, title }: Chapter, pageOf: PageOf): Page {
  const body = markdownHtml(source, addressesIn(path, pageOf));
  return { title, description: opening(source).summary, section: 'Manual', hasContents: true, body };
}

export function chapterList(manual: Chapter[], pageOf: PageOf): string {
  const items = manual.map(
    ({ name, title, topic }) => `<li>${link(name, title)}${markdownHtml(topic, addressesIn(README, pageOf))}</li>`,
  );
  return `<ol class="chapters">${items.join('\n')}</ol>`;
}

export function manualPage(manual: Chapter[], pageOf: PageOf): Page {
  const body = `<h1>The manual</h1>\n<p class="lead">${INTRODUCTION}</p>\n${chapterList(manual, pageOf)}`;
  return { title: 'The manual', description: INTRODUCTION, section: 'Manual', body };
}
