import { expect, test } from 'vitest';
import { fixture } from '../support/fixtures.js';
import { expectNear, savedOutputs } from './saved.js';
import { runChanged } from './script.js';

const saved = savedOutputs('01-one-game');
const samples = fixture('ring-games').games.slice(0, 2);
const reference = fixture('ring-statistics').cells.find(
  ({ spec }) => spec.players === 15 && spec.maxRounds === 100_000,
);

const sum = (values) => values.reduce((total, value) => total + value, 0);
const balancesOf = ({ output }) => [...output.matchAll(/^ +\d+ +(\d+)$/gm)].map(([, balance]) => Number(balance));
const giniOf = (values) =>
  sum(values.flatMap((a) => values.map((b) => Math.abs(a - b)))) / (2 * values.length * sum(values));
const ginisIn = ({ data }) => data.flatMap(({ name }) => /Gini ([\d.]+)/.exec(name)?.slice(1).map(Number) ?? []);
const [first, second] = samples.map(balancesOf);

test('prints both sample runs as the C exercise does', () => {
  for (const { output } of samples) expect(saved.text).toContain(output.trimEnd());
  expect(saved.figure(/unequal finish/).data[0].y).toEqual(first);
});

test('the gaps and the library both give the Gini of the first run', () => {
  const ginis = saved.numbers('a Gini of #. The library gives #');
  expect(ginis).toEqual(new Array(2).fill(Number(giniOf(first).toFixed(3))));
});

test('the sample runs have nearly one Gini, and their curves cross', () => {
  const figure = saved.figure(/sag by about as much/);
  expect(ginisIn(figure)).toEqual([first, second].map((run) => expect.closeTo(giniOf(run), 3)));
  expect(Math.abs(giniOf(first) - giniOf(second))).toBeLessThan(0.01);
  const gapAt = (share) => {
    const [a, b] = figure.data.map(({ x, y }) => y[x.indexOf(share)]);
    return a - b;
  };
  expect(gapAt(0.2)).toBeLessThan(0);
  expect(gapAt(0.8)).toBeGreaterThan(0);
});

test('fortunes fan out faster and faster, as rents climb', () => {
  const lines = saved.figure(/fan out/).data;
  const ginis = lines[0].y.map((_, round) => giniOf(lines.map(({ y }) => y[round])));
  const rises = ginis.slice(1).map((gini, round) => gini - ginis[round]);
  expect(rises[0]).toBeGreaterThan(0);
  expect(rises).toEqual([...rises].sort((a, b) => a - b));

  const [{ x, y }] = saved.figure(/as a pack/).data;
  const meanRents = [1, 2, 3, 4, 5]
    .map((round) => y.filter((_, move) => x[move] === round))
    .map((rents) => sum(rents) / rents.length);
  for (const [index, rent] of meanRents.entries()) expectNear(rent, 7 * (index + 1) + 1, 3);
});

test('the curve sags further every round', () => {
  const curves = saved.figure(/sags further/).layout.sliders[0].steps.map(({ args }) => args[0].y[0]);
  expect(curves).toHaveLength(6);
  for (let round = 1; round < curves.length; round++) {
    expect(curves[round].every((share, point) => share <= curves[round - 1][point])).toBe(true);
  }
});

test('the 100,000 other games agree with the separate C simulation', () => {
  // Ours are a tenth as many games, so the difference has √11 times the reference's error.
  const tolerance = ({ se }) => 4 * se * Math.sqrt(11);
  expectNear(saved.numbers('mean Gini is #')[0], reference.gini.mean, tolerance(reference.gini));
  expectNear(
    saved.numbers('richest player ends with #')[0],
    reference.maxOverMean.mean,
    tolerance(reference.maxOverMean),
  );
  expect(saved.numbers('median game stops in round #')).toEqual([5]);
});

test('the first run is an ordinary game, and no game is near to equal', () => {
  expectNear(saved.numbers('more unequal than #%')[0], 50, 25);
  expect(ginisIn(saved.figure(/most equal game/))[0]).toBeGreaterThan(0.2);
});

test.each([{}, { players: 2, properties: 40 }, { players: 5, properties: 3, maxRounds: 50 }, { players: 200 }])(
  'the rules as a short function agree with play, given %j',
  async (set) => {
    const { texts } = await runChanged('01-one-game', { set: { ...set, games: 10 } });
    expect(texts.join()).toContain('agree on every balance in 20 of 20 games');
  },
);
