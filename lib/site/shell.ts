import { createHash } from 'node:crypto';
import { escapeHtml } from '../notebook/display/html.js';
import { type Asset, assetsFor, assetText, assetUrl } from './assets.js';
import { typeset } from './content/maths.js';
import { withHeadingLinks } from './headings.js';
import { header, type Section } from './navigation.js';

export interface Page {
  /** Plain text. */
  title: string;
  /** Plain text, for search engines and link previews. */
  description?: string;
  /** HTML: the content of `<main>`. */
  body: string;
  /** HTML to add to `<head>`, such as the page's own scripts and styles. */
  head?: string;
  /** The entry of the header to mark, if that is not the page's title. */
  section?: Section;
  /** Whether to list the page's headings. */
  hasContents?: boolean;
  /** TeX that the page's maths may use, and that is not shown. */
  macros?: string[];
  /** What relative addresses start from, for a page that is shown at other addresses than its own. */
  base?: string;
}

const FOOTER = `<footer class="site">monopoly-lab is free software under the MIT licence.
It is not affiliated with the owner of the Monopoly trademark.</footer>`;

/** Small scripts that settle heights. They run as soon as the body is there, so that nothing moves later. */
const SETS_LAYOUT: Asset[] = ['page.js', 'figures.js'];

/** A page of the site. Pages sit side by side and link by relative addresses, so they also work from file://. */
export function sitePage(page: Page): string {
  const assets = assetsFor(page.body);
  const links = assets
    .filter((asset) => !SETS_LAYOUT.includes(asset))
    .map((asset) =>
      asset.endsWith('.css')
        ? `<link rel="stylesheet" href="${assetUrl(asset)}">`
        : `<script defer src="${assetUrl(asset)}"></script>`,
    );
  const scripts = assets
    .filter((asset) => SETS_LAYOUT.includes(asset))
    .map((asset) => `<script src="${assetUrl(asset)}"></script>`);
  return html(page, links, [header(page.section ?? page.title), main(page), FOOTER, ...scripts]);
}

/** Plotly draws these traces with functions that it compiles, and blames the browser if it may not. */
const COMPILES_CODE = /"type":"(scattergl|scatterpolargl|splom|parcoords)"/;

/** A page that holds all it needs. Its policy lets the browser fetch nothing, and run no script but ours. */
export function standalonePage(page: Page): string {
  const assets = assetsFor(page.body);
  const styles = assets.filter((asset) => asset.endsWith('.css')).map((asset) => `<style>${assetText(asset)}</style>`);
  const scripts = assets.filter((asset) => asset.endsWith('.js')).map((asset) => inlineScript(assetText(asset)));
  const hashes = scripts.map((script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`);
  const allowed = COMPILES_CODE.test(page.body) ? [...hashes, "'unsafe-eval'"] : hashes;
  const policy = `default-src 'none'; img-src data: blob:; media-src data:; font-src data:; style-src 'unsafe-inline'; script-src ${allowed.join(' ')}`;
  return html(
    page,
    [`<meta http-equiv="Content-Security-Policy" content="${policy}">`, ...styles],
    [main(page), ...scripts.map((script) => `<script>${script}</script>`)],
  );
}

/** Script text that the HTML parser will neither end early nor change. */
function inlineScript(script: string): string {
  return script.replace(/<(?=\/script|!--)/gi, '\\x3c').replace(/\r\n?/g, '\n');
}

function main({ body, hasContents = false, macros }: Page): string {
  return `<main>\n${typeset(withHeadingLinks(body, hasContents), macros)}\n</main>`;
}

function html({ title, description, head, base }: Page, assets: string[], body: string[]): string {
  const lines = [
    '<!doctype html>',
    '<html lang="en">',
    '<head>',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    base && `<base href="${base}">`,
    `<title>${escapeHtml(title)}</title>`,
    description && `<meta name="description" content="${escapeHtml(description)}">`,
    // An empty icon keeps the browser from asking for one.
    '<link rel="icon" href="data:,">',
    ...assets,
    head,
    '</head>',
    '<body>',
    ...body,
    '</body>',
    '</html>',
  ];
  return `${lines.filter(Boolean).join('\n')}\n`;
}
