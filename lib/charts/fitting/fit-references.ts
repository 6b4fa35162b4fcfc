import { FONT, MUTED } from '../drawing/style.js';
import { widest, wrap } from '../drawing/text.js';
import { placeOn, rangeOf } from './axis-range.js';
import { COLUMN_WIDTH, EDGE, type Layout, LINE_SPACING, type Mark } from './fit-layout.js';
import { raiseFlags, spreadOut } from './spacing.js';

/** Marks the annotations made here, which each fitting makes afresh. */
const NAME = 'reference label';
const LINE = FONT.size * LINE_SPACING;
/** The length of the stroke from a line to its label. */
const LEAD = { side: 12, top: 5 };

export interface ReferenceLabel {
  text: string;
  width: number;
  height: number;
  /** In the axis's own units. */
  place: number;
  /** From 0 at the axis's start to 1 at its end. */
  share: number;
}

/**
 * The labels of the lines at an x, which stand above the plot, and at a y, which stand beside it. Neither can cover
 * data. This pins their axis's range, since Plotly would stretch it to bring them inside.
 */
export function referenceLabels(layout: Layout, data: Mark[], pixels: number): Record<'x' | 'y', ReferenceLabel[]> {
  layout.annotations &&= layout.annotations.filter(({ name }) => name !== NAME);
  const [x, y] = (['x', 'y'] as const).map((key) => {
    const axis = layout[`${key}axis`];
    const lines = (layout.shapes ?? []).filter(
      (shape) => shape.name && shape.showlegend === false && shape[`${key}0`] === shape[`${key}1`],
    );
    if (!axis || lines.length === 0) return [];
    const [low, high] = rangeOf(key, layout, data);
    // Unfitted, a figure stays open to more traces.
    if (Number.isFinite(pixels)) axis.range = [low, high];
    const room = Math.min(pixels, COLUMN_WIDTH) * (key === 'x' ? 0.45 : 0.18);
    const labels = lines.map(({ name = '', [`${key}0` as const]: value }) => {
      const longestWord = Math.min(80, widest(name.split(/[ -]/), FONT.size));
      const wrapped = wrap(name, FONT.size, Math.max(room, longestWord));
      const place = placeOn(axis.type, Number(value));
      const size = { width: widest(wrapped, FONT.size) + 2, height: wrapped.length * LINE + 1 };
      return { text: wrapped.join('<br>'), ...size, place, share: (place - low) / (high - low) };
    });
    return labels.filter(({ share }) => share >= 0 && share <= 1).sort((a, b) => a.share - b.share);
  });
  return { x, y };
}

export function roomBeside(labels: ReferenceLabel[]): { width: number; height: number } {
  return {
    width: Math.ceil(Math.max(0, ...labels.map(({ width }) => LEAD.side + width + 2))),
    height: Math.ceil(labels.reduce((sum, { height }) => sum + height, 0)),
  };
}

export function labelBeside(layout: Layout, labels: ReferenceLabel[], plotHeight: number): void {
  const wanted = labels.map(({ share }) => share * plotHeight + LINE / 2);
  const heights = labels.map(({ height }) => height);
  // A line along the plot's edge keeps its label level.
  const middles = spreadOut(wanted, heights, plotHeight + LINE);
  for (const [index, { text, place }] of labels.entries()) {
    const ay = Math.round(wanted[index] - middles[index]) + 0;
    add(layout, { text, xref: 'paper', x: 1, y: place, ax: LEAD.side, ay, xanchor: 'left', align: 'left' });
  }
}

/** Returns the height that they need. */
export function labelAbove(
  layout: Layout,
  labels: ReferenceLabel[],
  left: number,
  width: number,
  right: number,
): number {
  if (labels.length === 0) return 0;
  const flags = labels.map((label) => ({ ...label, at: label.share * width }));
  const raised = raiseFlags(flags, EDGE - left, width + right - 2);
  for (const [index, flag] of flags.entries()) {
    const { left, bottom } = raised[index];
    // Anchored at the part nearest its line, a label stays by it though its width is only estimated.
    const share = Math.max(0, Math.min(1, Math.round((2 * (flag.at - left)) / flag.width) / 2));
    const xanchor = ['left', 'center', 'right'][share * 2];
    const [ax, ay] = [left + share * flag.width - flag.at, -bottom - LEAD.top].map((pixels) => Math.round(pixels) + 0);
    add(layout, {
      text: flag.text,
      x: flag.place,
      yref: 'paper',
      y: 1,
      ax,
      ay,
      xanchor,
      align: xanchor,
      yanchor: 'bottom',
    });
  }
  return Math.ceil(LEAD.top + Math.max(...flags.map(({ height }, index) => raised[index].bottom + height)));
}

function add(layout: Layout, label: object): void {
  const look = { name: NAME, arrowhead: 0, arrowwidth: 1, arrowcolor: MUTED, borderpad: 0 };
  layout.annotations = [...(layout.annotations ?? []), { ...look, ...label }];
}
