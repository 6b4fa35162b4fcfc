import { expect, test } from 'vitest';
import * as lab from '../../dist/index.js';
import { folderWith } from '../own/gifts.js';

const lottery = (prize) =>
  lab.defineModel({
    name: 'mine',
    round({ wealth, random }) {
      wealth[random.below(wealth.length)] += prize;
    },
  });
const vary = { players: [2, 4], maxRounds: [5, 10] };
const cellsOf = async (base, seed = 1) =>
  (await lab.sweep({ base, vary, games: 10, seed, atRounds: [1] }, { threads: 1 })).cells;
const [small, large] = [await cellsOf({ game: lottery(1) }), await cellsOf({ game: lottery(100) })];

const cellOf = async (base, seed = 1) =>
  (await lab.sweep({ base: { maxRounds: 5, ...base }, games: 9, seed }, { threads: 1 })).cells[0];
const linesOf = (cells) => lab.measureChart(cells).data.flatMap(({ name, x, fill }) => (fill ? [] : [[name, x]]));

test('two models of one name and one text get a line each, even on other options', async () => {
  const [first, second] = [lottery(1), lottery(1000)];
  const cells = await Promise.all([first, first, second, second].map((game, at) => cellOf({ game, players: at + 2 })));
  expect(linesOf(cells)).toEqual([
    ['mine #1', [2, 3]],
    ['mine #2', [4, 5]],
  ]);
});

test('so do two strategies of one name', async () => {
  const cells = await Promise.all(
    [2, 3].map((players) => cellOf({ game: 'board', players, strategies: (_, choices) => choices[0] })),
  );
  expect(linesOf(cells).map(([name]) => name)).toEqual(['own #1', 'own #2']);
});

test('a file is one model however often it is loaded, and another once it is edited', async () => {
  const fileOf = (prize) =>
    folderWith({ 'm.js': `export default { name: 'mine', round({ wealth }) { wealth[0] += ${prize}; } };` })('m.js');
  const cells = await Promise.all(
    [1, 1, 9].map(async (prize, at) => cellOf({ game: await lab.loadModel(fileOf(prize)), players: at + 2 })),
  );
  expect(linesOf(cells)).toEqual([
    ['mine #1', [2, 3]],
    ['mine #2', [4]],
  ]);
});

test('one model on other dice is one line, also where its code is unknown', async () => {
  const game = lottery(1);
  const cells = [await cellOf({ game, players: 2 }), await cellOf({ game, players: 2 }, 2), await cellOf({ game })];
  for (const given of [cells, structuredClone(cells)]) expect(linesOf(given).map(([, x]) => x.length)).toEqual([3]);
});

test('a heat map gives namesakes their own rows, or their own columns where that leaves no gaps', () => {
  const sides = (cells) => {
    const { xaxis, yaxis } = lab.heatmapChart(cells, 'gini', { x: 'maxRounds', y: 'players' }).layout;
    return [xaxis.ticktext, yaxis.ticktext].map((labels) => labels.join(' | ').replaceAll('<br>', ' '));
  };
  expect(sides([...small, ...large])).toEqual(['5 | 10', '2, mine #1 | 2, mine #2 | 4, mine #1 | 4, mine #2']);
  expect(sides([small[0], small[2], large[1], large[3]])).toEqual(['5, mine #1 | 10, mine #2', '2 | 4']);
});

test('named sweeps, repeated cells and built-in games on other dice are drawn', async () => {
  const lines = (data) => lab.measureChart(data).data.filter(({ name }) => name).length;
  const rings = [...(await cellsOf({})), ...(await cellsOf({}, 2))];
  expect([{ small, large }, [...small, ...small], rings].map(lines)).toEqual([4, 2, 2]);
});

test('where each cell has its own line or row, repeats are numbered', () => {
  const both = [small[0], large[0]];
  expect(lab.roundsChart(both).data.map(({ name }) => name)).toEqual(['run 1', 'run 2']);
  expect(lab.endingsChart(both).data[0].y).toEqual([0, 1]);
  expect(lab.table(both).rows.map(([run]) => run)).toEqual(['1', '2']);
  expect(lab.placeAmongCountries(both).places.map(({ name }) => name)).toEqual(['run 1', 'run 2']);
});

test('the chart says why it numbers cells, and warns where it cannot know their code', () => {
  const both = [...small, ...large];
  expect(lab.measureChart(both).alt).toContain('To join its cells, define it once');
  expect(lab.measureChart(structuredClone(both)).alt).toContain('If they are of two models');
  expect(lab.measureChart(structuredClone([...small, ...small])).alt).not.toMatch(/two models|define it once/);
});
