import { describe, expect, it } from 'vitest';
import { savedOutputs } from './saved.js';

const saved = savedOutputs('06-theory');
const { numbers: read, trace } = saved;
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** Allows 3.5 standard errors, and `slack` for rounding and the other figure's own error. */
function expectAgreement([value, low, high], expected, slack) {
  expect(Math.abs(value - expected)).toBeLessThan((3.5 * (high - low)) / 3.92 + slack);
}

describe('landing', () => {
  /** The notebook's typeset formula, on 100 squares. */
  function chance(square, rounds) {
    let sum = 1;
    for (let k = 1; k < 100; k++) {
      const lambda = (Math.sin((6 * Math.PI * k) / 100) / (6 * Math.sin((Math.PI * k) / 100))) ** 2;
      sum += lambda ** rounds * Math.cos((2 * Math.PI * k * (square - 7 * rounds)) / 100);
    }
    return sum / 100;
  }

  it.each([5, 150])('follows the typeset formula after %i rounds', (rounds) => {
    const [exact, seen] = ['exact', 'simulated'].map((kind) => trace(/in a bunch/, `Round ${rounds}, ${kind}`).y);
    expect(exact).toHaveLength(100);
    exact.forEach((p, square) => {
      expect(p).toBeCloseTo(chance(square, rounds), 6);
      expect(Math.abs(seen[square] - p)).toBeLessThan(4 * Math.sqrt(p / 20_000) + 1e-4);
    });
  });

  it('mixes in n² / 115 rounds, long after an ordinary game is over', () => {
    const [tau] = read('the mixing time is # rounds');
    const [outOfPlace] = read('After 5 rounds, #%');
    expect(tau).toBeCloseTo(100 ** 2 / 115, 0);
    expect(outOfPlace).toBeGreaterThan(50);
  });
});

describe('the closed form', () => {
  it('puts every seat’s gain on the line', () => {
    const { x, y, error_y } = trace(/straight line/, 'One seat');
    expect(mean(x) * 15).toBeCloseTo(5050);
    x.forEach((owned, seat) => {
      expect(Math.abs(y[seat] - (7 + (15 * owned - 5050) / 100))).toBeLessThan(2 * error_y.array[seat]);
    });
  });

  it.each(['15 players, 100 squares', '4 players, 40 squares', '2 players, 100 squares'])(
    'foretells each game of %s',
    (name) => {
      const { x, y } = trace(/foretells/, name);
      const worst = Math.max(...x.map((limit, game) => Math.abs(y[game] - limit)));
      expect(worst).toBeLessThan((Math.max(...x) - Math.min(...x)) / 10);
    },
  );

  it('is reached only with debt', () => {
    const [limit] = read('the mean limit is #');
    const last = (rule) => trace(/Only games with debt/, rule).y.at(-1);
    expect(Math.abs(last('debt') - limit)).toBeLessThan(0.01);
    for (const rule of ['continue', 'land-to-creditor']) expect(last(rule)).toBeLessThan(14 / 15);
  });

  it('follows salary and land tax, and ignores starting cash', () => {
    const [, limit] = read('Debt # #');
    const factors = { 'double salary': 1 / 2, 'half land tax': (15 - 14 / 2) / 15, 'ten times the cash': 1 };
    for (const [change, factor] of Object.entries(factors)) {
      const [seen, predicted] = read(`Debt, ${change} # #`);
      expect(Math.abs(predicted - limit * factor)).toBeLessThan(0.011);
      expect(Math.abs(seen - predicted)).toBeLessThan(0.04);
    }
  });

  it('is refused under a wealth tax, and where a player cannot pay', () => {
    expect(saved.text).toMatch(/1% wealth tax +[\d.]+ +Under a wealth tax/);
    expect(saved.text).toMatch(/Pay what you can +[\d.]+ +A player's rents/);
  });

  it('agrees with a separate C simulation', () => {
    expectAgreement(read('the mean limit is # (# to #)'), 2.325, 0.01);
  });
});
