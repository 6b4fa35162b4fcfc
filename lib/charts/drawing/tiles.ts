import type { Figure } from '../figure.js';
import { extent } from '../reading/numbers.js';
import { compact, formatEstimate, formatNumber } from '../wording/format.js';
import { axis, type Frame, framed } from './frame.js';
import type { Point } from './marks.js';
import { colorScale } from './scales.js';
import { escapeText } from './text.js';

export interface Tile extends Point {
  /** Says which tile this is, on hovering and in the alt text. */
  name: string;
}

interface Side {
  label: string;
  levels: string[];
}

export interface Tiling extends Omit<Frame, 'summary'> {
  /** What the values are. */
  label: string;
  percent: boolean;
  /** The values are chances, so the colours span 0 to 1. */
  isChance?: boolean;
  x: Side;
  y: Side;
}

/** A heat map. Rows run from the bottom up, and null leaves a gap. */
export function tiles(rows: (Tile | null)[][], { label, percent, isChance, x, y, ...frame }: Tiling): Figure {
  const grid = <T>(contentOf: (tile: Tile) => T, gap: T): T[][] =>
    rows.map((row) => row.map((tile) => (tile === null || tile.y === null ? gap : contentOf(tile))));
  const account = ({ name, y, interval }: Tile): string => `${name}: ${formatEstimate(y, interval ?? null, percent)}`;
  const trace = {
    type: 'heatmap',
    z: grid((tile) => compact(Number(tile.y)), null),
    text: grid((tile) => formatNumber(tile.y, percent, percent ? 1 : 3), ''),
    hovertext: grid((tile) => escapeText(account(tile)), ''),
    ...colorScale(label, percent),
    ...(isChance && { zmin: 0, zmax: 1 }),
  };
  const scale = ({ label, levels }: Side): Record<string, unknown> =>
    axis(label, { tickvals: [...levels.keys()], ticktext: levels.map(escapeText), showgrid: false, zeroline: false });
  const all = rows.flat().filter((tile) => tile !== null);
  const [lowest, highest] = extent(all.map(({ y }) => y)).map((value) => all.find(({ y }) => y === value));
  return framed(
    [trace],
    { xaxis: scale(x), yaxis: scale(y) },
    {
      ...frame,
      summary:
        lowest && highest ? `Lowest at ${account(lowest)}. Highest at ${account(highest)}.` : 'No value is defined.',
      plotHeight: Math.min(440, Math.max(220, rows.length * 36)),
    },
  );
}
