import type { Figure } from '../../charts/figure.js';
import type { MimeBundle } from './display.js';
import { altText, figureHtml, PLOTLY_MIME } from './figure-html.js';
import { plotlyJson } from './plotly-json.js';

/** A figure for VS Code, for pages and JupyterLab, for static viewers if it has an image, and for terminals. */
export function figureForms(figure: Figure, svg?: string, notice = ''): MimeBundle {
  return {
    [PLOTLY_MIME]: plotlyJson(figure),
    'text/html': figureHtml(figure, svg, notice),
    ...(svg && { 'image/svg+xml': svg }),
    'text/plain': `${altText(figure)} ${notice}`.trim(),
  };
}
