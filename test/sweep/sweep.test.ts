import { describe, expect, it } from 'vitest';
import { compare, measure, play, sweep } from '../../dist/index.js';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const replay = (cell, seed) =>
  Array.from({ length: cell.games }, (_, k) => play({ ...cell.spec, seed: `${seed}:${k}` }, { history: true }));

function expectSummary(summary, given) {
  const values = given.filter((value) => value !== null);
  expect(summary.n).toBe(values.length);
  if (values.length < 2) return;
  const centre = mean(values);
  expect(summary.mean).toBeCloseTo(centre, 9);
  expect(summary.se).toBeCloseTo(
    Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1)),
    7,
  );
}

describe('every statistic equals the one worked out from single games', () => {
  it.each([
    { players: 4, properties: 40, maxRounds: 30 },
    { players: 2, properties: 13, maxRounds: 8 },
    { players: 40, properties: 30, maxRounds: 12, onBankruptcy: 'debt', landTax: 0.3 },
    { players: 5, properties: 60, maxRounds: 40, onBankruptcy: 'land-to-creditor', turnOrder: 'shuffle' },
    { game: 'board', strategies: ['buyer', 'random', 'investor'], maxRounds: 40 },
  ])('at %j', async (base) => {
    const measures = ['meanLogDeviation', 'top10Share'];
    const atRounds = [0, 3, 7, base.maxRounds];
    const rows = [];
    const spec = { base, games: 150, seed: 7, measures, bySeat: true, lorenz: true, atRounds };
    const [cell] = (await sweep(spec, { onGame: (row) => rows.push(row) })).cells;
    const games = replay(cell, 7);

    expectSummary(
      cell.stats.rounds,
      games.map(({ rounds }) => rounds),
    );
    for (const name of ['gini', 'maxOverMean', ...measures])
      expectSummary(
        cell.stats[name],
        games.map((game) => game.measures[name]),
      );
    for (const [ending, share] of Object.entries(cell.endedBy))
      expect(share).toBe(mean(games.map(({ endedBy }) => Number(endedBy === ending))));
    for (const { seat, winShare, outrightWinShare, wealthShare } of cell.seats) {
      expect(winShare.share).toBeCloseTo(mean(games.map(({ winners }) => winners.includes(seat) / winners.length)), 12);
      expect(outrightWinShare.share).toBe(mean(games.map(({ winners }) => Number(String(winners) === String(seat)))));
      expectSummary(
        wealthShare,
        games.map(({ history }) => history.at(-1)[seat] / mean(history.at(-1)) / cell.spec.players),
      );
    }
    expect(cell.lorenz.map((point) => point.populationShare)).toEqual(games[0].lorenz.map(([share]) => share));
    for (const [index, point] of cell.lorenz.entries())
      expectSummary(
        point,
        games.map(({ lorenz }) => lorenz[index][1]),
      );

    expect(cell.atRounds.map(({ round }) => round)).toEqual(atRounds);
    for (const { round, running, whileRunning, carriedForward, lorenz } of cell.atRounds) {
      const measured = (game) => measure(game.history[Math.min(round, game.rounds)]);
      const alive = games.filter((game) => game.rounds > round || game.endedBy === 'round-limit');
      expect(running.share).toBe(alive.length / games.length);
      expectSummary(
        whileRunning.gini,
        alive.map((game) => measured(game).gini),
      );
      expectSummary(
        carriedForward.top10Share,
        games.map((game) => measured(game).top10Share),
      );
      expectSummary(
        lorenz[1],
        games.map((game) => measured(game).lorenz[1][1]),
      );
    }

    expect(rows.map(({ seed, rounds, endedBy }) => [seed, rounds, endedBy])).toEqual(
      games.map(({ spec, rounds, endedBy }) => [spec.seed, rounds, endedBy]),
    );
    for (const [k, row] of rows.entries()) expect(row.measures.gini).toBeCloseTo(games[k].measures.gini, 12);
  });

  it('in a comparison', async () => {
    const { cells } = await compare({ variants: { taxed: { landTax: 0.5 }, same: {} }, games: 200, seed: 'pairs' });
    const [baseline, taxed] = cells.map((cell) => replay(cell, 'pairs'));
    expect(cells.map(({ name }) => name)).toEqual(['baseline', 'taxed', 'same']);
    expectSummary(
      cells[1].difference.gini,
      taxed.map((game, k) => game.measures.gini - baseline[k].measures.gini),
    );
    expectSummary(
      cells[1].difference.rounds,
      taxed.map((game, k) => game.rounds - baseline[k].rounds),
    );
    expect(cells[2].difference.gini).toMatchObject({ mean: 0, se: 0 });
  });
});

