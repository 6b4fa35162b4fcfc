import { describe, expect, it } from 'vitest';
import { savedOutputs } from './saved.js';

const saved = savedOutputs('08-board-game');
const { trace } = saved;
const placeOfMost = (values) => values.indexOf(Math.max(...values));

describe('landings', () => {
  const [exact, long, ordinary] = ['Exact', 'Long games', 'Ordinary games'].map((name) => trace(/^Long games/, name));
  const errorsOff = ({ y, error_y }) => y.map((share, j) => (1.96 * (share - exact.y[j])) / error_y.array[j]);

  it('draws shares that one more move leaves unchanged', () => {
    const next = Array(40).fill(0);
    exact.y.forEach((share, square) => {
      const from = square === 30 ? 10 : square;
      for (let roll = 2; roll <= 12; roll++) next[(from + roll) % 40] += (share * (6 - Math.abs(roll - 7))) / 36;
    });
    expect(next.reduce((sum, share) => sum + share)).toBeCloseTo(1, 5);
    for (const [square, share] of next.entries()) expect(share).toBeCloseTo(exact.y[square], 6);
  });

  it('puts those shares on the board', () => {
    const bottomRow = (title) => saved.figure(title).data[0].z[0].toReversed();
    expect(bottomRow(/landings peak/)).toEqual(exact.y.slice(0, 11));
  });

  it('peaks seven squares after Jail, and dips seven after Go to Jail', () => {
    expect([placeOfMost(exact.y), placeOfMost(exact.y.map((share) => -share))]).toEqual([17, 37]);
  });

  it('matches in long games', () => {
    const errors = errorsOff(long);
    expect(Math.max(...errors.map(Math.abs))).toBeLessThan(3.5);
    // The 99.9th percentile of chi-square with 39 degrees of freedom.
    expect(errors.reduce((sum, error) => sum + error ** 2, 0)).toBeLessThan(72.05);
  });

  it('favours the squares one roll from Go in ordinary games', () => {
    expect(Math.min(...errorsOff(ordinary).slice(6, 11))).toBeGreaterThan(4);
  });
});

describe('endings', () => {
  it('are mostly bankruptcies for two players, and mostly sell-outs for four', () => {
    const [two, three, four] = trace(/run out of cash/, 'Bankruptcy').x;
    expect(two).toBeGreaterThan(0.55);
    expect(three).toBeLessThan(two);
    expect(four).toBeLessThan(three);
    expect(trace(/run out of cash/, 'All deeds sold').x[2]).toBeGreaterThan(0.55);
  });

  it('often leave the bankrupt player the winner', () => {
    expect(saved.numbers(/player\s+won\s+([\d.]+)%/)[0]).toBeGreaterThan(20);
  });
});

describe('inequality', () => {
  it('is as low on a ring with the board’s money, in every round', () => {
    const [plain, onBoard, rich] = ['Ring', 'Board', "Ring with the board's money"].map((name) =>
      trace(/the gap goes/, name),
    );
    rich.y.forEach((gini, stage) => {
      expect(gini).toBeLessThan(onBoard.y[stage]);
      expect(onBoard.y[stage]).toBeLessThan(plain.y[stage] / 3);
    });
    // A lap of 40 squares takes between five and six rolls.
    expect(plain.x[placeOfMost(plain.y)]).toBe(5);
  });
});

describe('luck and skill', () => {
  const seats = saved.figure(/go first/).data[0];
  const [duels, fours] = ['Table of 2', 'Table of 4'].map((name) => trace(/^Bad play/, name));

  it('favours the first seat, by more than it favours the investor', () => {
    expect(placeOfMost(seats.y)).toBe(0);
    expect(seats.y[0] - seats.error_y.arrayminus[0] - 1 / 4).toBeGreaterThan(fours.x[0] + fours.error_x.array[0]);
  });

  it.each([duels, fours])('gives a little to skill and takes a lot from bad play: $name', ({ x, error_x }) => {
    const [investor, , random, miser] = x;
    expect(investor).toBeGreaterThan(error_x.array[0]);
    expect(Math.max(random, miser)).toBeLessThan(-2 * investor);
  });
});
