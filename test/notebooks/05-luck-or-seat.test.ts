import { describe, expect, it } from 'vitest';
import { savedOutputs } from './saved.js';

const { numbers, trace } = savedOutputs('05-luck-or-seat');
const at = ({ x, y }, place) => y[x.indexOf(place)];
const descending = (values) => values.toSorted((a, b) => b - a);
const spread = (values) => Math.max(...values) - Math.min(...values);

const wins = trace(/The earlier your seat/).y;
const explained = trace(/explains more in a crowd/);
const winsUnder = (order) => trace(/Only shuffling/, order).y;

describe('agrees with a separate simulation in C', () => {
  it('on how often the first and last seats win', () => {
    expect(Math.abs(wins[0] - 0.248)).toBeLessThan(0.006);
    expect(Math.abs(wins[14] - 0.011)).toBeLessThan(0.002);
  });

  it("on the seat's share of the variance", () => {
    expect(Math.abs(at(explained, 15) - 0.19)).toBeLessThan(0.015);
    expect(Math.abs(at(explained, 1000) - 0.37)).toBeLessThan(0.015);
  });

  it('on the Gini with and without shuffling', () => {
    const [fixed, shuffled] = numbers('mean Gini from # (…) to #');
    expect(fixed).toBeCloseTo(0.466, 2);
    expect(shuffled).toBeCloseTo(0.428, 2);
  });
});

describe('bears out its prose', () => {
  it('favours each seat over the next, more in wins than in wealth', () => {
    const [first, last] = numbers('they end with #% (…) and #%');
    expect(wins).toEqual(descending(wins));
    expect(first / last).toBeGreaterThan(2);
    expect(first / last).toBeLessThan(wins[0] / wins[14] / 2);
  });

  it('gives the seat more of the variance in a crowd, but under half', () => {
    expect(explained.y).toEqual(descending(explained.y).reverse());
    expect(explained.y.at(-1)).toBeLessThan(0.5);
  });

  it('finds only shuffling fair', () => {
    const chiSquare = (order) => winsUnder(order).reduce((sum, share) => sum + 100_000 * 15 * (share - 1 / 15) ** 2, 0);
    const criticalValue = 36.12; // 14 degrees of freedom, p = 0.001
    expect(chiSquare('shuffle')).toBeLessThan(criticalValue);
    for (const order of ['baseline', 'rotate', 'snake']) expect(chiSquare(order)).toBeGreaterThan(criticalValue);
  });

  it('moves the advantage to the late leaders under rotate, and to the ends under snake', () => {
    const [rotate, snake] = ['rotate', 'snake'].map(winsUnder);
    expect([3, 4, 5]).toContain(rotate.indexOf(Math.max(...rotate)));
    expect(Math.min(snake[0], snake[14])).toBeGreaterThan(snake[7] + 0.01);
    expect(spread(snake)).toBeLessThan(spread(rotate));
  });

  it('gives the seat less of a long game, which shuffling leaves as unequal', () => {
    const [short, long] = numbers('the seat explains #% (…it explains #%');
    expect(long).toBeLessThan(short);
    const [fixed, shuffled] = numbers('it takes it from # (…) to #');
    expect(Math.abs(fixed - shuffled)).toBeLessThan(0.03);
  });

  it("starts from the first notebook's Gini, to the digit", () => {
    expect(numbers('mean Gini from #')).toEqual(savedOutputs('01-one-game').numbers('mean Gini is #'));
  });

  it("names a long game's winner by land within a few laps, and learns no more from it", () => {
    const [cash, land] = ['Most cash', 'Most land'].map((bet) => trace(/land names the winner/, bet));
    expect(at(land, 30)).toBeGreaterThan(0.75);
    expect(at(land, 30)).toBeGreaterThan(at(cash, 30) + 0.1);
    expect(Math.abs(land.y.at(-1) - at(land, 30))).toBeLessThan(0.03);
  });
});
