import { inTwoColumns } from '../drawing/board-grid.js';
import { FONT } from '../drawing/style.js';
import { shorten, textWidth, widest, wrap } from '../drawing/text.js';
import { type Layout, LINE_SPACING, type Mark } from './fit-layout.js';

const LARGEST = 700;
/** On a smaller board, a square has no room for its name. */
const SMALLEST = 590;
const COLOR_BAR_HEIGHT = 40;
const TEXT_SIZES = [10, 9, 8];

/** A board is the one heat map with square tiles. Each is labelled with a name, and then lines of its own. */
export function boardIn(layout: Layout, data: Mark[]): Mark | undefined {
  return layout.yaxis?.scaleanchor ? data.find(({ type, text }) => type === 'heatmap' && text) : undefined;
}

/** Fits a board in place. Returns its height, and the room that it needs above. */
export function fitBoard(layout: Layout, board: Mark, plotWidth: number): { plotHeight: number; above: number } {
  // Wrapping cannot be undone, so the labels are also kept as they were.
  board.meta ??= board.text;
  const labels = (board.meta as string[][]).map((row) => row.map((label) => label.split('<br>')));
  const side = Math.min(plotWidth, LARGEST);
  if (side >= SMALLEST) {
    fitSquares(board, labels, side / labels.length);
    fitColorBarTitle(board, side * 0.6);
    return { plotHeight: side, above: 0 };
  }

  const [width, rows] = [plotWidth / 2 - 6, inTwoColumns(labels)];
  const inOneLine = rows.flat().map((lines) => lines.join('  '));
  const size = [12, 11, 10].find((size) => widest(inOneLine, size) <= width);
  const label = ([name, ...rest]: string[]): string =>
    size
      ? [name, ...rest].join('  ')
      : [name, rest.join(', ')].flatMap((line) => (line ? shorten(line, 11, width) : [])).join('<br>');
  board.text = rows.map((row) => row.map(label));
  board.textfont = { ...board.textfont, size: size ?? 11 };
  board.z &&= inTwoColumns(board.z);
  board.hovertext &&= inTwoColumns(board.hovertext);
  delete layout.yaxis?.scaleanchor;
  const plotHeight = rows.length * (size ? 24 : 33);
  const above = board.colorbar ? COLOR_BAR_HEIGHT + fitColorBarTitle(board, plotWidth * 0.9) : 0;
  // Anchored at its bottom, a colour bar makes Plotly move the figure's title.
  board.colorbar &&= { ...board.colorbar, y: Number((1 + above / 2 / plotHeight).toFixed(4)), len: 0.9 };
  return { plotHeight, above };
}

function fitSquares(board: Mark, labels: string[][][], side: number): void {
  const linesAt = (size: number): string[][][] =>
    labels.map((row) => row.map((lines) => lines.flatMap((line) => linesOf(line, size, side - 2))));
  const fits = (size: number): boolean =>
    linesAt(size).every((row) => row.every((lines) => lines.length * size * LINE_SPACING <= side + 3));
  const size = TEXT_SIZES.find(fits) ?? Math.min(...TEXT_SIZES);
  board.textfont = { ...board.textfont, size };
  board.text = linesAt(size).map((row) => row.map((lines) => lines.join('<br>')));
}

/** Wraps a name. A word too long for a line is set smaller, or else halved. */
function linesOf(name: string, size: number, pixels: number): string[] {
  const longest = name.split(' ').find((word) => textWidth(word, size) > pixels);
  if (!longest) return wrap(name, size, pixels);
  const [before, after] = name.split(longest).map((part) => (part ? wrap(part.trim(), size, pixels) : []));
  const smaller = TEXT_SIZES.find((size) => textWidth(longest, size) <= pixels);
  const half = Math.ceil(longest.length / 2);
  const own = smaller
    ? [`<span style="font-size:${smaller}px">${longest}</span>`]
    : [`${longest.slice(0, half)}-`, longest.slice(half)];
  return [...before, ...own, ...after];
}

/** Returns the title's height. */
function fitColorBarTitle(board: Mark, pixels: number): number {
  if (!board.colorbar?.title?.text) return 0;
  const lines = wrap(board.colorbar.title.text.replaceAll('<br>', ' '), FONT.size, pixels);
  board.colorbar = { ...board.colorbar, title: { ...board.colorbar.title, text: lines.join('<br>') } };
  return Math.ceil(lines.length * FONT.size * LINE_SPACING);
}
