import { tickWidth } from '../drawing/scales.js';
import { FONT } from '../drawing/style.js';
import { shorten, textWidth, widest, wrap } from '../drawing/text.js';
import { type Axis, EDGE, LINE_SPACING } from './fit-layout.js';

const LINE = FONT.size * LINE_SPACING;
/** The least room for a number that Plotly chooses. It leaves some to spare for zooming in. */
const NUMBER_WIDTH = 44;
const GAP = 8;
/** Plotly rounds a step up by as much as 2.5 times, so room for five ticks is sure to give two. */
const LEAST_TICKS = 5;

/** Wraps the y axis's labels in place. Returns the left margin, and the plot height that its rows need. */
export function fitSide(
  axis: Axis,
  range: number[],
  pixels: number,
  plotHeight: number,
): { left: number; plotHeight: number } {
  if (axis.visible === false) return { left: EDGE, plotHeight };
  let height = plotHeight;
  let labelWidth = Math.max(NUMBER_WIDTH, numberWidth(axis, range));
  if (axis.ticktext) {
    if (axis.ticktext.every(isNumber)) dropCrowdedTicks(axis, range, plotHeight, () => LINE);
    const labels = axis.ticktext.map((label) => wrap(label, FONT.size, Math.max(70, pixels * 0.3)));
    axis.ticktext = labels.map((lines) => lines.join('<br>'));
    labelWidth = widest(labels.flat(), FONT.size);
    const tallest = labels.reduce((most, lines) => Math.max(most, lines.length), 1);
    if (!axis.ticktext.every(isNumber)) height = Math.max(height, labels.length * (tallest * LINE + GAP));
  }
  return { left: Math.ceil(EDGE + fitTitle(axis, height) + labelWidth + 4), plotHeight: Math.ceil(height) };
}

/** Wraps, thins or turns the x axis's labels in place. Returns the height that they need. */
export function fitFoot(axis: Axis, range: number[], plotWidth: number, right: number): number {
  if (axis.visible === false) return 0;
  let labelHeight = LINE;
  if (!axis.ticktext) labelHeight = fitNumbers(axis, range, plotWidth);
  else if (axis.ticktext.every(isNumber))
    dropCrowdedTicks(axis, range, plotWidth, (label) => textWidth(label, FONT.size));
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

/** Allows as many ticks as have room, and turns their numbers where that is too few. Returns their height. */
function fitNumbers(axis: Axis, range: number[], plotWidth: number): number {
  const width = numberWidth(axis, range);
  const room = Math.max(1, Math.floor(plotWidth / (width + GAP)));
  axis.nticks = Math.min(10, Math.max(LEAST_TICKS, room));
  if (axis.dtick) axis.dtick = Math.max(axis.dtick, Math.ceil((range[1] - range[0]) / room));
  if (room >= LEAST_TICKS || axis.dtick) return LINE;
  axis.tickangle = -90;
  return width;
}

export function numberWidth({ type, tickformat, ticktext }: Axis, range: number[]): number {
  if (type === 'log') return widest(ticktext ?? [], FONT.size);
  return ticktext ? 0 : tickWidth(range, tickformat);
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
function dropCrowdedTicks(axis: Axis, range: number[], length: number, sizeOf: (label: string) => number): void {
  const { tickvals = [], ticktext = [], type } = axis;
  const places = tickvals.map((value, index) => (type === 'log' ? Math.log10(Number(value)) : index));
  // The ticks span most of the axis, but not its padding.
  const scale = type === 'log' ? (length * 0.92) / (range[1] - range[0]) : (length * 0.85) / (places.length - 1);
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
