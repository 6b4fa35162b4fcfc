import { FONT, TITLE_SIZE } from '../drawing/style.js';
import { shorten, textWidth, widest, wrap } from '../drawing/text.js';
import type { Figure } from '../figure.js';
import { fitFoot, fitSide } from './fit-axes.js';
import { EDGE, type Label, type Layout, LINE_SPACING, type Mark } from './fit-layout.js';

/** Plotly's own, for a figure that sets none. */
const DEFAULTS = { height: 450, top: 100 };
const SLIDER_HEIGHT = 76;
const COLOR_BAR_WIDTH = 80;
const LARGEST_SQUARE = 700;
/** What Plotly puts round a legend entry's text: its symbol and the gaps. */
const LEGEND_SYMBOL = 45;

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
  const spare = height === undefined ? 0 : height - Number(fitted.layout.height ?? DEFAULTS.height);
  if (spare !== 0) {
    const layout = { ...figure.layout, height: Number(figure.layout.height ?? DEFAULTS.height) + spare };
    fitted = fitFigure({ ...figure, layout }, width, height);
  }
  return { ...fitted, layout: { height: DEFAULTS.height, ...fitted.layout, width } };
}

function fitFigure(figure: Figure, pixels: number, height?: number): Figure {
  const layout: Layout = JSON.parse(JSON.stringify(figure.layout ?? {}));
  const data: Mark[] = figure.data.map((trace) => ({ ...trace }));
  if (typeof layout.title === 'string') layout.title = { text: layout.title };
  const heading = fitHeading(layout, pixels);

  // Our charts turn Plotly's own margins off. In any other figure, only the heading is ours to move.
  if (layout.margin?.autoexpand === false) fitBody(layout, data, pixels, heading, height);
  else if (heading > (layout.margin?.t ?? DEFAULTS.top)) {
    layout.height = (layout.height ?? DEFAULTS.height) + heading - (layout.margin?.t ?? DEFAULTS.top);
    layout.margin = { ...layout.margin, t: heading };
  }
  if (height !== undefined) layout.height = height;
  if (layout.title) {
    // Only a bottom anchor means the same for one line and for several: the first line's baseline.
    const baseline = EDGE + (layout.title.font?.size ?? TITLE_SIZE);
    const y = Number((1 - baseline / (layout.height ?? DEFAULTS.height)).toFixed(4));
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

function fitBody(layout: Layout, data: Mark[], pixels: number, heading: number, fixedHeight?: number): void {
  const { xaxis = {}, yaxis = {}, margin = {}, height = DEFAULTS.height } = layout;
  const side = fitSide(yaxis, pixels, height - (margin.t ?? 0) - (margin.b ?? 0));
  const hasColorBar = data.some(({ colorbar }) => colorbar && colorbar.orientation !== 'h');
  const right = hasColorBar ? COLOR_BAR_WIDTH : xaxis.visible === false ? EDGE : 22;
  const plotWidth = Math.max(40, pixels - side.left - right);

  const foot = fitFoot(xaxis, plotWidth, right);
  const entries = [...data, ...(layout.shapes ?? [])].filter((mark) => mark.showlegend);
  const top = heading + fitLegend(entries, side.left + plotWidth - EDGE);
  const bottom = foot + (layout.sliders ? SLIDER_HEIGHT : 0) + EDGE;
  const freeHeight = yaxis.scaleanchor ? Math.min(plotWidth, LARGEST_SQUARE) : side.plotHeight;
  const plotHeight = fixedHeight === undefined ? freeHeight : fixedHeight - top - bottom;
  for (const trace of data) if (trace.type === 'heatmap') fitCellText(trace, plotWidth, plotHeight);
  for (const trace of data) {
    if (trace.colorbar?.orientation !== 'h' || !trace.colorbar.title?.text) continue;
    const text = wrap(trace.colorbar.title.text, FONT.size, plotHeight * 0.6).join('<br>');
    trace.colorbar = { ...trace.colorbar, title: { ...trace.colorbar.title, text } };
  }
  for (const slider of layout.sliders ?? []) Object.assign(slider, { pad: { t: foot } });

  const x = Number((-side.left / plotWidth).toFixed(4)) + 0;
  const place = { orientation: 'h', x, xanchor: 'left', y: 1.02, yanchor: 'bottom', maxheight: top };
  layout.legend = { ...layout.legend, ...place, traceorder: 'normal' };
  layout.margin = { l: side.left, r: right, t: top, b: bottom, autoexpand: false };
  layout.height = top + plotHeight + bottom;
}

/** Returns the legend's height. Plotly sets entries in one row if they fit, and otherwise in equal columns. */
function fitLegend(entries: Mark[], pixels: number): number {
  if (entries.length === 0) return 0;
  const names = entries.map(({ name = '' }) => wrap(name, FONT.size, pixels - LEGEND_SYMBOL));
  for (const [index, entry] of entries.entries()) entry.name = names[index].join('<br>');
  const widths = names.map((lines) => widest(lines, FONT.size) + LEGEND_SYMBOL);
  const fitsOneRow = widths.reduce((sum, width) => sum + width) <= pixels;
  const columns = fitsOneRow ? entries.length : Math.max(1, Math.floor(pixels / Math.max(...widths)));
  let height = 14;
  for (let first = 0; first < names.length; first += columns) {
    const lines = Math.max(...names.slice(first, first + columns).map((name) => name.length));
    height += lines * FONT.size * LINE_SPACING + 4;
  }
  return Math.ceil(height);
}

/** A cell's text is its value, under an optional name. The name is the first to go, and then the value. */
function fitCellText(trace: Mark, plotWidth: number, plotHeight: number): void {
  if (!trace.text || !Number.isFinite(plotWidth)) return;
  const rowHeight = plotHeight / trace.text.length;
  const hasNames = trace.text.some((row) => row.some((text) => text.includes('<br>')));
  const width = (hasNames ? Math.min(plotWidth, plotHeight) : plotWidth) / trace.text[0].length - 3;
  const values = trace.text.flat().map((text) => text.split('<br>').at(-1) ?? '');
  const sizes = hasNames ? [10, 9, 8] : [12, 11, 10, 9];
  const size = sizes.find((size) => size < rowHeight && values.every((value) => textWidth(value, size) <= width));
  if (size === undefined) {
    trace.texttemplate = '';
    return;
  }
  trace.textfont = { ...trace.textfont, size };
  if (!hasNames) return;
  const nameLines = width < 44 ? 0 : Math.floor(rowHeight / (size * LINE_SPACING)) - 1;
  trace.text = trace.text.map((row) =>
    row.map((text) => {
      const [name, value = ''] = text.split('<br>');
      const words = name.split(' ').map((word) => shorten(word, size, width));
      return value && [...wrap(words.join(' '), size, width).slice(0, nameLines), value].join('<br>');
    }),
  );
}
