import type { MimeBundle } from '../../notebook/display/display.js';
import { PLOTLY_MIME, savedFigureHtml } from '../../notebook/display/figure-html.js';
import { escapeHtml } from '../../notebook/display/html.js';
import type { Output } from '../../notebook/running/ipynb-types.js';
import { cleanHtml } from './clean-html.js';
import { base64Url, imageIn } from './images.js';
import { markdownHtml } from './markdown.js';
import { leftOut, NO_FILES, type Surroundings } from './surroundings.js';
import { terminalHtml, withoutControls } from './terminal.js';

const NOTICE_OR_MARKUP = /<span class="left-out">.*?<\/span>|<style>.*?<\/style>|<\/?(?:div|span|p)\b[^>]*>/gs;
const MAP = /^(choropleth|densitymap|scattergeo|scattermap)/;
const SCRIPTED: Record<string, string> = {
  'application/javascript': 'a script',
  'text/javascript': 'a script',
  'application/vnd.jupyter.widget-view+json': 'a widget',
};

/** An output as HTML, in Node or in a browser. Its maths waits for `typeset`. */
export function outputHtml(output: Output, surroundings: Surroundings = NO_FILES): string {
  if (output.output_type === 'unknown') return `<p>${leftOut(output.description, surroundings)}</p>`;
  if (output.output_type === 'stream') return printed(output.text, output.name === 'stderr');
  if (output.output_type !== 'error') return bundleHtml(output.data, output.metadata, surroundings);
  const { ename, evalue, traceback = [] } = output;
  const isTold = traceback
    .map(withoutControls)
    .join('')
    .includes(withoutControls(evalue) || ename);
  return printed([...(isTold ? [] : [`${ename}: ${evalue}`]), ...traceback].join('\n'), true);
}

/** The form that JupyterLab would pick, or the next best when that one needs a script. */
function bundleHtml(data: MimeBundle, metadata: Record<string, unknown>, surroundings: Surroundings): string {
  const text = (type: string): string | undefined => (typeof data[type] === 'string' ? data[type] : undefined);
  const plain = text('text/plain');
  const image = imageHtml(data, metadata, plain);
  if (PLOTLY_MIME in data) {
    const { data: traces, frames }: { data?: { type?: string }[]; frames?: [] } = Object(data[PLOTLY_MIME]);
    const isMap = traces?.some((trace) => MAP.test(String(trace?.type)));
    if (isMap) return image ?? `<p>${leftOut('a map, which Plotly would have to download', surroundings)}</p>`;
    return savedFigureHtml(data) + (frames?.length ? `<p>${leftOut("the figure's animation", surroundings)}</p>` : '');
  }
  const lost: string[] = [];
  const html = cleanHtml(text('text/html') ?? '', { ...surroundings, report: (what) => lost.push(what) });
  if (lost.length > 0 && image) return image;
  for (const what of lost) surroundings.report?.(what);
  if (html.replace(NOTICE_OR_MARKUP, '').trim()) return `<div class="shown">${html}</div>`;

  const [prose, latex, pdf] = ['text/markdown', 'text/latex', 'application/pdf'].map(text);
  if (prose !== undefined) return `${html}<div class="finding">${markdownHtml(prose, surroundings)}</div>`;
  if (latex !== undefined) return `${html}<div class="shown">${cleanHtml(escapeHtml(latex), surroundings)}</div>`;
  if (image) return image;
  if (pdf)
    return `${html}<p><a download="output.pdf" href="${base64Url('application/pdf', pdf)}">Download the PDF</a></p>`;
  if ('application/json' in data) return html + printed(JSON.stringify(data['application/json'], null, 2));

  const others = Object.keys(data).filter(
    (type) => type !== 'text/html' && !(type === 'text/plain' && plain !== undefined),
  );
  const rest = others.map((type) => {
    const source = type.startsWith('text/') && !SCRIPTED[type] && text(type);
    const what = Object.hasOwn(SCRIPTED, type) ? SCRIPTED[type] : `an output of type ${type}`;
    return source ? printed(source) : `<p>${leftOut(what, surroundings)}</p>`;
  });
  return html + rest.join('') + (plain === undefined ? '' : printed(plain));
}

function imageHtml(data: MimeBundle, metadata: Record<string, unknown>, alt?: string): string | undefined {
  const image = imageIn(data);
  if (!image) return undefined;
  const given = Object(metadata[image.type]);
  const size = ['width', 'height'].map((side) => (Number(given[side]) > 0 ? ` ${side}="${Number(given[side])}"` : ''));
  const description = escapeHtml(String(given.alt ?? alt ?? 'An image made by the code above'));
  return `<p><img src="${image.url}" alt="${description}"${size.join('')}></p>`;
}

function printed(text: string, isError = false): string {
  return `<pre class="${isError ? 'printed error' : 'printed'}" tabindex="0"><samp>${terminalHtml(text)}</samp></pre>`;
}
