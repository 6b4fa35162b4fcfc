import { onBoard } from '../drawing/board-grid.js';
import { axis, type Frame, framed, type Trace } from '../drawing/frame.js';
import { escapeText } from '../drawing/text.js';
import type { Figure } from '../figure.js';

export interface BoardTile {
  name: string;
  /** Its place on the colour scale. */
  shade: number | null;
  /** What it says under its name. */
  lines: string[];
  /** Sets the last line in bold. */
  isStressed?: boolean;
}

/** Forty tiles round a board. `look` holds the heat map's colours, and `legend` any traces that explain them. */
export function boardFigure(tiles: BoardTile[], look: Trace, frame: Frame, legend: Trace[] = []): Figure {
  const shades = tiles.map(({ shade }) => shade);
  const labels = tiles.map(({ name, lines, isStressed }) =>
    [name, ...lines]
      .map((line, index) => (isStressed && index === lines.length ? `<b>${escapeText(line)}</b>` : escapeText(line)))
      .join('<br>'),
  );
  const accounts = tiles.map(({ name, lines }, square) =>
    escapeText(`${name} (square ${square})${lines.length > 0 ? ': ' : ''}${lines.join(', ')}`),
  );
  const grids = { z: onBoard(shades, null), text: onBoard(labels, ''), hovertext: onBoard(accounts, '') };
  const hidden = { visible: false, fixedrange: true, constrain: 'domain' };
  return framed(
    [{ type: 'heatmap', ...grids, ...look }, ...legend],
    { xaxis: axis('', hidden), yaxis: axis('', { ...hidden, scaleanchor: 'x' }), showlegend: legend.length > 0 },
    { ...frame, notes: [...(frame.notes ?? []), 'Play runs clockwise from Go, at the bottom right'] },
  );
}
