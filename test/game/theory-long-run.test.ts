import { describe, expect, test } from 'vitest';
import { play } from '../../lib/game/play.js';
import { gini } from '../../lib/inequality/gini.js';
import { expectedGains, longRun, rentsOwned } from '../../lib/models/ring/theory/long-run.js';

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const DEBT = { players: 4, properties: 20, onBankruptcy: 'debt', maxRounds: 500, seed: 'theory' };

/** A game still running on four squares, whose rents are 1 to 4, with the land dealt as given. */
function withLand(spec, ...land) {
  const result = play({ players: land.length, properties: 4, startingCash: 1000, maxRounds: 1, ...spec });
  return { ...result, players: result.players.map((player, id) => ({ ...player, properties: land[id] })) };
}

describe('worked by hand', () => {
  test('a seat gains its salary and the rents it collects, less those it pays', () => {
    const game = withLand({}, [0, 1], [2, 3]);
    expect(rentsOwned(game)).toEqual([3, 7]);
    expect(expectedGains(game).gains).toEqual([7 + 3 / 4 - 7 / 4, 7 + 7 / 4 - 3 / 4]);
    expect(longRun(game)).toMatchObject({ applies: true, reason: null, shares: [6 / 14, 8 / 14], gini: 1 / 14 });
  });

  test('a full land tax still leaves an owner the rent that they do not pay', () => {
    // Each gets 3.5 of salary, 1 of income and half of the 10 / 4 that the two pay.
    const game = withLand({ salary: 2, basicIncome: 1, landTax: 1 }, [0, 1], [2, 3]);
    expect(expectedGains(game).gains).toEqual([4.5 + 1.25 - 7 / 4, 4.5 + 1.25 - 3 / 4]);
  });

  test('under the default salary and rents, the limit is (n + 1) / 14 times the Gini of land', () => {
    const game = play({ onBankruptcy: 'debt', maxRounds: 1000 });
    expect(longRun(game).gini).toBeCloseTo((101 / 14) * gini(rentsOwned(game)), 12);
  });
});

describe('against simulation', () => {
  const CASES = [
    {},
    { salary: 55, rents: 'flat', turnOrder: 'shuffle' },
    { landTax: 0.5, basicIncome: 3 },
    { landTax: 1, salary: 0, basicIncome: 2, turnOrder: 'snake' },
    { properties: 5, rents: [0, 40, 2.5, 9, 0], startingCash: [0, 5, 50, 500] },
    { onBankruptcy: 'continue', salary: 100, startingCash: 0 },
    { onBankruptcy: 'stop', salary: 100, startingCash: 500 },
  ];

  test.each(CASES)('gains are within four standard errors under %j', (rules) => {
    const [batches, length] = [50, 1000];
    const game = play({ ...DEBT, ...rules, maxRounds: (batches + 1) * length }, { history: true });
    const { gains } = expectedGains(game);
    expect(gains).toHaveLength(4);
    for (const [seat, gain] of gains.entries()) {
      const wealthAt = (batch) => game.history[(batch + 1) * length][seat];
      const seen = Array.from({ length: batches }, (_, batch) => (wealthAt(batch + 1) - wealthAt(batch)) / length);
      const error = Math.sqrt(mean(seen.map((value) => (value - mean(seen)) ** 2)) / (batches - 1));
      expect(Math.abs(mean(seen) - gain)).toBeLessThan(4 * error);
    }
  });

  test.each(CASES)('the owners at round 500 foretell the shares and Gini at round 400,000 under %j', (rules) => {
    const limit = longRun(play({ ...DEBT, ...rules }));
    const { players, measures } = play({ ...DEBT, ...rules, maxRounds: 400_000 });
    const total = 4 * mean(players.map(({ wealth }) => wealth));
    for (const { id, wealth } of players) expect(wealth / total).toBeCloseTo(limit.shares[id], 2);
    expect(measures.gini).toBeCloseTo(limit.gini, 2);
  });

  test("'continue' with a losing player does fall short of the formula", () => {
    const spec = { seed: 'theory', maxRounds: 20_000 };
    const game = play({ ...spec, onBankruptcy: 'continue' });
    expect(longRun(game).reason).toBe('losing-player');
    expect(game.measures.gini).toBeLessThan(longRun(play({ ...spec, onBankruptcy: 'debt' })).gini / 2);
  });
});

describe('where the theory does not apply', () => {
  test.each([
    ['board-game', { game: 'board' }],
    ['wealth-tax', { ...DEBT, wealthTax: 0.01 }],
    ['elimination', { ...DEBT, onBankruptcy: 'land-to-bank' }],
    ['elimination', { ...DEBT, onBankruptcy: 'land-to-creditor' }],
    ['game-ended', {}],
    ['squares-unowned', { ...DEBT, maxRounds: 2 }],
    ['losing-player', { ...DEBT, onBankruptcy: 'continue', salary: 0 }],
  ])('%s', (reason, spec) => {
    const refusal = { applies: false, reason, explanation: expect.stringMatching(/\w\.$/) };
    expect(expectedGains(play(spec))).toEqual({ ...refusal, gains: null });
    expect(longRun(play(spec))).toEqual({ ...refusal, shares: null, gini: null });
  });

  test('with no growth there are gains, which cancel, but no limit', () => {
    const game = play({ ...DEBT, salary: 0 });
    expect(mean(expectedGains(game).gains)).toBeCloseTo(0, 12);
    expect(longRun(game).reason).toBe('no-growth');
  });

  test("breaking even is enough under 'continue', but not under 'stop'", () => {
    // 0.1 + 0.2 is not 0.3 in floating point, which must not decide the matter.
    const rules = { rents: [0.1, 0.2, 0, 0], salary: 0, basicIncome: 0.3 / 4 };
    expect(longRun(withLand({ ...rules, onBankruptcy: 'continue' }, [2, 3], [0, 1])).gini).toBeCloseTo(0.5, 12);
    const stopping = withLand(rules, [2, 3], [0, 1]);
    expect(expectedGains(stopping).gains[0]).toBe(0);
    expect(longRun(stopping).reason).toBe('losing-player');
  });

  test('the board game has no rents owned, and a spec is not a result', () => {
    expect(rentsOwned(play({ game: 'board' }))).toBeNull();
    for (const theory of [rentsOwned, expectedGains, longRun]) {
      expect(() => theory({ players: 4 })).toThrow('result must be the result of play(), got an object.');
    }
  });
});
