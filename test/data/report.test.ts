import { describe, expect, test } from 'vitest';
import {
  bootstrap,
  gini,
  lorenz,
  measureTable,
  placeAmongCountries,
  placeAmongGames,
  play,
  sweep,
} from '../../lib/index.js';
import { fixture } from '../support/fixtures.js';

const near = (value, digits = 12) => expect.closeTo(value, digits);

describe('measureTable', () => {
  test('measures everyone and each group, with their weights', async () => {
    const { values, groups, weights, decompose } = fixture('distributions').cases.find(({ weights }) => weights);
    const report = await measureTable({ values, groups, weights }, { seed: 'demo' });
    expect(report).toMatchObject({
      n: 5,
      measures: { gini: near(decompose.gini.total), theil: near(decompose.theil.total) },
      decomposition: { gini: { between: near(decompose.gini.between) } },
      // 2.5 people with 10 and one with 30: a gap of 20 in 2.5 pairs, over 3.5 people and a total of 55.
      groups: [
        { name: 'a', n: 2, measures: { gini: near((2.5 * 20) / (3.5 * 55)) } },
        { name: 'b', n: 3 },
      ],
    });
    expect(report.intervals.gini).toEqual(bootstrap(values, 'gini', { weights, seed: 'demo' }));
    expect(report.table.rows.map(([who]) => who)).toEqual(['Everyone', 'a', 'b']);
  });

  test('adds the tail and mobility where it can, reports progress, and can be stopped', async () => {
    const values = Array.from({ length: 200 }, (_, rank) => ((rank + 0.5) / 200) ** -0.5);
    const fractions = [];
    const onProgress = ({ fraction }) => fractions.push(fraction);
    const report = await measureTable({ values, before: values.toReversed() }, { resamples: 20, onProgress });
    expect([report.tail.alpha, report.mobility.spearman, fractions.at(-1)]).toEqual([near(2, 0.8), -1, 1]);
    const stop = new AbortController();
    const endless = measureTable(values, { resamples: 1e6, signal: stop.signal, onProgress: () => stop.abort() });
    await expect(endless).rejects.toMatchObject({ name: 'AbortError' });
  });

  test('keeps a name as text, and a group called Everyone apart from everyone', async () => {
    const { figure } = await measureTable({ values: [1, 2, 3, 9], groups: ['<b>', '<b>', 'Everyone', 'Everyone'] });
    expect(figure.data.map(({ name }) => name.split(':')[0])).toEqual([
      'All groups together',
      '&#60;b&#62;',
      'Everyone',
      'Equality',
    ]);
  });
});

describe('placeAmongGames', () => {
  test('ranks each group among games with its own players and rounds', async () => {
    const [pair, four] = [
      [900, 2500],
      [1400, 1700, 2100, 2600],
    ];
    const data = { values: [...pair, ...four, 5], groups: [...'aabbbbc'], rounds: [25, null, 10, 10, 10, 10, 3] };
    const base = { strategies: 'eager' };
    const { places, notes } = await placeAmongGames(data, { base, games: 50, seed: 's' });
    const expected = (values, maxRounds) => {
      const spec = { game: 'official', ...base, players: values.length, maxRounds };
      const ginis = Array.from({ length: 50 }, (_, game) => play({ ...spec, seed: `s:${game}` }).measures.gini);
      return {
        players: values.length,
        rounds: maxRounds,
        percentile: 2 * ginis.filter((other) => other < gini(values)).length,
      };
    };
    expect(places).toMatchObject([expected(pair, 25), expected(four, 10)]);
    expect(notes.at(-1)).toMatch(/"c" has 1 player.*not placed/);
  });

  test('heads its figure in plain words for a table that is all equal, and for two groups', async () => {
    const options = { base: { game: 'exchange' }, rounds: 1, games: 200 };
    expect((await placeAmongGames([5, 5], options)).figure.alt).toMatch(/^More equal than nearly all/);
    const two = await placeAmongGames({ values: [3, 7, 2, 8], groups: [...'aabb'] }, options);
    expect(two.figure.alt).toMatch(/^Both groups fall within/);
  });

  test.each([
    [{ game: 'exchange' }, 'in the exchange game (exchange rule: random-split, saving: 0), with'],
    [{ game: 'exchange', stake: 0.5 }, '(exchange rule: random-split, saving: 0), with'],
    [{ game: 'exchange', exchangeRule: 'yard-sale' }, '(exchange rule: yard-sale, stake: 0.2), with'],
    [
      { game: 'ring', wealthTax: 0.1 },
      'in the ring game on 100 properties (bankruptcy rule: stop, wealth tax: 0.1), with',
    ],
    [{ auctions: true }, 'by the official rules, with 2 players and 3 rounds. They were played by trader bots.'],
    [{ auctions: false, salary: [100, 200] }, 'by house rules (salary: 100 / 200, auctions: off), with'],
    [{ rolls: [[3, 4]], strategies: ['eager', 'patient'] }, 'played by eager and patient bots.'],
  ])('names the rules that it simulated for %j', async (base, words) => {
    expect((await placeAmongGames([40, 60], { base, rounds: 3, games: 20 })).verdict).toContain(words);
  });

  test('gives a uniform split its known percentile, and counts a tie as half', async () => {
    // Two players who split their wealth at random have a Gini that is uniform from 0 to 0.5.
    const split = await placeAmongGames([30, 70], { base: { game: 'exchange' }, rounds: 1, games: 4000 });
    expect(Math.abs(split.places[0].percentile - 40)).toBeLessThan(2.5);
    const still = await placeAmongGames([5, 5], { base: { game: 'exchange', saving: 1 }, rounds: 1, games: 20 });
    expect(still.places[0].percentile).toBe(50);
  });

  test.each([
    [[1, 2], {}, 'how many rounds'],
    [new Array(30).fill(1), { rounds: 5 }, /30 players.*2 to 8.*group them/],
    [{ values: [1, 2], weights: [1, 2] }, { rounds: 5 }, 'leave out the weights'],
    [{ values: [1, 2], rounds: [5, 6] }, {}, 'two counts of rounds'],
    [[1, 2], { rounds: 5, base: { players: 3 } }, 'base cannot set players'],
  ])('refuses what is no game: %j', async (data, options, message) => {
    await expect(placeAmongGames(data, options)).rejects.toThrow(message);
  });
});

