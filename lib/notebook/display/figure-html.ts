import { type Figure, isFigure } from '../../charts/figure.js';
import { whyNoImage } from '../image/drawable.js';
import type { MimeBundle } from './display.js';
import { dataUrl, escapeHtml } from './html.js';

export const PLOTLY_MIME = 'application/vnd.plotly.v1+json';

export function altText({ alt, layout }: Figure): string {
  const title = typeof layout.title === 'string' ? layout.title : Object(layout.title).text;
  return alt || (typeof title === 'string' && title.replace(/<br>/g, ' ').replace(/<\/?[a-z][^>]*>/g, '')) || 'A chart';
}

/** Stands in for an image that could not be drawn. */
export function noImageNotice(figure: Figure): string {
  const why = whyNoImage(figure) ?? 'it could not be drawn without a browser';
  return `[No static image: ${why}. The figure appears wherever scripts run.]`;
}

/** A static image, and the data from which browser/figure-element.ts makes it interactive once that has loaded. */
export function figureHtml(figure: Figure, svg: string | undefined, notice = ''): string {
  const alt = escapeHtml(altText(figure));
  const words = notice ? `${alt} ${escapeHtml(notice)}` : alt;
  const still = svg
    ? `<img src="${dataUrl('image/svg+xml', svg)}" alt="${alt}">`
    : `<p class="mathjax_ignore">${words}</p>`;
  const json = JSON.stringify({ ...figure, alt: altText(figure) }).replace(/</g, '\\u003c');
  return `<monopoly-figure>${still}<script type="application/json">${json}</script></monopoly-figure>`;
}

/** The markup for a figure in a saved notebook. Its Plotly JSON is wrapped to one width, so our HTML is the better source. */
export function savedFigureHtml(bundle: MimeBundle): string {
  const text = (type: string): string | undefined => bundle[type] as string | undefined;
  const { data = [], layout = {} }: Partial<Figure> = Object(bundle[PLOTLY_MIME]);
  const own = figureIn(text('text/html') ?? '');
  const figure = own ?? { data, layout, alt: text('text/plain') };
  return figureHtml(figure, text('image/svg+xml'), own ? noImageNotice(own) : '');
}

function figureIn(html: string): Figure | undefined {
  const json = /<script type="application\/json">([^<]*)<\/script><\/monopoly-figure>/.exec(html)?.[1];
  try {
    const figure: unknown = JSON.parse(json ?? '');
    return isFigure(figure) ? figure : undefined;
  } catch {
    return undefined;
  }
}
