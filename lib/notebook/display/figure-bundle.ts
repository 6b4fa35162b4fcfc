import { type Figure, plainCopy } from '../../charts/figure.js';
import { fitToSize } from '../../charts/fitting/fit.js';
import { COLUMN_WIDTH } from '../../charts/fitting/fit-layout.js';
import { staticImage } from '../image/static-image.js';
import { BROWSER_SCRIPTS, KERNEL_NAME } from '../lab/kernelspec.js';
import type { MimeBundle } from './display.js';
import { altText, figureHtml, PLOTLY_MIME } from './figure-html.js';
import { PLOT_CONFIG } from './plot-config.js';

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
  const svg = await staticImage(fitToSize(figure, COLUMN_WIDTH));
  return {
    [PLOTLY_MIME]: { data: figure.data, layout: figure.layout, config: PLOT_CONFIG },
    'text/html': figureHtml(figure, svg) + LOADER,
    'image/svg+xml': svg,
    'text/plain': altText(figure),
  };
}
