import parseCss from 'postcss-safe-parser';

/** Properties that cannot lift an element out of its place. */
export const PROPERTIES: string[] = [
  ...`color background background-color opacity display visibility float clear overflow overflow-x overflow-y
  width height min-width max-width min-height max-height gap flex flex-direction flex-wrap align-items justify-content
  font font-family font-size font-style font-weight line-height white-space text-align text-decoration text-transform
  vertical-align caption-side border-collapse border-radius border-color border-style border-width`.split(/\s+/),
  ...['margin', 'padding', 'border'].flatMap((box) =>
    ['', '-top', '-right', '-bottom', '-left'].map((side) => box + side),
  ),
];

/** A value that calls no function but these, and so can fetch nothing. */
export const VALUE: RegExp = /^(?:(?:rgba?|hsla?|calc|linear-gradient)\(|[\w\s#%.,)'"/+!-])+$/;

const SELECTOR = /^[\w.#*](?:\([\w\s+.-]*\)|[\w\s.#*>+~:-])*$/;

/** `html` under its own stylesheet, such as the colours of a pandas table, which then reaches nothing else. */
export function withStylesheet(html: string, css: string): string {
  const hash = [...css].reduce((sum, character) => (Math.imul(sum, 31) + character.charCodeAt(0)) >>> 0, 0);
  const scope = `styled-${hash.toString(36)}`;
  // Without `map: false`, a comment could name a source map for the parser to load.
  const rules = parseCss(css, { map: false }).nodes.flatMap((rule) => {
    if (rule.type !== 'rule') return [];
    const targets = rule.selectors.filter((selector) => SELECTOR.test(selector));
    const declarations = rule.nodes
      .filter((node) => node.type === 'decl')
      // The parser sets aside the mark of `*display: inline`, which only Internet Explorer obeyed.
      .filter(
        ({ prop, value, raws }) => PROPERTIES.includes(prop) && VALUE.test(value) && !/[*_]$/.test(raws.before ?? ''),
      )
      .map(({ prop, value, important }) => `${prop}: ${value}${important ? ' !important' : ''}`);
    if (targets.length === 0 || declarations.length === 0) return [];
    return `${targets.map((target) => `.${scope} ${target}`).join(',')}{${declarations.join(';')}}`;
  });
  return rules.length === 0 ? html : `<div class="${scope}"><style>${rules.join('\n')}</style>${html}</div>`;
}