describe('a sweep', () => {
  it('has a cell for each combination, with the last key changing fastest and no seed', async () => {
    const { seed, cells } = await sweep({
      base: { seed: 'mine', maxRounds: 1 },
      vary: { players: [2, 3], properties: [20, 30] },
      games: 5,
    });
    expect(seed).toBe('mine');
    expect(cells.map(({ spec, turns }) => [spec.players, spec.properties, spec.seed, turns])).toEqual([
      [2, 20, undefined, 10],
      [2, 30, undefined, 10],
      [3, 20, undefined, 15],
      [3, 30, undefined, 15],
    ]);
  });

  it('gives a cell the same bits alone as in a grid', async () => {
    const alone = await sweep({ base: { players: 30 }, games: 100_000 });
    expect((await sweep({ vary: { players: [10, 30] }, games: 100_000 })).cells[1]).toEqual(alone.cells[0]);
  });

  it("is not changed by what onGame does to a row's spec", async () => {
    const onGame = ({ spec }) => Object.assign(spec, { players: 2 });
    expect(await sweep({ games: 5 }, { onGame })).toEqual(await sweep({ games: 5 }));
  });

  it('is plain JSON, with null for what is undefined', async () => {
    const result = await sweep({ base: { startingCash: 0, salary: 0 }, games: 3, bySeat: true, lorenz: true });
    expect(result.cells[0].stats.gini).toEqual({ n: 0, mean: null, se: null, ci95: null, quantiles: null });
    expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
  });

  it('samples a Lorenz curve at each 1% past 100 players', async () => {
    const [{ lorenz, stats }] = (
      await sweep({ base: { players: 333 }, games: 20, lorenz: true, measures: ['bottom50Share'] })
    ).cells;
    expect(lorenz).toHaveLength(101);
    expect(lorenz[50].mean).toBeCloseTo(stats.bottom50Share.mean, 12);
  });

  it('leaves out rounds that a shorter cell never played', async () => {
    const { cells } = await sweep({ vary: { maxRounds: [2, 4] }, atRounds: [4, 1], games: 2 });
    expect(cells.map(({ atRounds }) => atRounds.map(({ round }) => round))).toEqual([[1], [1, 4]]);
  });

  it.each([
    [{ vary: { players: [2, 0] } }, {}, /players must be a whole number from 1 .*got 0/],
    [{ vary: { plyers: [2] } }, {}, /"plyers" is not an option/],
    [{ vary: { players: 2 } }, {}, /vary.players must be a list/],
    [{ vary: { players: [] } }, {}, /vary.players must be a list/],
    [{ vary: { seed: [1, 2] } }, {}, /seed cannot differ/],
    [{ vary: { players: Array(400).fill(2), salary: Array(400).fill(2) } }, {}, /at most 100,000 cells/],
    [{ players: 2 }, {}, /"players" is not an option of a sweep/],
    [{ games: 1.5 }, {}, /games must be/],
    [{ seed: '' }, {}, /seed must be/],
    [{ measures: ['giny'] }, {}, /measures must be a list of 'gini'/],
    [{ base: { maxRounds: 5 }, atRounds: [6] }, {}, /atRounds must be no later than maxRounds/],
    [{ base: { game: 'board', strategies: ['human', 'buyer'] } }, {}, /strategies must be bots or functions/],
    [{}, { threads: 0 }, /threads must be/],
    [{}, { thread: 2 }, /"thread" is not an option/],
    [{}, { queue: 'localhost' }, /queue must be a URL with a host/],
    [{}, { queue: 'redis://' }, /queue must be a URL with a host/],
  ])('refuses bad input %# before any game is reported', async (spec, options, message) => {
    const rows = [];
    await expect(sweep(spec, { ...options, onGame: (row) => rows.push(row) })).rejects.toThrow(message);
    expect(rows).toEqual([]);
  });

  it('refuses a comparison with nothing to compare', async () => {
    await expect(compare({ variants: {} })).rejects.toThrow(/variants must be/);
  });
});
