import { describe, expect, it } from 'vitest';
import { runChanged } from './script.js';

const set = (values) => ({ set: values });
const insert = (after, code) => ({ replace: [[after, `${after}${code}`]] });

/** For each notebook: settings that make it quick, and the changes that its reader is invited, or likely, to make. */
const CHANGES = {
  '01-one-game': [
    { games: 200 },
    set({ seed: 'Ada', friends: [140, 120, 200, 340] }),
    set({ players: 2, properties: 40 }),
    set({ players: 1, maxRounds: 1, games: 1 }),
  ],
  '02-players-and-rounds': [
    { players: [200, 2, 25], many: 50, horizon: 30, games: 11, slowGames: 3, crowdGames: 2, pairGames: 50 },
    set({ earlyRound: 1, properties: 60 }),
    set({ players: [2], featured: [], otherBoards: [], horizon: 1 }),
    set({ properties: 40 }),
    insert('const base = { ', "turnOrder: 'shuffle', "),
    { add: "roundsChart(timed, 'maxOverMean', { logX: true, logY: true })" },
  ],
  '03-when-games-end': [
    { games: 3, slowGames: 3, horizon: 100, maxRounds: 1000 },
    set({ group: 20, properties: [8, 10, 12, 14, 16] }),
    insert('const lengths = await sweep({ base: { ', "rents: 'flat', "),
    { add: 'measureChart(await sweep({ base: { players: 500 }, vary: { properties: range(60, 130, 2) }, games: 2 }))' },
  ],
  '04-after-bankruptcy': [
    { games: 5, horizon: 300 },
    { set: { players: 50, seed: 7 }, add: 'lorenzSliderChart(resumed)' },
    insert('  base: { ', 'salary: 0, '),
    { replace: [['properties: 40', 'properties: 100']] },
    set({ players: 2, properties: 13, horizon: 1 }),
  ],
  '05-luck-or-seat': [
    { games: 50, slowGames: 5, bets: 5, horizon: 40 },
    { set: { players: 4, properties: 40 }, add: "differenceChart(orders, 'gini')" },
    insert('const base = { ', 'startingCash: 200, '),
    insert('const base = { ', "turnOrder: 'shuffle', "),
    set({ players: 2, horizon: 5, slowGames: 20 }),
  ],
  '06-theory': [
    { games: 3, horizon: 500, properties: 13 },
    set({ players: 4, properties: 40 }),
    insert("'Debt': {},", "'Debt, basic income': { basicIncome: 7 }, 'Debt, no salary': { salary: 0 },"),
  ],
  '07-what-helps': [
    { games: 5, taxGames: 3, countedGames: 2, horizons: [100, 30] },
    insert("{ rents: 'flat' },", "Both: { landTax: 0.5, wealthTax: 0.01 }, Shuffle: { turnOrder: 'shuffle' },"),
    set({ players: 4, properties: 40, horizon: 1000 }),
    { replace: [["onBankruptcy: 'continue'", "onBankruptcy: 'debt'"]] },
  ],
  '08-board-game': [
    { games: 48, longGames: 2 },
    set({ players: 2, rival: 'cautious', seed: 7 }),
    { replace: [['startingCash: 1_500, salary: 200', 'startingCash: 150, salary: 20']] },
  ],
};

describe.each(Object.entries(CHANGES))('%s', (name, [quick, ...changes]) => {
  it.each(changes)('runs with %j', { timeout: 60_000 }, async (change) => {
    const shown = await runChanged(name, { ...change, set: { ...quick, ...change.set } });
    expect(shown.length).toBeGreaterThan(5);
    expect(shown.filter((text) => /undefined|NaN|\[object/.test(text))).toEqual([]);
  });
});

it("moves less money to halve a small game's Gini than a crowd's, as notebook 7 says", {
  timeout: 60_000,
}, async () => {
  const moved = async (size) => {
    const shown = await runChanged(
      '07-what-helps',
      set({ games: 2, taxGames: 20, countedGames: 3, horizons: [200], ...size }),
    );
    return Number(/of rent \|.*\| ([\d.]+)/.exec(shown.join('\n'))[1]);
  };
  expect(await moved({ players: 4, properties: 40 })).toBeLessThan(7 / 2);
  expect(await moved({ players: 50 })).toBeGreaterThan(7 * 2);
});

describe('the crowds of notebook 2', () => {
  const name = '02-players-and-rounds';
  const [quick] = CHANGES[name];

  it('may come in any order', async () => {
    expect((await runChanged(name, set(quick))).join('\n')).toContain('With 200 players on 100 squares');
  });

  it('are named in the error when there are none', async () => {
    await expect(runChanged(name, set({ ...quick, players: [] }))).rejects.toThrow(/players/);
  });
});
