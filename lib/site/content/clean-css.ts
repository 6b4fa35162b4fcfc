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
const COMMENT_OR_AT_RULE = /\/\*.*?\*\/|@[^{;]*(?:;|\{(?:[^{}]|\{[^{}]*\})*\})/gs;

/** `html` under its own stylesheet, such as the colours of a pandas table, which then reaches nothing else. */
export function withStylesheet(html: string, css: string): string {
  const hash = [...css].reduce((sum, character) => (Math.imul(sum, 31) + character.charCodeAt(0)) >>> 0, 0);
  const scope = `styled-${hash.toString(36)}`;
  const rules = css
    .replace(COMMENT_OR_AT_RULE, '')
    .split('}')
    .flatMap((rule) => {
      const [selectors, block = ''] = rule.split('{');
      const targets = parts(selectors, ',').filter((selector) => SELECTOR.test(selector));
      const declarations = parts(block, ';').filter((declaration) => {
        const [, property, value] = declaration.match(/^([\w-]+)\s*:(.*)$/s) ?? [];
        return PROPERTIES.includes(property) && VALUE.test(value);
      });
      if (targets.length === 0 || declarations.length === 0) return [];
      return `${targets.map((target) => `.${scope} ${target}`).join(',')}{${declarations.join(';')}}`;
    });
  return rules.length === 0 ? html : `<div class="${scope}"><style>${rules.join('\n')}</style>${html}</div>`;
}

function parts(text: string, separator: string): string[] {
  return text.split(separator).map((part) => part.trim());
}
