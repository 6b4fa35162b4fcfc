/** A live page as one file. The command writes it, and so does a reader's browser. */
import { escapeHtml } from '../../notebook/display/html.js';
import { type Heading, type Kit, oneFileHtml } from '../page-html.js';
import type { LiveData } from './data.js';

/** On the site, it names the scripts that browser/go-live.ts then loads. */
export function editButton(attributes = ''): string {
  return `<button type="button" id="go-live"${attributes}>Edit and run</button>`;
}

export function liveFileHtml(heading: Heading, main: string, data: LiveData, kit: Kit): string {
  const footer = `<footer class="site">This file holds ${escapeHtml(data.fileName)} and monopoly-lab ${escapeHtml(data.version)}, and needs no network.</footer>`;
  const json = `<script type="application/json">${JSON.stringify(data).replace(/</g, '\\u003c')}</script>`;
  return oneFileHtml(heading, [main, footer, json].join('\n'), kit);
}

export function dataIn(page: Document): LiveData {
  return JSON.parse(String(page.querySelector('body > script[type]')?.textContent));
}

export function kitIn(page: Document): Kit {
  const policy = page.querySelector('head > meta[http-equiv]') as HTMLMetaElement;
  const scripts = [...page.querySelectorAll('body > script:not([type])')].map(({ textContent }) => textContent);
  return { policy: policy.content, style: String(policy.nextElementSibling?.textContent), scripts };
}
