import { expect, it } from 'vitest';
import { standingOf } from '../../dist/game/position.js';
import { compare, OFFICIAL_SQUARES, placeAmongGames, play, sweep } from '../../dist/index.js';
import { expectNear } from './saved.js';

// What the notebooks and the manual say in prose of trader's prices, and of bots that never trade.

const seed = 'check';
const cellOf = async (rules, games, more = {}) =>
  (await sweep({ base: { game: 'official', ...rules }, games, seed, measures: ['giniCorrected'], ...more })).cells[0];

it('has trader pay $1,590 for a $180 street, with no houses in the game', () => {
  const { events } = play({ game: 'official', houses: 0, maxRounds: 40, seed: 95 }, { events: true });
  const { take } = events.find(({ type, give }) => type === 'trade' && give.cash === 1590);
  expect(take.deeds.map((square) => OFFICIAL_SQUARES[square].price)).toEqual([180]);
});

it.each([
  [{}, [0.69, 0.2, 0.16]],
  [{ trading: false }, [0.24, 0.2, 0.16]],
  [{ houses: 0 }, [0.15, 0.11, 0.11]],
])("has the manual's Ginis at round 30 under %o", async (rules, ginis) => {
  for (const [index, strategies] of ['trader', 'eager', 'patient'].entries()) {
    const { stats } = await cellOf({ ...rules, strategies, maxRounds: 30 }, 4000);
    expectNear(stats.giniCorrected.mean, ginis[index], 0.005);
  }
});

it.each(['eager', 'patient'])(
  'leaves about 68%% of games of %s bots running, at a mean Gini near 0.5',
  async (strategies) => {
    const { endedBy, stats } = await cellOf({ strategies }, 1000);
    expectNear(endedBy['round-limit'], 0.68, 0.03);
    expectNear(stats.giniCorrected.mean, 0.5, 0.035);
  },
);

it('ends more games of two patient bots with double pay on Go', async () => {
  const { cells } = await compare({
    base: { game: 'official', players: 2, strategies: 'patient', maxRounds: 100 },
    variants: { Go: { goBonus: 200 } },
    statistics: { unfinished: ({ endedBy }) => Number(endedBy === 'round-limit') },
    games: 4000,
    seed,
  });
  expect(cells[1].difference.unfinished.ci95[1]).toBeLessThan(0);
});

it('with no houses, lets eager bots all win more often than traders, and more still with either tax', async () => {
  const allWin = async (rules) =>
    (await cellOf({ houses: 0, goal: 'everyone-doubled', maxRounds: 100, ...rules }, 1000)).endedBy['everyone-doubled'];
  const untaxed = await allWin({ strategies: 'eager' });
  expect(untaxed).toBeGreaterThan((await allWin({})) + 0.05);
  for (const tax of [{ landTax: 1 }, { wealthTax: 0.05 }])
    expect(await allWin({ strategies: 'eager', ...tax })).toBeGreaterThan(untaxed + 0.05);
});

it("places the manual's table by the bots", async () => {
  const percentile = async (base) =>
    (await placeAmongGames([2940, 1410, 2120, 780], { rounds: 20, games: 4000, seed, base })).places[0].percentile;
  expectNear(await percentile({}), 60, 2);
  expectNear(await percentile({ trading: false }), 92, 1);
  for (const strategies of ['eager', 'patient']) expect(await percentile({ strategies })).toBeGreaterThan(95);
});

it('gives traders another favourite than eager bots in about half of the games with seeds 1 to 20', async () => {
  // As `monopoly odds --games 500 --max-rounds 200` plays on, from its default seed.
  const favourite = async (start, strategies) => {
    const { seats } = await cellOf({ start, strategies, maxRounds: 200 }, 500, { seed: 12345, bySeat: true });
    const wins = seats.map(({ winShare }) => winShare.share);
    return wins.indexOf(Math.max(...wins));
  };
  let changed = 0;
  for (let seed = 1; seed <= 20; seed++) {
    const { position } = standingOf(play({ game: 'official', strategies: 'eager', maxRounds: 12, seed }).spec);
    if ((await favourite(position, 'eager')) !== (await favourite(position, 'trader'))) changed++;
  }
  expectNear(changed / 20, 1 / 2, 1 / 6);
}, 120_000);
