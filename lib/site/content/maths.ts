import { liteAdaptor } from '@mathjax/src/js/adaptors/liteAdaptor.js';
import type { MathItem } from '@mathjax/src/js/core/MathItem.js';
import { SerializedMmlVisitor } from '@mathjax/src/js/core/MmlTree/SerializedMmlVisitor.js';
import { HTMLHandler } from '@mathjax/src/js/handlers/html/HTMLHandler.js';
import { TeX } from '@mathjax/src/js/input/tex.js';
import { mathjax } from '@mathjax/src/js/mathjax.js';
import { SVG } from '@mathjax/src/js/output/svg.js';
import { SafeHandler } from '@mathjax/src/js/ui/safe/SafeHandler.js';
import { escapeHtml } from '../../notebook/display/html.js';
import { loadFontFile } from './font-files.js';
import { TEX_PACKAGES } from './tex-packages.js';

const WAITING = /<span class="tex-(inline|display)">([^<]*)<\/span>/g;
const CHARACTERS: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&amp;': '&' };
/** The pixels of an em, of an ex and of a line, and a scale. Formulas are sized in ex, so they follow the text. */
const METRICS = [16, 8, 760, 1] as const;

mathjax.asyncIsSynchronous = true;
mathjax.asyncLoad = loadFontFile;

/** MathJax adds a file of rarer letters only to the first font that asks for it, so every page has the same one. */
const FONT = new SVG().font;
const adaptor = liteAdaptor();
const handler = SafeHandler(new HTMLHandler(adaptor));

/**
 * Typesets the formulas that wait in a page's HTML, as SVG that needs no script or font. They share their macros and
 * labels, as a notebook's do. `macros` is TeX that is read first, and not shown.
 */
export function typeset(html: string, macros: string[] = []): string {
  const formulas = [...html.matchAll(WAITING)].map(([, kind, escaped]) => ({
    display: kind === 'display',
    tex: escaped.replace(/&\w+;/g, (entity) => CHARACTERS[entity] ?? entity),
  }));
  if (formulas.length === 0) return html;
  // Jupyter numbers no equation, but a reference needs a number to show.
  const tags = formulas.some(({ tex }) => tex.includes('\\label')) ? 'ams' : 'none';
  const input = new TeX({ packages: TEX_PACKAGES, tags, ignoreDuplicateLabels: true, maxBuffer: 100_000 });
  const output = new SVG({ fontCache: 'global', fontData: FONT });
  const page = handler.create('', { InputJax: input, OutputJax: output });
  const items = [...macros.map((tex) => ({ tex, display: false })), ...formulas].map(
    ({ tex, display }): MathItem<unknown, unknown, unknown> =>
      new page.options.MathItem(display ? numbered(tex) : tex, input, display),
  );
  for (const item of items) page.math.push(item);
  page.compile();

  const drawn = items.slice(macros.length).map((item) => {
    const kind = item.display ? 'maths scrolls' : 'maths';
    try {
      item.root.walkTree((node) => {
        for (const name of ['data-latex', 'data-latex-item']) node.attributes?.unset(name);
      });
      const spoken = new SerializedMmlVisitor().visitTree(item.root).replace(/>\s*\n\s*</g, '><');
      item.setMetrics(...METRICS);
      item.typeset(page);
      const svg = adaptor.outerHTML(item.typesetRoot as never);
      const source = item.root.findNodes('merror').length > 0 ? ` <code>${escapeHtml(item.math)}</code>` : '';
      return `<span class="${kind}"><span aria-hidden="true">${svg}</span><span class="spoken">${spoken}</span>${source}</span>`;
    } catch {
      return `<code class="${kind}">${escapeHtml(item.math)}</code>`;
    }
  });
  const shared = [output.styleSheet(page), output.pageElements(page)].map((part) => adaptor.outerHTML(part as never));
  let next = 0;
  return shared.join('') + html.replace(WAITING, () => drawn[next++]);
}

/** A label between bare `$$` would have no number to stand for. */
function numbered(tex: string): string {
  const isBare =
    tex.includes('\\label') && !/\\tag|\\begin\s*\{(equation|align|gather|multline|eqnarray)\*?\}/.test(tex);
  return isBare ? `\\begin{equation}${tex}\n\\end{equation}` : tex;
}
