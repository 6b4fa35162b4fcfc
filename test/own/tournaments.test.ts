import { describe, expect, it } from 'vitest';
import { compare, defineModel, play, seatChart, sweep } from '../../dist/index.js';
import { expectEstimate, mean } from './gifts.js';

const winShare = ({ winners }, seat) => winners.includes(seat) / winners.length;
const stations = ({ pending }, choices) =>
  pending.question === 'buy' && pending.square % 10 === 5 ? 'buy' : choices.at(-1);

describe('rotating seats', () => {
  it.each([
    { game: 'board', strategies: ['investor', stations, 'buyer'], maxRounds: 30 },
    { game: 'official', strategies: ['eager', 'patient', 'eager'], startingCash: [300, 1500, 900], maxRounds: 30 },
    { startingCash: [300, 100, 50], salary: [0, 100, 200], maxRounds: 30 },
  ])('follows each player round the table: %j', async (base) => {
    const rows = [];
    const spec = { base, games: 30, seed: 't', bySeat: true, rotateSeats: true };
    const [cell] = (await sweep(spec, { onGame: (row) => rows.push(row) })).cells;
    const games = rows.map((_, k) => {
      const lists = Object.entries(base).filter(([, value]) => Array.isArray(value));
      const moved = lists.map(([key, list]) => [key, list.map((_, seat) => list[(seat + 2 * k) % 3])]);
      return play({ ...base, ...Object.fromEntries(moved), seed: `t:${k}` });
    });
    expect(seatChart(cell).layout.title.text).toMatch(/by player/);
    for (const player of [0, 1, 2]) {
      expect(cell.seats[player].winShare.share).toBeCloseTo(
        mean(games.map((game, k) => winShare(game, (player + k) % 3))),
        12,
      );
    }
    expect(cell.seats.map(({ strategy }) => strategy)).toEqual(cell.spec.strategies ?? Array(3).fill(undefined));
    expect(rows.map(({ spec }) => spec.startingCash)).toEqual(games.map(({ spec }) => spec.startingCash));
  });

  it("refuses a list of a model's own that may be by seat, and no other", async () => {
    const game = defineModel({ name: 'skilled', options: { skill: [1, 5] }, round() {} });
    const rotated = (base) =>
      sweep({ base: { game, maxRounds: 1, ...base }, games: 3, bySeat: true, rotateSeats: true });
    await expect(rotated({ players: 2 })).rejects.toThrow(/rotateSeats cannot move skill/);
    const [{ seats }] = (await rotated({ startingCash: [1, 9, 2] })).cells;
    expect(seats.map(({ winShare }) => winShare.share)).toEqual([0, 1, 0]);
  });
});

describe('a strategy of your own', () => {
  it('is named in results, and never like a bot or another function', async () => {
    const buyer = (_, choices) => choices.at(-1);
    const strategies = [stations, buyer, (_, choices) => choices[0], (_, choices) => choices[0]];
    const { cells } = await sweep({ base: { game: 'board', strategies, maxRounds: 3 }, games: 2 });
    expect(cells[0].spec.strategies).toEqual(['stations', 'buyer 2', 'own', 'own 2']);
  });

  it.each(['board', 'official'])('must not be async in the %s game, and its failure crashes nothing', (game) => {
    const strategies = () => Promise.reject(new Error('late'));
    expect(() => play({ game, strategies })).toThrow(/strategies must not be async/);
  });

  it('is an error that names the seed when it answers wrongly', async () => {
    const base = { game: 'board', strategies: ['buyer', () => 'yes'] };
    await expect(sweep({ base, seed: 'x' })).rejects.toThrow(
      /got "yes": seat 1 .*\(The board game, seed "x:0", round \d+\.\)/,
    );
  });
});

describe('paired differences by seat', () => {
  it.each([
    [{ players: 3, maxRounds: 20 }, { turnOrder: 'shuffle' }],
    [{ players: 3, maxRounds: 20 }, { players: 4 }],
    // Everyone wins when all have doubled, and not only the richest.
    [
      { game: 'official', players: 3, strategies: 'patient', startingCash: 100, maxRounds: 30 },
      { goal: 'everyone-doubled' },
    ],
  ])('equal those of single games: %j, %j', async (base, change) => {
    const { cells } = await compare({ base, variants: { change }, games: 50, seed: 'd', bySeat: true });
    const [before, after] = cells.map(({ spec }) =>
      Array.from({ length: 50 }, (_, k) => play({ ...spec, seed: `d:${k}` })),
    );
    const wealthShare = ({ players }, seat) =>
      players[seat].wealth / mean(players.map(({ wealth }) => wealth)) / players.length;
    for (const seat of [0, 1, 2]) {
      const paired = (read) => after.map((game, k) => read(game, seat) - read(before[k], seat));
      expectEstimate(cells[1].seats[seat].difference.winShare, paired(winShare));
      expectEstimate(cells[1].seats[seat].difference.wealthShare, paired(wealthShare));
    }
    expect([cells[0].seats[0].difference, cells[1].seats[3]?.difference]).toEqual([undefined, undefined]);
  });
});
