import sanitize from 'sanitize-html';
import { IN_TEXT } from '../../notebook/display/find-maths.js';
import { PROPERTIES, VALUE, withStylesheet } from './clean-css.js';
import { selfContained } from './self-contained.js';
import type { Surroundings } from './surroundings.js';

const words = (text: string): string[] => text.split(/\s+/);

const MATHML = words(`math mi mn mo ms mtext mspace mrow mfrac msqrt mroot mstyle mpadded mphantom msub msup msubsup
  munder mover munderover mmultiscripts mprescripts mtable mtr mtd semantics annotation`);
const MORE_TAGS = words('img audio video source details summary del ins strike big center font tt progress meter');

const OPTIONS: sanitize.IOptions = {
  allowedTags: [...sanitize.defaults.allowedTags.filter((tag) => tag !== 'main'), ...MORE_TAGS, ...MATHML],
  allowedAttributes: {
    '*': words('id class title style align lang dir hidden width height mathvariant'),
    a: ['href', 'name'],
    img: ['src', 'alt'],
    audio: ['src', 'controls'],
    video: ['src', 'controls', 'loop'],
    source: ['src', 'type'],
    font: ['color', 'size', 'face'],
    math: ['display'],
    ol: ['start', 'type', 'reversed'],
    details: ['open'],
    progress: ['value', 'max'],
    meter: ['value', 'min', 'max'],
    td: ['colspan', 'rowspan', 'bgcolor'],
    th: ['colspan', 'rowspan', 'bgcolor', 'scope'],
  },
  nonBooleanAttributes: sanitize.defaults.nonBooleanAttributes.filter((name) => name !== 'hidden'),
  allowedStyles: { '*': Object.fromEntries(PROPERTIES.map((name) => [name, [VALUE]])) },
  allowedSchemesByTag: { img: ['data'], audio: ['data'], video: ['data'], source: ['data'] },
};

/**
 * Keeps the HTML that shows something, and puts a notice in place of whatever would run a script or make a request.
 * `mathsSyntax` says which formulas in its text are to wait for `typeset`.
 */
export function cleanHtml(html: string, surroundings: Surroundings, mathsSyntax: RegExp = IN_TEXT): string {
  const { markup, css } = selfContained(html, surroundings, mathsSyntax);
  const clean = sanitize(markup, OPTIONS)
    .replaceAll('<table', '<div class="scrolls" tabindex="0"><table')
    .replaceAll('</table>', '</table></div>');
  return withStylesheet(clean, css);
}
