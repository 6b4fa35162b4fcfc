import { stripVTControlCharacters } from 'node:util';
import type { Figure } from '../charts/figure.js';
import type { MimeBundle } from '../notebook/display/display.js';
import { figureHtml, PLOTLY_MIME } from '../notebook/display/figure-html.js';
import { escapeHtml } from '../notebook/display/html.js';
import type { Output } from '../notebook/running/ipynb.js';
import { imageUrl } from './addresses.js';
import { type Addresses, cleanHtml } from './clean-html.js';
import { markdownHtml } from './markdown.js';

export function outputHtml(output: Output, addresses: Addresses): string {
  if (output.output_type === 'stream') return printed(output.text, output.name === 'stderr');
  if (output.output_type === 'error') return printed(`${output.ename}: ${output.evalue}`, true);
  return bundleHtml(output.data, addresses);
}

/** The richest form in a bundle that a page can show. */
function bundleHtml(data: MimeBundle, addresses: Addresses): string {
  const text = (type: string): string | undefined => data[type] as string | undefined;
  const plain = text('text/plain');
  if (PLOTLY_MIME in data) {
    const { data: traces = [], layout = {} }: Partial<Figure> = Object(data[PLOTLY_MIME]);
    return figureHtml({ data: traces, layout, alt: plain }, text('image/svg+xml'));
  }
  const html = cleanHtml(text('text/html') ?? '', addresses);
  if (html.trim()) return html;
  const prose = text('text/markdown') ?? text('text/latex');
  if (prose !== undefined) return `<div class="finding">${markdownHtml(prose, addresses)}</div>`;
  const image = imageUrl(data);
  if (image) return `<img src="${image}" alt="${escapeHtml(plain ?? 'An image made by the code above')}">`;
  if (plain !== undefined) return printed(plain);
  if ('application/json' in data) return printed(JSON.stringify(data['application/json'], null, 2));
  return printed(`[An output that this page cannot show: ${Object.keys(data).join(', ')}]`);
}

function printed(text: string, isError = false): string {
  const kind = isError ? 'printed error' : 'printed';
  return `<pre class="${kind}" tabindex="0"><samp>${escapeHtml(stripVTControlCharacters(text))}</samp></pre>`;
}
