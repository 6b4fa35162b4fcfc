import { describe, expect, it } from 'vitest';
import { compare, measure, play, sweep } from '../../dist/index.js';
import { planSweep } from '../../dist/sweep/planning/plan.js';
import { GamesFile } from '../../dist/sweep/stores/games-file.js';
import { expectEstimate } from './gifts.js';

const richest = (wealth) => wealth.indexOf(Math.max(...wealth));
const replay = ({ spec, games }, seed) =>
  Array.from({ length: games }, (_, k) => play({ ...spec, seed: `${seed}:${k}` }, { history: true }));
const wealthAt = ({ history }, round) => history[Math.min(round, history.length - 1)];

describe('a statistic of your own', () => {
  const statistics = {
    // Sorting in place must not disturb the next statistic.
    nextToLast: ({ wealth, rounds }) => (rounds % 2 ? null : wealth.sort((a, b) => a - b)[1]),
    leadKept: ({ wealth, wealthAt }) => Number(richest(wealth) === richest(wealthAt(2))),
    late: ({ wealthAt, rounds, spec, seed }) => wealthAt(9)[0] + rounds + spec.landTax + seed.length,
  };
  const byHand = {
    leadKept: (game) => Number(richest(game.history.at(-1)) === richest(wealthAt(game, 2))),
    late: (game) => wealthAt(game, 9)[0] + game.rounds + game.spec.landTax + game.spec.seed.length,
  };

  it('has the interval and paired difference worked out from single games', async () => {
    const variants = { taxed: { landTax: 0.5, maxRounds: 5 } };
    const spec = { base: { players: 6, maxRounds: 12 }, variants, games: 200, seed: 's', atRounds: [9, 2], statistics };
    const { cells } = await compare(spec);
    const [plain, taxed] = cells.map((cell) => replay(cell, 's'));
    for (const [name, read] of Object.entries(byHand)) {
      expectEstimate(cells[0].stats[name], plain.map(read));
      expectEstimate(
        cells[1].difference[name],
        taxed.map((game, k) => read(game) - read(plain[k])),
      );
    }
    const even = plain.filter(({ rounds }) => rounds % 2 === 0);
    expectEstimate(
      cells[0].stats.nextToLast,
      even.map(({ history }) => history.at(-1).toSorted((a, b) => a - b)[1]),
    );
  });

  it('may be a closure, with the same bits on threads, and is in the rows', async () => {
    const spec = { games: 20_000, atRounds: [2, 9], statistics };
    const rows = [];
    expect(await sweep(spec, { threads: 2, onGame: (row) => rows.push(row) })).toStrictEqual(
      await sweep(spec, { threads: 1 }),
    );
    const last = rows.at(-1);
    expect(last.measures.late).toBe(byHand.late(play({ ...last.spec, seed: last.seed }, { history: true })));
    expect(last).not.toHaveProperty('wealth');
  });

  it.each([
    [() => Number.NaN, /must return a number, or null to skip the game, got NaN/],
    [() => {}, /got undefined/],
    [() => true, /Put it inside Number/],
    [async () => 1, /statistics must not be async/],
    [() => 1e200, /must return a number within/],
    [({ wealthAt }) => wealthAt(3)[0], /wealthAt\(3\) needs that round in the sweep's atRounds/],
  ])('is an error that names it and the seed: %s', async (mine, message) => {
    const error = await sweep({ games: 2, seed: 'x', statistics: { mine } }).catch((error) => error);
    expect(error.message).toMatch(message);
    expect(error.message).toContain('(The ring game, seed "x:0", in your statistic mine.)');
  });

  it.each(['rounds', 'gini', 'games', 'format', 'salary', 'two words'])('cannot be named %s', async (name) => {
    await expect(sweep({ statistics: { [name]: () => 1 } })).rejects.toThrow(
      /statistic (cannot be named|must be one word)/,
    );
  });
});

describe('detailed rows', () => {
  const spec = {
    base: { players: 3, properties: 20, maxRounds: 6 },
    games: 30,
    seed: 'r',
    atRounds: [0, 4],
    detailedRows: true,
  };

  it('carry wealth by seat, and the values at each round', async () => {
    const rows = [];
    const { cells } = await sweep(spec, { onGame: (row) => rows.push(row) });
    for (const [k, game] of replay(cells[0], 'r').entries()) {
      expect(rows[k].wealth).toEqual(game.history.at(-1));
      expect(rows[k].atRounds.map(({ round, wealth }) => [round, wealth])).toEqual(
        [0, 4].map((round) => [round, wealthAt(game, round)]),
      );
      expect(rows[k].atRounds[1].measures.gini).toBeCloseTo(measure(wealthAt(game, 4)).gini, 12);
    }
  });

  it('have a column for each value in a CSV file', async () => {
    let text = '';
    const file = new GamesFile({ write: (piece) => (text += piece) }, 'csv', planSweep(spec));
    await sweep(spec, { onGame: (row) => file.add(row) });
    file.end();
    const [header, first] = text.split('\n').map((line) => line.split(','));
    const game = play({ ...spec.base, seed: 'r:0' }, { history: true });
    const read = (column) => Number(first[header.indexOf(column)]);
    expect(['wealth_2', 'round4_wealth_1', 'round0_gini'].map(read)).toEqual([
      game.players[2].wealth,
      wealthAt(game, 4)[1],
      0,
    ]);
  });

  it('are refused past their size', async () => {
    const huge = { base: { players: 1e6 }, atRounds: [1, 2, 3, 4], detailedRows: true };
    await expect(sweep(huge)).rejects.toThrow(/detailedRows can take 4,000,000 amounts/);
  });
});
