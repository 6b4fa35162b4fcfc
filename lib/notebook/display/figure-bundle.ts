import { type Figure, plainCopy } from '../../charts/figure.js';
import { fitToSize } from '../../charts/fitting/fit.js';
import { COLUMN_WIDTH } from '../../charts/fitting/fit-layout.js';
import { whyNoImage } from '../image/drawable.js';
import { staticImage } from '../image/static-image.js';
import { BROWSER_SCRIPTS, KERNEL_NAME } from '../lab/kernelspec.js';
import type { MimeBundle } from './display.js';
import { altText, figureHtml, noImageNotice, PLOTLY_MIME } from './figure-html.js';
import { plotlyJson } from './plotly-json.js';

/**
 * Jupyter serves the files in a kernel's folder, so Plotly loads from there: offline, once a page, and not from the
 * saved notebook. Anywhere else this does nothing, and the static image stays.
 */
const LOADER = `<script>{
const config = document.getElementById('jupyter-config-data');
if (config && !window.monopolyFiguresRequested) {
  window.monopolyFiguresRequested = true;
  const folder = JSON.parse(config.textContent).baseUrl + 'kernelspecs/${KERNEL_NAME}/';
  for (const name of ${JSON.stringify(Object.keys(BROWSER_SCRIPTS))})
    document.head.append(Object.assign(document.createElement('script'), { src: folder + name, async: false }));
}
}</script>`;

/** A figure in the forms that JupyterLab, VS Code, static viewers and terminals each understand. */
export async function figureBundle(given: Figure): Promise<MimeBundle> {
  const figure = plainCopy(given);
  const svg = await imageOf(figure);
  const notice = svg ? '' : noImageNotice(figure);
  return {
    [PLOTLY_MIME]: plotlyJson(figure),
    'text/html': figureHtml(figure, svg, notice) + LOADER,
    ...(svg && { 'image/svg+xml': svg }),
    'text/plain': `${altText(figure)} ${notice}`.trim(),
  };
}

/** A failed image must not cost the reader the interactive figure. */
async function imageOf(figure: Figure): Promise<string | undefined> {
  return whyNoImage(figure) ? undefined : staticImage(fitToSize(figure, COLUMN_WIDTH)).catch(() => undefined);
}