describe('placeAmongCountries', () => {
  test('corrects the Gini of a list, a game, a sweep and a bootstrap for their size, and of a survey not', async () => {
    const [game, games] = [play({ players: 4 }), await sweep({ base: { players: 4 }, games: 50 })];
    const survey = { values: [0, 10], weights: [0.6, 0.4] };
    const results = { list: [0, 0, 0, 8], game, games, resampled: bootstrap([1, 3], 'gini'), survey, given: 0.465 };
    const { places } = placeAmongCountries(results);
    const expected = [1, (game.measures.gini * 4) / 3, (games.cells[0].stats.gini.mean * 4) / 3, 0.5, 0.6, 0.465];
    expect(places.map(({ gini }) => gini)).toEqual(expected.map((value) => near(value)));
    expect([places[0].place, places[4].place]).toEqual([
      'above the highest, Germany (0.727)',
      'between Greece (0.580) and Belgium (0.619)',
    ]);
  });

  test('keeps income apart from wealth, and credits each source in each figure', () => {
    const [wealth, income] = ['wealth', 'income'].map((of) => placeAmongCountries([10, 20, 40], { of }));
    expect([wealth, income].map(({ places }) => places[0].place)).toEqual([
      'below the lowest, Slovakia (0.456)',
      'between United States (0.418) and Brazil (0.503)',
    ]);
    for (const words of [wealth.figure.alt, wealth.curves.alt, wealth.table.caption]) {
      expect(words).toMatch(/European Central Bank.*derived.*Federal Reserve.*since revised/);
    }
    expect(income.figure.alt).toContain('World Bank, World Development Indicators (CC BY 4.0)');
    expect(wealth.figure.data.map(({ name }) => name)).toEqual([
      'Measured here',
      'ECB',
      'Federal Reserve: at least this',
    ]);
    expect(() => placeAmongCountries(play(), { of: 'income' })).toThrow('cannot be set beside incomes');
    expect(() => placeAmongCountries(46.5)).toThrow('as a fraction');
  });

  test.each(['wealth', 'income'])("each country's shares of %s fit its published Gini", (of) => {
    for (const { shares, gini: published, top10Share } of placeAmongCountries(0.5, { of }).countries) {
      const { groupShares, groupSizes: weights } = shares;
      const means = groupShares.map((share, group) => share / weights[group]);
      expect(means).toEqual(means.toSorted((a, b) => a - b));
      expect(Math.abs(groupShares.reduce((a, b) => a + b) - 100)).toBeLessThan(0.25);
      expect(published - gini(means, { weights })).toSatisfy((gap) => gap > -0.001 && gap < 0.08);
      expect(1 - lorenz(means, { weights }).find(([people]) => people > 0.89)[1]).toBeCloseTo(top10Share, 2);
    }
  });
});
