import type { Figure } from '../../charts/figure.js';

const NEED_WEBGL =
  'cone isosurface mesh3d parcoords scatter3d scattergl scatterpolargl splom streamtube surface volume';
const LOAD_FILES = 'choropleth choroplethmap densitymap image scattergeo scattermap';
const BROWSER_ONLY = new Set(`${NEED_WEBGL} ${LOAD_FILES}`.split(' '));

/** Each is an element of its own, and this many take seconds to draw and megabytes to keep. */
const MOST_MARKS = 20_000;

/** What in a figure only a browser can draw, as in "a trace of type surface". Null if there is nothing. */
export function needsBrowser({ data, layout }: Figure): string | null {
  const trace = data.find((trace) => BROWSER_ONLY.has(String(trace?.type)));
  if (trace) return `a trace of type ${trace.type}`;
  const images: { source?: unknown }[] = Array.isArray(layout.images) ? layout.images : [];
  return images.some((image) => !String(image?.source).startsWith('data:')) ? 'a linked picture' : null;
}

/** Why a notebook keeps no static image of a figure, or null if it can have one. */
export function whyNoImage(figure: Figure): string | null {
  const part = needsBrowser(figure);
  if (part) return `only a browser can draw ${part}`;
  const marked = figure.data.filter((trace) => trace?.type === 'bar' || /markers|text/.test(String(trace?.mode)));
  const marks = marked.reduce((sum, { x, y }) => sum + (Object(y ?? x).length ?? 0), 0);
  return marks > MOST_MARKS ? 'it has too many markers or bars to draw quickly' : null;
}
