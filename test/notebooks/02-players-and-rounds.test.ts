import { expect, test } from 'vitest';
import { expectNear, rises, savedOutputs } from './saved.js';

// Expected values come from a separate simulation in C. Tolerances cover its sampling error, its rounding and ours.
const saved = savedOutputs('02-players-and-rounds');
const { linesOf, numbers } = saved;

test('after three turns each, the richest 1% of the crowd hold nearly half, with a Gini near that of 15 players', () => {
  const [, ...curves] = linesOf(/luckiest 1% of a crowd hold 46%/).slice(0, 4);
  const crowd = curves.at(-1);
  expect(curves.map(({ name }) => name.split(' ')[0])).toEqual(['15', '200', '10,000']);
  expect(numbers('after about # turns each')).toEqual([3]);
  expectNear(1 - crowd.at(0.99), 0.46, 0.006);
  const [standard, middling, crowded] = curves.map(({ name }) => Number(name.split('Gini ')[1]));
  expectNear(standard, 0.466, 0.008);
  expectNear(middling, 0.68, 0.009);
  expectNear(crowded, 0.51, 0.007);
});

test('max/mean rises with the crowd, and in the end in step with it, since a few dozen own the land', () => {
  const [ratio] = linesOf(/further ahead the richest/);
  expect(rises(ratio.y)).toBe(true);
  expectNear(ratio.at(1000), 56.86, 2.1);
  for (const players of [2000, 10_000]) expectNear(ratio.at(players) / players, 0.05, 0.005);
  expect(numbers('one game, # of the 10,000')[0]).toBeLessThan(48);
});

test('the Gini peaks in a middling crowd, and the correction turns small groups round', () => {
  const [gini, corrected] = linesOf(/middling crowd/);
  expect([150, 200]).toContain(gini.x[gini.y.indexOf(Math.max(...gini.y))]);
  expectNear(gini.at(15), 0.466, 0.008);
  expectNear(gini.at(200), 0.68, 0.009);
  expectNear(gini.at(1000), 0.5626, 0.011);
  expectNear(gini.at(10_000), 0.51, 0.007);
  expect(gini.at(2)).toBeLessThan(gini.at(10));
  expect(corrected.at(2)).toBeGreaterThan(corrected.at(10));
});

test('at one round, the Gini only rises with the crowd', () => {
  expect(rises(linesOf(/a bigger crowd is less equal/)[0].y)).toBe(true);
});

test('many players are less equal than few in every round, and both dip at the first salary', () => {
  const [few, many] = linesOf(/opens in the first lap/);
  expect(few.y.every((gini, stage) => gini < many.y[stage])).toBe(true);
  for (const line of [few, many]) expect(line.at(16)).toBeLessThan(line.at(12));
  expect(Math.min(...few.y.slice(few.x.indexOf(12)))).toBeGreaterThan(0.3);
  const { steps } = saved.figure(/part faster/).layout.sliders[0];
  expect(steps.map(({ label }) => Number(label))).toEqual(few.x);
});

test("in the README's picture, the Gini is higher with more players, and higher late than early", () => {
  const curves = linesOf(/wider with more players/).filter(({ name }) => /players/.test(name));
  expect(curves.map(({ name }) => name.split(':')[0])).toEqual(
    [3, 200].flatMap((round) => [4, 15, 100].map((players) => `${players} players, round ${round}`)),
  );
  const ginis = curves.map(({ name }) => Number(name.split('Gini ')[1]));
  const [early, late] = [ginis.slice(0, 3), ginis.slice(3)];
  expect([rises(early), rises(late), early.every((gini, size) => gini < late[size])]).toEqual([true, true, true]);
});

test("the top 1%'s share depends on the board when the game stops, and nears everything if it goes on", () => {
  const [usual, , large, ...later] = numbers(
    'On 100, 40 and 1,000 squares, the richest 1% hold #%, #% and #% …hold #%, #% and #%',
  );
  expect([usual, large]).toEqual([46, expect.closeTo(75, -0.5)]);
  expect(Math.min(...later)).toBeGreaterThan(97);
});

test('surviving games are more equal', () => {
  const [all, running] = linesOf(/games that survive/);
  // The separate figures are for round 1,000. Few games end after round 200.
  expectNear(all.at(200), 0.418, 0.012);
  expectNear(running.at(200), 0.162, 0.01);
  expect(running.y.every((gini, index) => gini <= all.y[index])).toBe(true);
});
