import type { Figure } from '../../charts/figure.js';
import { dataUrl, escapeHtml } from './html.js';

export const PLOTLY_MIME = 'application/vnd.plotly.v1+json';

export function altText({ alt, layout }: Figure): string {
  const title = typeof layout.title === 'string' ? layout.title : Object(layout.title).text;
  return alt || (typeof title === 'string' && title.replace(/<br>/g, ' ').replace(/<\/?[a-z][^>]*>/g, '')) || 'A chart';
}

/** A static image, and the data from which browser/figure-element.ts makes it interactive once that has loaded. */
export function figureHtml(figure: Figure, svg: string | undefined): string {
  const alt = escapeHtml(altText(figure));
  const still = svg ? `<img src="${dataUrl('image/svg+xml', svg)}" alt="${alt}">` : `<p>${alt}</p>`;
  const json = JSON.stringify({ ...figure, alt: altText(figure) }).replace(/</g, '\\u003c');
  return `<monopoly-figure>${still}<script type="application/json">${json}</script></monopoly-figure>`;
}
