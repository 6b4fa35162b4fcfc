import { expect, test } from 'vitest';
import { expectNear, falls, savedOutputs } from './saved.js';

// Expected values come from a separate simulation in C. Tolerances cover its sampling error, its rounding and ours.
const saved = savedOutputs('03-when-games-end');
const { linesOf } = saved;

/** A heat map's values, lowest first. */
function tilesOf(title) {
  const { data, layout } = saved.figure(title);
  const [columns, rows] = [layout.xaxis, layout.yaxis].map(({ ticktext }) =>
    ticktext.map((text) => Number(text.replaceAll(',', ''))),
  );
  return rows
    .flatMap((players, row) => columns.map((squares, column) => ({ players, squares, value: data[0].z[row][column] })))
    .sort((a, b) => a.value - b.value);
}

const valueAt = (tiles, m, n) => tiles.find(({ players, squares }) => players === m && squares === n).value;
const ended = tilesOf(/bankruptcy likelier/);

test.each([
  [2, 13, 0.01],
  [4, 13, 0.15],
  [8, 13, 0.83],
  [2, 40, 0.24],
  [4, 40, 0.92],
  [8, 40, 1],
  [2, 100, 0.77],
  [4, 100, 1],
])('with %i players on %i squares, a share of %f ends', (players, squares, share) => {
  expectNear(valueAt(ended, players, squares), share, 0.005 + 4 * Math.sqrt((share * (1 - share)) / 1000));
});

test('more players or more squares never make an ending less likely', () => {
  for (const tile of ended) {
    const larger = ended.filter(({ players, squares }) => players >= tile.players && squares >= tile.squares);
    expect(larger[0].value).toBeGreaterThan(tile.value - 0.002);
  }
});

test('survival curves go flat, and the largest board is last to lose a game but loses all', () => {
  const curves = linesOf(/ends early/);
  for (const curve of curves) expectNear(curve.at(100), curve.at(10_000), 0.03);
  const firstLosses = curves.map(({ y }) => y.findIndex((share) => share < 1));
  expect(firstLosses.at(-1)).toBeGreaterThan(Math.max(...firstLosses.slice(0, -1)));
  expect(curves.at(-1).at(10_000)).toBe(0);
});

test('at one round, more squares or more players widen the gap, but for the smallest boards', () => {
  const ginis = tilesOf(/widest gaps/);
  for (const tile of ginis) {
    const larger = ginis.filter(({ players, squares }) => players >= tile.players && squares >= tile.squares);
    expect(larger[0].value).toBeGreaterThanOrEqual(tile.value - (tile.squares === 13 ? 0.03 : 0));
  }
  expectNear(valueAt(ginis, 4, 40) * (3 / 4), 0.324, 0.02);
});

test('a higher wage tames every board, and at one wage the largest is mildest', () => {
  const boards = linesOf(/wages catch up/);
  for (const { y, at } of boards) {
    expect(falls(y)).toBe(true);
    // Once everyone can pay, theory has the Gini inversely proportional to the wage.
    expectNear(at(2) / at(5), 2.5, 0.25);
  }
  for (const wage of boards[0].x) expect(falls(boards.map(({ at }) => at(wage)))).toBe(true);
});

test('four times the board gives twice the rounds, and the rough sum fits a big group', () => {
  const lines = linesOf(/twice the rounds/);
  [1.73, 1, 0.6, 0.52].forEach((constant, index) => {
    const { x, y } = lines[index];
    expectNear(y.at(-1) / Math.sqrt(x.at(-1)) / constant, 1, 0.03);
    for (let board = 1; board < y.length; board++) expectNear(y[board] / y[board - 1], 2, 0.08);
  });
  expectNear(lines[3].y.at(-1) / saved.numbers('rough sum gives #')[0], 1, 0.02);
  expect(saved.text).not.toContain('cut short');
});
