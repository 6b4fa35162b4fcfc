import { movingLogTicks } from '../../charts/drawing/scales.js';
import type { Layout } from '../../charts/fitting/fit-layout.js';
import { type Plot, plotly } from './plotly.js';

/** A log axis opens with ticks of our choice, which zooming would leave behind. `opening` is its layout then. */
export async function followZoom(plot: Plot, opening: Layout): Promise<void> {
  for (const key of ['xaxis', 'yaxis'] as const) {
    const axis = plot.layout[key];
    if (axis?.type !== 'log' || !axis.range || !opening[key]?.tickvals) continue;
    const isZoomed = !axis.autorange && String(axis.range) !== String(opening[key].range);
    const pixels = key === 'xaxis' ? plot.clientWidth : plot.clientHeight;
    const wanted = isZoomed ? movingLogTicks(Math.abs(axis.range[1] - axis.range[0]), pixels) : { tickmode: 'array' };
    const changes = Object.entries(wanted).filter(([name, value]) => Object(axis)[name] !== value);
    if (changes.length === 0 || (!isZoomed && !axis.tickmode)) continue;
    await plotly().relayout(plot, Object.fromEntries(changes.map(([name, value]) => [`${key}.${name}`, value])));
  }
}
