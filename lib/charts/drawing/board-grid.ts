export const SQUARES = 40;
const SIDE = SQUARES / 4;

/** Rows count from the bottom, and columns from the left. The middle holds no square. */
const PLACES = Array.from({ length: SIDE + 1 }, (_, row) =>
  Array.from({ length: SIDE + 1 }, (_, column) => {
    if (row === 0) return SIDE - column;
    if (column === 0) return SIDE + row;
    if (row === SIDE) return 2 * SIDE + column;
    return column === SIDE ? 4 * SIDE - row : null;
  }),
);

/** One item for each square, as the rows of a heat map. Go is at the bottom right, and play runs clockwise. */
export function onBoard<T>(items: readonly T[], gap: T): T[][] {
  return PLACES.map((row) => row.map((square) => (square === null ? gap : items[square])));
}

/** The same loop, pressed into two columns. */
export function inTwoColumns<T>(board: T[][]): T[][] {
  const [places, items] = [PLACES.flat(), board.flat()];
  return Array.from({ length: SQUARES / 2 }, (_, row) =>
    [row + 1, (SQUARES - row) % SQUARES].map((square) => items[places.indexOf(square)]),
  );
}
