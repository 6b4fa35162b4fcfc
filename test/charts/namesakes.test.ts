import { expect, test } from 'vitest';
import * as lab from '../../dist/index.js';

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

test.each([lab.measureChart, lab.heatmapChart])(
  'a chart that joins cells refuses two models of one name: %#',
  (chart) => {
    expect(() => chart([...small, ...large])).toThrow(/two models that are both named mine.*Before/);
  },
);

test('two strategies of one name are refused too', async () => {
  const [first, second] = await Promise.all(
    ['trader', 'patient'].map((bot) => cellsOf({ game: 'official', strategies: () => bot })),
  );
  expect(() => lab.measureChart([...first, ...second])).toThrow('two strategies that are both named own');
});

test('a model that was edited is refused even on other options, and one on other dice is drawn', async () => {
  const game = lottery(1);
  const edited = lab.defineModel({ name: 'mine', round() {} });
  const cellOf = async (game, players, seed) => (await lab.sweep({ base: { game, players }, games: 9, seed })).cells[0];
  const two = await cellOf(game, 2, 'a');
  await expect(async () => lab.measureChart([two, await cellOf(edited, 3, 'a')])).rejects.toThrow(
    'The cells are of two models that are both named mine',
  );
  const drawn = lab.measureChart([two, await cellOf(game, 2, 'b'), await cellOf(lottery(1), 3, 'a')]);
  expect(drawn.data.at(-1).x).toEqual([2, 2, 3]);
  expect(() => lab.measureChart(structuredClone([...small, ...large]))).toThrow('may be of two models');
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
