import { type ChildNode, type Element, isTag, isText } from 'domhandler';
import { DomUtils, parseDocument } from 'htmlparser2';
import { formulaHtml, splitMaths } from '../../notebook/display/find-maths.js';
import { escapeHtml } from '../../notebook/display/html.js';
import { svgUrl } from './images.js';
import { leftOut, type Surroundings } from './surroundings.js';

/** Browsers flatten what lies deeper. */
const DEEPEST = 500;
const VOID = /^(area|base|br|col|hr|img|link|meta|source|track|wbr)$/;
const HOLDS_NO_MATHS = /^(pre|code|kbd|samp|math)$/;
const IGNORES_MATHS = /\b(tex2jax_ignore|mathjax_ignore|tex-inline|tex-display)\b/;
const CANNOT_BE_SHOWN: Record<string, string> = {
  script: 'a script',
  canvas: 'a drawing made by a script',
  iframe: 'an embedded page',
  object: 'an embedded file',
  embed: 'an embedded file',
  input: 'a form control',
  select: 'a form control',
};
const MEDIA: Record<string, string> = { img: 'the image', audio: 'the sound', video: 'the film', source: 'the file' };

/**
 * HTML that needs nothing from outside the page: files are embedded, drawings become images, and a notice stands for
 * the rest. Its stylesheets come apart from it. Neither is safe until it has been cleaned.
 */
export function selfContained(
  html: string,
  surroundings: Surroundings,
  mathsSyntax: RegExp,
): { markup: string; css: string } {
  const sheets: string[] = [];
  const noticed = new Set<string>();
  const notice = (what: string, address?: string): string => {
    if (noticed.has(what + address)) return '';
    noticed.add(what + address);
    return leftOut(what, surroundings, address && surroundings.link(address));
  };

  function write(node: ChildNode, depth: number, syntax: RegExp | undefined): string {
    if (isText(node)) return textHtml(node.data, syntax);
    if (!isTag(node) || node.name === 'title') return '';
    if (depth > DEEPEST) return notice(`HTML nested more than ${DEEPEST} deep`);
    const { name, attribs } = node;
    if (name === 'style') sheets.push(DomUtils.textContent(node));
    if (name === 'style') return '';
    if (name === 'svg') return drawing(node);
    if (name === 'input' && attribs.type === 'checkbox') return 'checked' in attribs ? '☑' : '☐';
    if (Object.hasOwn(CANNOT_BE_SHOWN, name)) {
      return notice(CANNOT_BE_SHOWN[name], name === 'script' ? undefined : (attribs.src ?? attribs.data));
    }
    const kept: Record<string, string | undefined> = { ...attribs };
    if (name === 'a') kept.href = attribs.href && surroundings.link(attribs.href);
    if (name === 'audio' || name === 'video') {
      kept.controls = 'controls';
      kept.src ??= DomUtils.findOne((child) => child.name === 'source', node.children)?.attribs.src;
    }
    if (Object.hasOwn(MEDIA, name)) {
      const { src = '', alt } = kept;
      kept.src = /^data:(image|audio|video)\//.test(src) ? src : surroundings.embed(src);
      if (!kept.src) return notice(`${MEDIA[name]} ${alt ? `“${alt}”` : src.slice(0, 200)}`.trim(), src);
      return tag(name, kept, '');
    }
    const inner = HOLDS_NO_MATHS.test(name) || IGNORES_MATHS.test(attribs.class ?? '') ? undefined : syntax;
    const content = node.children.map((child) => write(child, depth + 1, inner)).join('');
    return tag(name === 'textarea' ? 'pre' : name, kept, content);
  }

  const markup = parseDocument(html).children.map((node) => write(node, 0, mathsSyntax));
  return { markup: markup.join(''), css: sheets.join('\n') };
}

function textHtml(text: string, syntax: RegExp | undefined): string {
  if (!syntax) return escapeHtml(text);
  const plain = (piece: string): string => escapeHtml(piece.replaceAll('\\$', '$'));
  return splitMaths(text, syntax)
    .map((piece) => (typeof piece === 'string' ? plain(piece) : formulaHtml(piece)))
    .join('');
}

function drawing(svg: Element): string {
  const labels = DomUtils.findAll(({ name }) => name === 'title' || name === 'text', svg.children);
  const alt = svg.attribs['aria-label'] ?? (labels.map(DomUtils.textContent).join(' ').slice(0, 500) || 'A drawing');
  // "foreign" writes XML, and gives names such as viewBox their capitals back.
  const src = svgUrl(DomUtils.getOuterHTML(svg, { xmlMode: 'foreign' }));
  return tag('img', { src, alt, style: svg.attribs.style }, '');
}

function tag(name: string, attributes: Record<string, string | undefined>, content: string): string {
  const pairs = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${escapeHtml(value)}"`,
  );
  return `<${name}${pairs.join('')}>${VOID.test(name) ? '' : `${content}</${name}>`}`;
}
