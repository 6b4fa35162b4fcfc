import MarkdownIt from 'markdown-it';
import {
  type Formula,
  formulaHtml,
  IN_MARKDOWN,
  IN_RENDERED_MARKDOWN,
  splitMaths,
} from '../../notebook/display/find-maths.js';
import { escapeHtml } from '../../notebook/display/html.js';
import { cleanHtml } from './clean-html.js';
import { highlight } from './highlight.js';
import { leftOut, type Surroundings } from './surroundings.js';

/** markdown-it drops what lies deeper, and says nothing. */
const DEEPEST = 100;
const markdown = new MarkdownIt({ html: true, linkify: true, maxNesting: DEEPEST, highlight });
// Or `README.md` would pass for a web address.
markdown.linkify.set({ fuzzyLink: false });
// The cleaner decides which addresses stay. Markdown's own check would print an embedded SVG as a wall of text.
markdown.validateLink = () => true;

/** Markdown would take a formula's `*`, `_` and `|` for its own, so each waits outside, behind private characters. */
const PLACEHOLDER = /\uE000(\d+)\uE001/g;
const PLACEHOLDER_IN_HTML = new RegExp(`<code>.*?</code>|<[^<>]*>|${PLACEHOLDER.source}`, 'gs');

function withSources(text: string, formulas: Formula[], write = (source: string): string => source): string {
  return text.replace(PLACEHOLDER, (same, index) => write(formulas[index]?.source ?? same));
}

// Both Jupyter's anchors (`#Things-to-try`) and GitHub's (`#things-to-try`) lead to a heading.
markdown.renderer.rules.heading_open = (tokens, index, options, env, renderer) => {
  const { formulas } = env as { formulas: Formula[] };
  const jupyterId = withSources(textOf(tokens[index + 1]), formulas).replaceAll(' ', '-');
  const githubId = jupyterId
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}_-]/gu, '');
  tokens[index].attrSet('id', githubId || 'section');
  const second = jupyterId === githubId ? '' : `<span id="${escapeHtml(jupyterId)}"></span>`;
  return renderer.renderToken(tokens, index, options) + second;
};

/** Markdown as HTML, with highlighted code, and with maths that waits for `typeset`. */
export function markdownHtml(source: string, surroundings: Surroundings): string {
  const formulas: Formula[] = [];
  const prose = splitMaths(source.replace(/\r\n?/g, '\n'), IN_MARKDOWN).map((piece) =>
    typeof piece === 'string' ? piece : `\uE000${formulas.push(piece) - 1}\uE001`,
  );
  const tokens = markdown.parse(prose.join(''), {});
  const isCut = tokens.some(({ level, nesting }) => nesting === 1 && level >= DEEPEST - 1);
  const html = markdown.renderer
    .render(tokens, markdown.options, { formulas })
    .replace(PLACEHOLDER_IN_HTML, (found, index) =>
      formulas[index] ? formulaHtml(formulas[index]) : withSources(found, formulas, escapeHtml),
    )
    .replace(/(?<=<li>(?:\n<p>)?)\[([ xX])\] /g, (_, mark) => (mark === ' ' ? '☐ ' : '☑ '));
  return (
    cleanHtml(html, surroundings, IN_RENDERED_MARKDOWN) +
    (isCut ? leftOut('text that is nested too deeply', surroundings) : '')
  );
}

/** The first heading as text, and the first paragraph as text and as Markdown. Each is empty if there is none. */
export function opening(source: string): { title: string; summary: string; summaryMarkdown: string } {
  const tokens = markdown.parse(source, {});
  const inside = (type: string): Token | undefined =>
    tokens.find((_, index) => tokens[index - 1]?.type === type && tokens[index - 1].level === 0);
  const paragraph = inside('paragraph_open');
  return {
    title: textOf(inside('heading_open')),
    summary: textOf(paragraph),
    summaryMarkdown: paragraph?.content ?? '',
  };
}

/** The level of the highest heading, from 1 to 6, or Infinity if there is none. */
export function headingLevel(source: string): number {
  const headings = markdown.parse(source, {}).filter(({ type }) => type === 'heading_open');
  return Math.min(...headings.map(({ tag }) => Number(tag[1])));
}

type Token = ReturnType<typeof markdown.parse>[number];

function textOf(inline: Token | undefined): string {
  const parts = (inline?.children ?? []).filter(({ type }) => type !== 'html_inline');
  const shown = ({ type, content }: Token): string => (type === 'text' ? content.replaceAll('\\$', '$') : content);
  return parts.map((part) => (part.type.endsWith('break') ? ' ' : shown(part))).join('');
}
