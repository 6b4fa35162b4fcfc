import { FONT, TITLE_SIZE } from '../drawing/style.js';
import { wrap } from '../drawing/text.js';
import type { Figure } from '../figure.js';
import { fitBody } from './fit-body.js';
import { DEFAULT_HEIGHT, EDGE, type Label, type Layout, LINE_SPACING, type Mark } from './fit-layout.js';

/** Plotly's own, for a figure that sets none. */
const DEFAULT_TOP = 100;

/**
 * A copy of a figure that reads well at this width. Plotly wraps no text, so this wraps the title, the subtitle and
 * long labels, and makes the figure taller to hold them. Always start from the unfitted figure. It sets no width.
 */
export function fitToWidth(figure: Figure, pixels: number): Figure {
  return fitFigure(figure, pixels);
}

/** As `fitToWidth`, with the size set. Given a height, the plot takes what its labels leave. */
export function fitToSize(figure: Figure, width: number, height?: number): Figure {
  let fitted = fitFigure(figure, width);
  const spare = height === undefined ? 0 : height - Number(fitted.layout.height ?? DEFAULT_HEIGHT);
  if (spare !== 0) {
    const layout = { ...figure.layout, height: Number(figure.layout.height ?? DEFAULT_HEIGHT) + spare };
    fitted = fitFigure({ ...figure, layout }, width, height);
  }
  return { ...fitted, layout: { height: DEFAULT_HEIGHT, ...fitted.layout, width } };
}

function fitFigure(figure: Figure, pixels: number, height?: number): Figure {
  const layout: Layout = JSON.parse(JSON.stringify(figure.layout ?? {}));
  const data: Mark[] = figure.data.map((trace) => ({ ...trace }));
  if (typeof layout.title === 'string') layout.title = { text: layout.title };
  const heading = fitHeading(layout, pixels);

  // Our charts turn Plotly's own margins off. In any other figure, only the heading is ours to move.
  if (layout.margin?.autoexpand === false) fitBody(layout, data, pixels, heading, height);
  else if (heading > (layout.margin?.t ?? DEFAULT_TOP)) {
    layout.height = (layout.height ?? DEFAULT_HEIGHT) + heading - (layout.margin?.t ?? DEFAULT_TOP);
    layout.margin = { ...layout.margin, t: heading };
  }
  if (height !== undefined) layout.height = height;
  if (layout.title) {
    // Only a bottom anchor means the same for one line and for several: the first line's baseline.
    const baseline = EDGE + (layout.title.font?.size ?? TITLE_SIZE);
    const y = Number((1 - baseline / (layout.height ?? DEFAULT_HEIGHT)).toFixed(4));
    const place = { xref: 'container', x: 0, xanchor: 'left', yref: 'container', y, yanchor: 'bottom' };
    Object.assign(layout.title, place, { pad: { l: EDGE } });
  }
  return { ...figure, data, layout } as Figure;
}

/** Returns the heading's height. */
function fitHeading({ title }: Layout, pixels: number): number {
  const fitLabel = (label: Label | undefined, fallbackSize: number): number => {
    if (!label?.text) return 0;
    const size = label.font?.size ?? fallbackSize;
    const lines = wrap(label.text, size, pixels - 2 * EDGE);
    label.text = lines.join('<br>');
    return lines.length * size * LINE_SPACING + 4;
  };
  return Math.ceil(EDGE + fitLabel(title, TITLE_SIZE + 1) + fitLabel(title?.subtitle, FONT.size) + EDGE);
}
