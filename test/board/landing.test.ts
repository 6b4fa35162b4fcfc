import { expect, test } from 'vitest';
import { play } from '../../lib/game/play.js';
import { landingFrequencies } from '../../lib/models/board/landing.js';

const SQUARES = [...Array(40).keys()];

/**
 * A separate derivation. The board is a random walk on a circle, except that what lands on 30 restarts from 10.
 * In Fourier modes, with p the transform of one roll, that reads f = (f + j (w^10 - w^30)) p, where j is the share of
 * square 30. So each share is 1/40 + j g(square), and j follows from its own equation.
 */
function byFourier() {
  const times = ([a, b], [c, d]) => [a * c - b * d, a * d + b * c];
  const wave = (mode, square) => [Math.cos((Math.PI * mode * square) / 20), Math.sin((Math.PI * mode * square) / 20)];
  const g = SQUARES.map(() => 0);
  for (const mode of SQUARES.slice(1)) {
    const die = [0, 1].map((part) => [1, 2, 3, 4, 5, 6].reduce((sum, face) => sum + wave(mode, face)[part] / 6, 0));
    const [re, im] = times(die, die);
    const size = (1 - re) ** 2 + im ** 2;
    const jump = [0, 1].map((part) => wave(mode, 10)[part] - wave(mode, 30)[part]);
    const amplitude = times(times(jump, [re, im]), [(1 - re) / size, im / size]);
    for (const square of SQUARES) g[square] += times(amplitude, wave(mode, -square))[0] / 40;
  }
  const j = 1 / 40 / (1 - g[30]);
  return g.map((part) => 1 / 40 + j * part);
}

test('the frequencies equal the Fourier solution', () => {
  const frequencies = landingFrequencies();
  expect(frequencies).toHaveLength(40);
  for (const [square, share] of byFourier().entries()) expect(frequencies[square]).toBeCloseTo(share, 14);
});

test.each(['pay', 'stay'])('they match the move events of players who %s in jail', (inJail) => {
  const strategies = ({ pending }) => (pending.question === 'jail' ? inJail : 'decline');
  const counts = SQUARES.map(() => 0);
  let moves = 0;
  for (let game = 0; moves < 120_000; game++) {
    const { events } = play(
      { game: 'board', strategies, seed: `${inJail}:${game}`, maxRounds: 5000 },
      { events: true },
    );
    for (const { square } of events.filter(({ type }) => type === 'move')) {
      counts[square]++;
      moves++;
    }
  }
  const chiSquare = (shares) =>
    shares.reduce((sum, share, square) => sum + (counts[square] - share * moves) ** 2 / (share * moves), 0);
  // 72.05 is the 99.9% point with 39 degrees of freedom.
  expect(chiSquare(landingFrequencies())).toBeLessThan(72.05);
  expect(chiSquare(SQUARES.map(() => 1 / 40))).toBeGreaterThan(200);
});

test("no share is near a boundary of the investor's rounding", () => {
  for (const share of landingFrequencies()) expect(Math.abs(((share * 12_000) % 1) - 0.5)).toBeGreaterThan(1e-6);
});
