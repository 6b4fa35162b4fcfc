import { placeOn } from '../../charts/fitting/axis-range.js';
import { type Plot, plotly } from './plotly.js';

type Spot = [x: number, y: number];

/** Plotly's own reach, in pixels. */
const REACH = 20;

/**
 * Plotly names the line with the nearest point, though the pointer may be on another line, between two of its points.
 * This names the nearest line, and returns false to keep Plotly's choice out. It leaves other kinds of chart alone.
 */
export function hoverNearestLine(plot: Plot, event: MouseEvent): boolean {
  const { xaxis, yaxis, hovermode = 'closest' } = plot.layout;
  const areas = plot.querySelectorAll('.nsewdrag');
  const isLines = plot.data.every(({ type = 'scatter' }) => type === 'scatter');
  if (hovermode !== 'closest' || !isLines || areas.length !== 1 || plot.data.some(({ yaxis }) => yaxis)) return true;
  const { left, bottom, width, height } = areas[0].getBoundingClientRect();
  const shareOf = (value: unknown, { type, range: [low, high] = [0, 0] }: typeof xaxis & object = {}): number =>
    typeof value === 'number' ? (placeOn(type, value) - low) / (high - low) : Number.NaN;
  const pointer: Spot = [event.clientX - left, bottom - event.clientY];
  const isInView = ([x, y]: Spot): boolean => x >= -1 && x <= width + 1 && y >= -1 && y <= height + 1;

  let nearest = { distance: REACH, curveNumber: -1, pointNumber: -1 };
  for (const [curveNumber, { x, y, mode = 'lines', visible = true, hoverinfo }] of plot.data.entries()) {
    if (visible !== true || hoverinfo === 'skip') continue;
    if (!Array.isArray(x) || !Array.isArray(y)) return true;
    const spots = x.map((value, index): Spot => [shareOf(value, xaxis) * width, shareOf(y[index], yaxis) * height]);
    for (const [pointNumber, spot] of spots.entries()) {
      if (!isInView(spot)) continue;
      // A point answers for the nearer half of the segment on either side of it.
      const neighbours = String(mode).includes('lines') ? [spots[pointNumber - 1], spots[pointNumber + 1]] : [];
      for (const other of [spot, ...neighbours]) {
        const distance = other ? distanceTo(pointer, spot, other, isInView(other) ? 0.5 : 1) : REACH;
        if (distance < nearest.distance) nearest = { distance, curveNumber, pointNumber };
      }
    }
  }
  if (nearest.curveNumber < 0) return true;
  plotly().Fx.hover(plot, [{ curveNumber: nearest.curveNumber, pointNumber: nearest.pointNumber }]);
  return false;
}

/** From a spot to the first `part` of a segment. */
function distanceTo([x, y]: Spot, [fromX, fromY]: Spot, [toX, toY]: Spot, part: number): number {
  const [dx, dy] = [toX - fromX, toY - fromY];
  const along = Math.max(0, Math.min(part, ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy || 1)));
  return Math.hypot(x - fromX - along * dx, y - fromY - along * dy);
}
