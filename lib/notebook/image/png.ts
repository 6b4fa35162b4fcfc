import { Resvg } from '@resvg/resvg-js';
import { FONT } from '../../charts/drawing/style.js';
import { OWN_FONT, OWN_FONT_FILES } from './fonts.js';

const BEYOND_OWN_FONT = /[^\s -\u017f\u0391-\u03c9\u0400-\u045f\u2010-\u2026\u200b−€≤≥]/;

/** The machine's fonts are read only where ours will not do, so most figures give the same bytes everywhere. */
export function pngOf(svg: string): Uint8Array {
  const namesOtherFont = svg.replaceAll("'", '').replaceAll(`font-family: ${FONT.family}`, '').includes('font-family');
  const font = {
    loadSystemFonts: namesOtherFont || BEYOND_OWN_FONT.test(svg),
    fontFiles: OWN_FONT_FILES,
    defaultFontFamily: OWN_FONT,
    sansSerifFamily: OWN_FONT,
  };
  return new Resvg(svg, { font }).render().asPng();
}
