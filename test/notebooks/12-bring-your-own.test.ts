import { expect, it } from 'vitest';
import { expectNear, savedOutputs } from './saved.js';
import { runChanged } from './script.js';

const { text, numbers, linesOf } = savedOutputs('12-bring-your-own');

it('reads the invented class, and says what it left out', () => {
  expect(text).toMatch(/Read 11 amounts.*An invented class.*1 row of totals/s);
});

it('finds the most unequal table, and that bots sometimes do worse', () => {
  const [gini, inAHundred] = numbers(/Corner has the highest Gini, (\d\.\d+)\..*?about (\d+) games/s);
  // The gaps between 310, 1,150 and 4,870 add up to 9,120.
  expectNear(gini, 9120 / (3 * 6330), 0.001);
  expect(inAHundred).toSatisfy((count) => count > 2.5 && count < 50);
  expect(numbers('about # games in 1,000')[0]).toBeLessThan(25);
});

it('has inequality rise with risk, from the level that theory gives for a small one', () => {
  const lines = linesOf(/More risk/);
  expect(lines.map(({ y }) => y)).toEqual(lines.map(({ y }) => y.toSorted((a, b) => a - b)));
  // Wealth is then nearly normal, and its Gini is its relative standard deviation over the root of pi.
  const [mean, square] = [1, 2].map((power) => (0.9 ** power * (1.05 ** power + 1.05 ** -power)) / 2);
  expectNear(lines[1].at(0.05), Math.sqrt((square - mean ** 2) / (1 - square) / Math.PI), 0.004);
});

it("takes another class's table, with no groups and with earlier amounts", async () => {
  const shown = await runChanged('12-bring-your-own', {
    replace: [
      [/`An invented class.*?`/s, '`Name;Halbzeit;Vermögen\nA;900;1.200,50\nB;2000;3.000\nC;1600;0`'],
      ['{ by }', "{ before: 'Halbzeit' }"],
      ['{ rounds, seed }', "{ rounds, seed, games: 20, base: { strategies: 'eager' } }"],
      ['games: 30', 'games: 2'],
      ['spending: [0.05, 0.1]', 'wage: [1, 5]'],
    ],
    add: 'console.log(measured.mobility.spearman)',
  });
  // The ranks 1, 3, 2 become 2, 3, 1.
  expect(shown.at(-1)).toBe(0.5);
});
