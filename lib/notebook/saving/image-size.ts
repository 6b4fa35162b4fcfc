import type { Figure } from '../../charts/figure.js';
import { fitToSize } from '../../charts/fitting/fit.js';
import { COLUMN_WIDTH, type Layout } from '../../charts/fitting/fit-layout.js';
import { countField, validate } from '../../input/validate.js';
import { altText } from '../display/figure-html.js';
import { escapeHtml } from '../display/html.js';

/** In pixels. With one side given, the other follows. */
export interface FigureSize {
  width?: number;
  height?: number;
}

export type ImageFormat = 'svg' | 'png';

const [SHORTEST_SIDE, LONGEST_SIDE] = [100, 8000];
const SIDE = countField(LONGEST_SIDE, undefined, SHORTEST_SIDE);

/** Below these, labels would crowd out the data, so the whole figure is drawn smaller. */
const NARROWEST = 320;
const LEAST_PLOT_SHARE = 0.85;

export function checkedSize(size: unknown): FigureSize {
  return validate({ width: SIDE, height: SIDE }, size, "a figure's size");
}

/** The figure as an SVG file of this size. Its text grows with it, so that a large image is a sharper one. */
export async function svgOfSize(
  figure: Figure,
  format: ImageFormat,
  size: FigureSize,
  draw: (fitted: Figure) => Promise<string>,
): Promise<string> {
  const { width, height, fitted } = laidOut(figure, format, size);
  const svg = await draw(fitted);
  return svg.replace(/<svg[^>]*>/, (tag) => {
    const sized = tag.replace(/ width="[^"]*" height="[^"]*"/, ` width="${width}" height="${height}"`);
    const description = escapeHtml(altText(figure).replace(/[\p{Cc}\p{Cs}]/gu, ' '));
    return `${sized.slice(0, -1)} preserveAspectRatio="none" role="img"><desc>${description}</desc>`;
  });
}

function laidOut(figure: Figure, format: ImageFormat, size: FigureSize): Required<FigureSize> & { fitted: Figure } {
  const usualWidth = Number(figure.layout.width) || COLUMN_WIDTH;
  const usualHeight = Number(fitToSize(figure, usualWidth).layout.height);
  const usualZoom = size.height ? size.height / usualHeight : format === 'png' ? 2 : 1;
  const width = size.width ?? Math.min(LONGEST_SIDE, Math.round(usualWidth * usualZoom));
  for (let zoom = Math.max(width / usualWidth, Math.min(1, width / NARROWEST)); ; zoom *= 0.95) {
    const free = fitToSize(figure, Math.round(width / zoom));
    const { height: freeHeight = 0, margin: { t = 100, b = 80 } = {}, yaxis }: Layout = free.layout;
    if (!size.height) return { width, height: Math.round(freeHeight * zoom), fitted: free };
    const height = Math.round(size.height / zoom);
    // A board's squares are full of text, and cannot shrink.
    if (height - t - b < (freeHeight - t - b) * (yaxis?.scaleanchor ? 1 : LEAST_PLOT_SHARE)) continue;
    return { width, height: size.height, fitted: fitToSize(figure, Math.round(width / zoom), height) };
  }
}
