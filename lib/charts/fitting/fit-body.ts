import { FONT } from '../drawing/style.js';
import { widest, wrap } from '../drawing/text.js';
import { extent } from '../reading/numbers.js';
import { rangeOf } from './axis-range.js';
import { fitFoot, fitSide, numberWidth } from './fit-axes.js';
import { boardIn, fitBoard } from './fit-board.js';
import { COLUMN_WIDTH, DEFAULT_HEIGHT, EDGE, type Layout, LINE_SPACING, type Mark } from './fit-layout.js';
import { labelAbove, labelBeside, referenceLabels, roomBeside } from './fit-references.js';

const SLIDER_HEIGHT = 76;
/** For the bar and its title, and at least so much for its numbers. */
const COLOR_BAR = { width: 44, numbers: 36 };
/** What Plotly puts round a legend entry's text: its symbol and the gaps. */
const LEGEND_SYMBOL = 45;

/** Sets the margins of one of our charts in place, and fits all that stands in them. */
export function fitBody(layout: Layout, data: Mark[], pixels: number, heading: number, fixedHeight?: number): void {
  const { xaxis = {}, yaxis = {}, margin = {}, height = DEFAULT_HEIGHT } = layout;
  const references = referenceLabels(layout, data, pixels);
  const beside = roomBeside(references.y);
  const [across, up] = [rangeOf('x', layout, data), rangeOf('y', layout, data)];
  const side = fitSide(yaxis, up, pixels, Math.max(beside.height, height - (margin.t ?? 0) - (margin.b ?? 0)));
  // The last number may stand at the very end of the axis.
  const overhang = xaxis.visible === false ? EDGE : Math.max(22, numberWidth(xaxis, across) / 2);
  const right = Math.ceil(Math.max(beside.width, overhang, ...data.map(colorBarWidth)));
  const plotWidth = Math.max(40, pixels - side.left - right);
  const likelyWidth = Number.isFinite(plotWidth) ? plotWidth : COLUMN_WIDTH - side.left - right;

  const board = boardIn(layout, data);
  const plot = board
    ? fitBoard(layout, board, plotWidth)
    : { ...side, above: labelAbove(layout, references.x, side.left, likelyWidth, right) };
  const foot = fitFoot(xaxis, across, plotWidth, right);
  const entries = [...data, ...(layout.shapes ?? [])].filter((mark) => mark.showlegend);
  const top = heading + fitLegend(entries, side.left + plotWidth - EDGE) + plot.above;
  const bottom = foot + (layout.sliders ? SLIDER_HEIGHT : 0) + EDGE;
  const plotHeight = fixedHeight === undefined ? plot.plotHeight : fixedHeight - top - bottom;
  labelBeside(layout, references.y, plotHeight);
  for (const trace of data) if (trace.type === 'heatmap' && !board) fitTileText(trace, likelyWidth, plotHeight);
  for (const slider of layout.sliders ?? []) Object.assign(slider, { pad: { t: foot } });

  const [x, y] = [-side.left / plotWidth, 1 + (plot.above + 6) / plotHeight].map((at) => Number(at.toFixed(4)) + 0);
  const place = { orientation: 'h', x, xanchor: 'left', y, yanchor: 'bottom', maxheight: top };
  layout.legend = { ...layout.legend, ...place, traceorder: 'normal' };
  layout.margin = { l: side.left, r: right, t: top, b: bottom, autoexpand: false };
  layout.height = top + plotHeight + bottom;
}

function colorBarWidth({ colorbar, z = [] }: Mark): number {
  if (!colorbar || colorbar.orientation === 'h') return 0;
  const numbers = numberWidth({ tickformat: colorbar.tickformat }, extent(z.flat() as number[]));
  return COLOR_BAR.width + Math.max(COLOR_BAR.numbers, numbers);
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

/** Values that no legible size fits are left to hovering. */
function fitTileText(trace: Mark, plotWidth: number, plotHeight: number): void {
  const { text } = trace;
  if (!text) return;
  const fits = (size: number): boolean =>
    size < plotHeight / text.length && widest(text.flat(), size) <= plotWidth / text[0].length - 3;
  const size = [12, 11, 10, 9].find(fits);
  trace.texttemplate = size ? '%{text}' : '';
  trace.textfont = { ...trace.textfont, size: size ?? 9 };
}
