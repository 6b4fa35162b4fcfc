import { escapeHtml } from './html.js';

export interface Formula {
  tex: string;
  display: boolean;
  /** As it was written, with its delimiters. */
  source: string;
}

const any = (...patterns: RegExp[]): string => patterns.map(({ source }) => source).join('|');
/** `opens` matches what may start a formula. Whatever `skips` matches is passed over whole. */
const syntax = (opens: string, skips: string): RegExp => new RegExp(`(?<opener>${opens})|${skips}`, 'gm');

const TEX = any(/\$\$?/, /\\begin\s*\{[A-Za-z]+\*?\}/, /\\(?:eq)?ref\s*\{[^}\n]*\}/);
const [BRACKET, ESCAPE] = [/\\[([]/.source, /\\./.source];
/** Markdown takes one backslash of `\\$`, and MathJax the other. A formula's last `\\` may still touch its `$$`. */
const ESCAPED_DOLLAR = /\\\\\$(?!\$)/.source;

/** The text between the tags of HTML. */
export const IN_TEXT: RegExp = syntax(`${TEX}|${BRACKET}`, ESCAPE);
/** The same, when Markdown has already settled which dollar signs are maths. */
export const IN_RENDERED_MARKDOWN: RegExp = syntax(BRACKET, ESCAPE);
export const IN_MARKDOWN: RegExp = syntax(
  `${TEX}|\\\\${BRACKET}`,
  [
    ESCAPED_DOLLAR,
    ESCAPE,
    /^[ \t>]*(?<fence>`{3,}(?=[^`\n]*$)|~{3,})[\s\S]*?(?:^[ \t>]*\k<fence>[`~]*[ \t]*$|(?![\s\S]))/.source,
    /(?<!`)(?<ticks>`+)(?!`)(?:[^\n]|\n(?![ \t]*\n))*?(?<!`)\k<ticks>(?!`)/.source,
    /<(?<verbatim>pre|code|svg|script|style)\b[\s\S]*?<\/\k<verbatim>>/.source,
    /<(?<ignored>\w+)[^<>]*(?:tex2jax|mathjax)_ignore[\s\S]*?<\/\k<ignored>>/.source,
    any(/<!--[\s\S]*?-->/, /<[A-Za-z]\w*\s+[\w-]+=[^<>]*>/, /\]\([^\s)]*/, /https?:\/\/[^\s<]*/),
  ].join('|'),
);

/** Text as alternating plain pieces and formulas, found as Jupyter finds them, except that prices stay prices. */
export function splitMaths(text: string, syntax: RegExp): (string | Formula)[] {
  const pieces: (string | Formula)[] = [];
  const pattern = new RegExp(syntax);
  let done = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const formula = match.groups?.opener && formulaAt(text, match.index, match[0]);
    if (!formula) continue;
    pieces.push(text.slice(done, match.index), formula);
    done = match.index + formula.source.length;
    pattern.lastIndex = done;
  }
  return [...pieces, text.slice(done)];
}

/** Jupyter typesets between two dollar signs after it has read the Markdown, unless a tag parts them. */
export const SAFE_DOLLAR = '<span>&#36;</span>';

/** Markdown with `sign` for each dollar sign, escaped or not, that is no part of a formula, code or an address. */
export function withPriceSigns(markdown: string, sign: string): string {
  // An indented line may be code, where a tag would show.
  const pattern = new RegExp(`^(?: {4}|\\t).*|${IN_MARKDOWN.source}`, 'gm');
  const replaced = (found: string): string => (/^\\*\$+$/.test(found) ? found.replace(/\\*\$/g, () => sign) : found);
  return splitMaths(markdown, IN_MARKDOWN)
    .map((piece) => (typeof piece === 'string' ? piece.replace(pattern, replaced) : piece.source))
    .join('');
}

/** A formula that waits for site/content/maths.ts, which typesets a whole page's at once. Until then it shows its TeX. */
export function formulaHtml({ tex, display }: Formula): string {
  return `<span class="tex-${display ? 'display' : 'inline'}">${escapeHtml(tex)}</span>`;
}

