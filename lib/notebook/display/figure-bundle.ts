import { type Figure, plainCopy } from '../../charts/figure.js';
import { fitToSize } from '../../charts/fitting/fit.js';
import { COLUMN_WIDTH } from '../../charts/fitting/fit-layout.js';
import { whyNoImage } from '../image/drawable.js';
import { staticImage } from '../image/static-image.js';
import { BROWSER_SCRIPTS, KERNEL_NAME } from '../lab/kernelspec.js';
import type { MimeBundle } from './display.js';
import { figureForms } from './figure-forms.js';
import { noImageNotice } from './figure-html.js';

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

/** A figure in all its forms, with a static image drawn here in Node. */
export async function figureBundle(given: Figure): Promise<MimeBundle> {
  const figure = plainCopy(given);
  const svg = await imageOf(figure);
  const forms = figureForms(figure, svg, svg ? '' : noImageNotice(figure));
  return { ...forms, 'text/html': forms['text/html'] + LOADER };
}

/** A failed image must not cost the reader the interactive figure. */
async function imageOf(figure: Figure): Promise<string | undefined> {
  return whyNoImage(figure) ? undefined : staticImage(fitToSize(figure, COLUMN_WIDTH)).catch(() => undefined);
}
