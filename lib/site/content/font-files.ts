import { createRequire } from 'node:module';

/** The font is MathJax's dependency and not ours, so it is found from there. */
const besideMathJax = createRequire(createRequire(import.meta.url).resolve('@mathjax/src/package.json'));

/** Loads a file of rarer letters. Its path is changed, or `require` would take the copy that belongs to CommonJS. */
export function loadFontFile(name: string): unknown {
  return besideMathJax(name.replace('/js/', '/mjs/'));
}
