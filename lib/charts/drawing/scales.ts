import { distinct, extent, roundStep } from '../reading/numbers.js';
import { formatExact } from '../wording/format.js';
import { gapBetween, sharedDigits, sizeOf } from '../wording/precision.js';
import { FONT, GRID } from './style.js';
import { escapeText, widest } from './text.js';

/** As many decimals as it takes to tell ticks apart, however far a reader zooms in. */
export const PERCENT_TICKS = ',.8~%';

/** Plotly's settings for an axis that shows these values. */
export function scaleFor(values: number[], log = false, percent = false): Record<string, unknown> {
  if (log) return logScale(values, percent);
  if (percent) return tickFormat(values, percent);
  // Left alone, Plotly marks half players and half rounds.
  const [least, greatest] = extent(values);
  const isFewWhole = values.length > 0 && values.every(Number.isInteger) && greatest - least <= 8 && greatest < 10_000;
  return isFewWhole ? { dtick: 1 } : tickFormat(values, percent);
}

/** Left alone, Plotly writes 100,000.1 as 100.0001k, and 0.000002 as 2μ. */
function tickFormat(values: (number | null)[], percent: boolean): { tickformat?: string } {
  const size = sizeOf(values);
  if (size > 0 && size < (percent ? 1e-8 : 1e-6)) return { tickformat: '.12~e' };
  if (percent) return { tickformat: PERCENT_TICKS };
  if (size > 0 && size < 1e-3) return { tickformat: ',.14~f' };
  return size >= 1e4 && sharedDigits(values) > 2 ? { tickformat: ',.15~r' } : {};
}

/** Plotly labels 20 and 50 on a log axis as a small 2 and 5, which misleads. */
function logScale(values: number[], percent: boolean): Record<string, unknown> {
  const [least, greatest] = extent(values.filter((value) => value > 0));
  const decades = Math.log10(greatest / least);
  const scale = { type: 'log', minorloglabels: 'complete', ...(percent && { tickformat: PERCENT_TICKS }) };
  if (!Number.isFinite(decades)) return scale;
  // Plotly shows a decade on either side of a lone value.
  if (gapBetween(least, greatest) === 0) return logScale([least / 10, least * 10], percent);
  if (decades < 1) {
    const tickvals = roundTicks(least, greatest, 8);
    const ticktext = tickvals.map((tick) => (percent ? tickLabel(tick, percent) : formatExact(tick)));
    return { ...scale, tickvals, ticktext };
  }
  const ticks: number[] = [];
  for (let power = Math.floor(Math.log10(least)); power <= Math.ceil(Math.log10(greatest)); power++) {
    for (const digit of decades > 2.5 ? [1] : [1, 2, 5]) ticks.push(Number(`${digit}e${power}`));
  }
  const tickvals = ticks.filter((tick) => tick >= least / 1.5 && tick <= greatest * 1.5);
  return { ...scale, tickvals, ticktext: tickvals.map((tick) => tickLabel(tick, percent)) };
}

/** The multiples of a round step from `low` to `high`, which cut that span into at most so many parts. */
function roundTicks(low: number, high: number, parts: number): number[] {
  const step = roundStep((high - low) / parts);
  const first = Math.ceil(low / step - 1e-3);
  const length = Math.floor(high / step + 1e-3) - first + 1;
  return Array.from({ length: Math.min(length, parts + 1) }, (_, index) =>
    Number(((first + index) * step).toPrecision(15)),
  );
}

/** For a log axis whose range can change: Plotly's own ticks, too few for it to label every digit, which collide. */
export function movingLogTicks(decades: number, pixels: number): Record<string, unknown> {
  const room = Math.max(3, Math.floor(pixels / 70));
  const nticks = decades < 1 ? room + 1 : Math.min(room, Math.floor(decades / 0.31));
  return { tickmode: 'auto', minorloglabels: 'complete', nticks };
}

function tickLabel(value: number, percent: boolean): string {
  if (percent) return `${formatExact(value * 100)}%`;
  if (value < 1e-4 || value >= 1e15) return value.toExponential();
  return value < 1e4 ? formatExact(value) : value.toLocaleString('en-US', { notation: 'compact' }).replace('K', 'k');
}

/** The width in pixels of the longest number that Plotly is likely to write on a scale between these ends. */
export function tickWidth([low, high]: number[], format = ''): number {
  const ticks = roundTicks(low, high, 10);
  const write = (tick: number): string => {
    if (format.endsWith('e')) return tick.toExponential();
    if (format.endsWith('%')) return tickLabel(tick, true);
    if (format.endsWith('f')) return String(tick);
    const notation = format || sizeOf(ticks) < 1e4 ? 'standard' : 'compact';
    return tick.toLocaleString('en-US', { notation, maximumSignificantDigits: 15 });
  };
  return widest(
    ticks.map((tick) => write(tick).replace('-', '−')),
    FONT.size,
  );
}

/** The axis for names, in rows 0, 1, 2 and so on from the top. `labels` are Plotly text. */
export function rowScale(labels: string[]): Record<string, unknown> {
  const range = [labels.length - 0.5, -0.5];
  const minor = { tickvals: labels.slice(1).map((_, row) => row + 0.5), showgrid: true, gridcolor: GRID };
  return {
    minor,
    tickvals: [...labels.keys()],
    ticktext: labels,
    range,
    zeroline: false,
    showgrid: false,
    fixedrange: true,
  };
}

export function namesIn(places: (number | string)[]): string[] | null {
  return places.some((place) => typeof place === 'string') ? distinct(places.map(String)) : null;
}

export const TILE_LOOK = {
  textfont: { color: 'black' },
  xgap: 1,
  ygap: 1,
  texttemplate: '%{text}',
  hovertemplate: '%{hovertext}<extra></extra>',
  hoverongaps: false,
};

/** For a heat map of numbers. The scale darkens steadily, for colour-blind readers, yet black text reads on all of it. */
export function colorScale(
  label: string,
  values: (number | null)[],
  percent: boolean,
  placing: Record<string, unknown> = {},
): Record<string, unknown> {
  return {
    colorscale: [
      [0, '#fffbd6'],
      [0.5, '#8fd3be'],
      [1, '#2b8fd0'],
    ],
    ...TILE_LOOK,
    colorbar: {
      title: {
        text: escapeText(label),
        side: placing.orientation === 'h' ? 'top' : 'right',
        font: { size: FONT.size },
      },
      x: 1,
      xpad: 6,
      ypad: 0,
      thickness: 10,
      outlinewidth: 0,
      ticklabeloverflow: 'allow',
      ...tickFormat(values, percent),
      ...placing,
    },
  };
}
