import { basename } from 'node:path';
import { escapeHtml } from '../notebook/display/html.js';

/** A page in a reading order. */
export interface Stop {
  name: string;
  title: string;
}

export const SECTIONS = {
  Notebooks: 'index.html#notebooks',
  Playground: 'playground.html',
  'Your data': 'your-data.html',
  Lesson: 'lesson.html',
  Manual: 'manual.html',
};
export type Section = keyof typeof SECTIONS;

export const OWN_NOTEBOOK = 'notebook.html';

/** `current` is the name of the section that the page belongs to. */
export function header(current: string): string {
  const links = Object.entries(SECTIONS).map(
    ([name, address]) => `<a href="${address}"${name === current ? ' aria-current="true"' : ''}>${name}</a>`,
  );
  return `<header class="site"><nav aria-label="Site">
<a class="home" href="index.html">monopoly-lab</a>
${links.join('\n')}
</nav></header>`;
}

export function link(page: string, text: string): string {
  return `<a href="${encodeURIComponent(page)}">${escapeHtml(text)}</a>`;
}

export function downloadLink(path: string): string {
  return `<a href="${encodeURIComponent(basename(path))}" download>Download ${escapeHtml(basename(path))}</a>`;
}

/** Links to the pages before and after the one called `name`. */
export function neighbours(order: Stop[], name: string): string {
  const place = order.findIndex((stop) => stop.name === name);
  const step = (label: string, stop: Stop | undefined): string =>
    `<p>${stop ? `<span class="aside">${label}</span> ${link(stop.name, stop.title)}` : ''}</p>`;
  const steps = step('Previous', order[place - 1]) + step('Next', order[place + 1]);
  return `<nav class="neighbours" aria-label="Reading order">${steps}</nav>`;
}
