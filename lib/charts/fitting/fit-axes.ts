import { FONT } from '../drawing/style.js';
import { shorten, textWidth, widest, wrap } from '../drawing/text.js';
import { type Axis, EDGE, LINE_SPACING } from './fit-layout.js';

const LINE = FONT.size * LINE_SPACING;
/** Room for a number that Plotly chooses, such as "−0.0025". */
const NUMBER_WIDTH = 44;
const GAP = 8;

/** Wraps the y axis's labels in place. Returns the left margin, and the plot height that its rows need. */
export function fitSide(axis: Axis, pixels: number, plotHeight: number): { left: number; plotHeight: number } {
  if (axis.visible === false) return { left: EDGE, plotHeight };
  let height = plotHeight;
  let labelWidth = NUMBER_WIDTH;
  if (axis.ticktext) {
    if (axis.ticktext.every(isNumber)) dropCrowdedTicks(axis, plotHeight, () => LINE);
    const labels = axis.ticktext.map((label) => wrap(label, FONT.size, Math.max(70, pixels * 0.3)));
    axis.ticktext = labels.map((lines) => lines.join('<br>'));
    labelWidth = widest(labels.flat(), FONT.size);
    const tallest = labels.reduce((most, lines) => Math.max(most, lines.length), 1);
    if (!axis.ticktext.every(isNumber)) height = Math.max(height, labels.length * (tallest * LINE + GAP));
  }
  return { left: Math.ceil(EDGE + fitTitle(axis, height) + labelWidth + 4), plotHeight: Math.ceil(height) };
}

/** Wraps, thins or turns the x axis's labels in place. Returns the height that they need. */
export function fitFoot(axis: Axis, plotWidth: number, right: number): number {
  if (axis.visible === false) return 0;
  let labelHeight = LINE;
  if (!axis.ticktext) axis.nticks = Math.min(10, Math.max(4, Math.floor(plotWidth / 50)));
  else if (axis.ticktext.every(isNumber)) dropCrowdedTicks(axis, plotWidth, (label) => textWidth(label, FONT.size));
  else {
    const slot = plotWidth / axis.ticktext.length - 4;
    const words = axis.ticktext.flatMap((label) => label.split(/(?<=[ -])/));
    if (widest(words, FONT.size) <= slot) {
      const labels = axis.ticktext.map((label) => wrap(label, FONT.size, slot));
      axis.ticktext = labels.map((lines) => lines.join('<br>'));
      labelHeight = Math.max(...labels.map((lines) => lines.length)) * LINE;
    } else {
      axis.tickangle = -90;
      axis.ticktext = axis.ticktext.map((label) => shorten(label, FONT.size, 140));
      labelHeight = widest(axis.ticktext, FONT.size);
    }
  }
  return Math.ceil(labelHeight + GAP + fitTitle(axis, plotWidth + 2 * Math.min(right - EDGE, 20)));
}

function fitTitle({ title }: Axis, length: number): number {
  if (!title?.text) return 0;
  const lines = wrap(title.text, FONT.size, length);
  title.text = lines.join('<br>');
  return lines.length * LINE + GAP;
}

function isNumber(label: string): boolean {
  return /^−?[\d.,]+(e[-+]\d+|[%kMBT])?$/.test(label);
}

/** Keeps every nth label, for the least n at which none touch. */
function dropCrowdedTicks(axis: Axis, length: number, sizeOf: (label: string) => number): void {
  const { tickvals = [], ticktext = [], type } = axis;
  const places = tickvals.map((value, index) => (type === 'log' ? Math.log(Number(value)) : index));
  // The ticks span most of the axis, but not its padding.
  const scale = (length * 0.85) / (places[places.length - 1] - places[0]);
  const clear = (a: number, b: number): boolean =>
    (places[b] - places[a]) * scale >= (sizeOf(ticktext[a]) + sizeOf(ticktext[b])) / 2 + 4;
  for (let step = 1; step <= tickvals.length; step++) {
    const kept = [...tickvals.keys()].filter((index) => index % step === 0);
    if (!kept.slice(1).every((index) => clear(index - step, index))) continue;
    axis.tickvals = kept.map((index) => tickvals[index]);
    axis.ticktext = kept.map((index) => ticktext[index]);
    return;
  }
}
