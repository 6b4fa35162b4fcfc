import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../support/command.js';
import { expectNear, savedOutputs } from './saved.js';
import { runChanged } from './script.js';

const { text, numbers, linesOf } = savedOutputs('12-bring-your-own');

const QUICK = ['games: 30', 'games: 2'];

it('reads the invented class, and says what it left out', () => {
  expect(text).toMatch(/Read 11 amounts.*An invented class.*1 row of totals/s);
});

it('finds the most unequal table, and that bots sometimes do worse', () => {
  const [gini, inAHundred] = numbers('highest Gini in this chart is #, for Corner…than that in #%');
  // The gaps between 310, 1,150 and 4,870 add up to 9,120.
  expectNear(gini, 9120 / (3 * 6330), 0.001);
  expect(inAHundred).toSatisfy((count) => count > 2.5 && count < 50);
  expect(numbers('it happens in #%')[0]).toBeLessThan(2.5);
});

it('has inequality rise with risk, from the level that theory gives for a small one', () => {
  const lines = linesOf(/More risk/);
  expect(lines.map(({ y }) => y)).toEqual(lines.map(({ y }) => y.toSorted((a, b) => a - b)));
  // Wealth is then nearly normal, and its Gini is its relative standard deviation over the root of pi.
  const [mean, square] = [1, 2].map((power) => (0.9 ** power * (1.05 ** power + 1.05 ** -power)) / 2);
  expectNear(lines[1].at(0.05), Math.sqrt((square - mean ** 2) / (1 - square) / Math.PI), 0.004);
});

it("takes another class's table, with no groups and with earlier amounts", async () => {
  const { texts } = await runChanged('12-bring-your-own', {
    set: { pasted: 'Name;Halbzeit;Vermögen\nA;900;1.200,50\nB;2000;3.000\nC;1600;0', by: '', rounds: 2 },
    replace: [['const options = { ', "const options = { before: 'Halbzeit', "], QUICK],
    add: 'console.log(measured.mobility.spearman)',
  });
  // The ranks 1, 3, 2 become 2, 3, 1.
  expect(texts.at(-1)).toBe(0.5);
});

it.each([1, 2, 8, 9, 30, 20_000])('measures %i amounts with no groups', async (people) => {
  const pasted = ['Wealth', ...Array.from({ length: people }, (_, row) => 1000 + row + 1)].join('\n');
  const { texts } = await runChanged('12-bring-your-own', {
    set: { pasted, by: '', rounds: 2 },
    replace: [QUICK],
    add: 'console.log(measured.measures.gini)',
  });
  // Evenly spaced amounts, one apart, have a mean gap of (n² − 1) / 3n.
  expectNear(texts.at(-1), (people ** 2 - 1) / (3 * people) / (2001 + people), 1e-9);
  expect(texts.join().includes('we skip this step')).toBe(people < 2 || people > 8);
});

it('reads a file in place of the pasted table', async () => {
  const file = join(scratchFolder(), 'class.csv');
  writeFileSync(file, 'Table,Wealth\nRed,0\nRed,0\nRed,0\nRed,1500\n');
  const { texts } = await runChanged('12-bring-your-own', { set: { file, rounds: 2 }, replace: [QUICK] });
  expect(texts.join()).toContain('is 0.75, for Red.');
});

it('reads the column that the form names, where several hold numbers', async () => {
  const pasted = 'Table\tAge\tWealth\nRed\t15\t0\nRed\t16\t900';
  const { texts } = await runChanged('12-bring-your-own', {
    set: { pasted, column: 'Wealth', rounds: 2 },
    replace: [QUICK],
  });
  expect(texts.join()).toContain('is 0.5, for Red.');
});