function formulaAt(text: string, start: number, opener: string): Formula | undefined {
  if (/^\\(eq)?ref/.test(opener)) return { tex: opener, display: false, source: opener };
  const isEnvironment = opener.startsWith('\\begin');
  const closer = isEnvironment ? opener.replace(/begin\s*/, 'end') : opener.replace('(', ')').replace('[', ']');
  const from = start + opener.length;
  const end = closerAt(text, from, opener, closer);
  if (end === undefined) return undefined;
  const source = text.slice(start, end + closer.length);
  const inside = text.slice(from, end);
  if (inside.trim() === '' || /<\/[a-z]\w*>/i.test(inside)) return undefined;
  if (opener === '$' && (inside.includes('`') || isPrices(text, start, end))) return undefined;
  const tex = isEnvironment ? source : inside;
  const isQuoted = source.includes('\n') && /^ *>/.test(text.slice(text.lastIndexOf('\n', start) + 1, start));
  return { tex: isQuoted ? tex.replace(/\n[ >]*/g, '\n') : tex, display: !/^\$$|\($/.test(opener), source };
}

/** The first closer outside braces, or failing that the first of all, so that a missing brace gets its error. */
function closerAt(text: string, from: number, opener: string, closer: string): number | undefined {
  const literal = (piece: string): string => piece.replace(/[^\w\s]/g, '\\$&');
  const tokens = new RegExp(
    `${literal(closer)}|${literal(opener)}|${ESCAPED_DOLLAR}|\\\\.|[{}]|\\n[ \\t]*(?=\\n)`,
    'g',
  );
  const maySpanParagraphs = opener.startsWith('\\begin') || (opener === '$$' && text[from] === '\n');
  tokens.lastIndex = from;
  let depth = 0;
  let first: number | undefined;
  for (const { 0: token, index } of text.matchAll(tokens)) {
    if (token === closer) {
      if (depth === 0) return index;
      first ??= index;
      if (closer !== opener) depth--;
    } else if (token === '{' || token === opener) depth++;
    else if (token === '}') depth = Math.max(0, depth - 1);
    else if (token[0] === '\n' && (!maySpanParagraphs || first !== undefined)) break;
  }
  return first;
}

const AMOUNT = /^\s?[-−]?\.?\d/;
/** The `US` of `US$`. */
const COUNTRY = /\b[A-Z]{1,3}$/;
/** A command, a brace, a power, an index (which `player_1` and `_stress_` are not), or an equation such as `total wealth = 5`. */
const TEX_MARK = /\\[a-z]|[{^]|(?<![a-z]{3}|\s)_\S|^[a-z ]+=/i;
/** A word among others, which is no function and touches no operator. */
const PROSE = /(?<![=<>+/])[\s(](?!(?:log|ln|exp|sin|cos|tan|max|min|mod)\b)\p{L}\p{Ll}+[,.;:]?\s(?![=<>+/])/u;
/** No formula ends as the text before the second sign does in "$5, $7", "$5 ($n$)" or "$5/CA$7". */
const UNFINISHED = /([("“*~+=]|[,.;:/–−-]\s?([A-Z]{2,3})?)\s*$/;

/** Whether the dollar signs at `start` and `end` belong to money, and so hold no formula between them. */
function isPrices(text: string, start: number, end: number): boolean {
  const before = text.slice(Math.max(0, start - 4), start);
  const [inside, after] = [text.slice(start + 1, end), text.slice(end + 1, end + 5)];
  const opensMore = /^[\w\\$(]/.test(after);
  // "$100 to $200" and "$5 and $x$".
  if (/^\d/.test(inside) && (/^\d/.test(after) || (opensMore && /\s$/.test(inside)))) return true;
  if (TEX_MARK.test(inside)) return false;
  const isProse = PROSE.test(inside) && /\S\s+\S/.test(inside);
  const startsAsMoney = AMOUNT.test(inside) || /^[),.;]/.test(inside);
  const isCutShort = startsAsMoney && UNFINISHED.test(inside);
  // Pandoc's rule: a formula has no space just inside either sign, and no digit after it. Jupyter allows "$ x $".
  if (/^\s|\s$/.test(inside) || /^\d/.test(after)) {
    return isProse || isCutShort || /^[,.;]\s/.test(inside) || /\d$/.test(before) || COUNTRY.test(before);
  }
  // What passes that rule is money only if both its ends say so, as in "$5 or 7$" and "$5 or CA$ 7".
  const endsAsMoney = /(\b[A-Z]{2,3}|[^\p{L})])$/u.test(inside) || (COUNTRY.test(inside) && AMOUNT.test(after));
  if (isCutShort && (opensMore || AMOUNT.test(after))) return true;
  return startsAsMoney && endsAsMoney && !/ [/+*<>=] /.test(inside) && (isProse || /^[,.;]\s/.test(inside));
}
