import { describe, expect, it } from 'vitest';
import { exceeds, falls, InputError, rises, sweep } from '../../dist/index.js';

const around = (mean, reach) => ({ mean, ci95: [mean - reach, mean + reach] });

describe('exceeds', () => {
  it.each([
    [2, 1, 0, true],
    [1, 1, 0, false],
    [2, 1, 1, false],
    [around(2, 0.4), around(1, 0.4), 0, true],
    [around(2, 0.6), around(1, 0.6), 0, false],
    [around(2, 0.4), around(1, 0.4), 0.3, false],
    [{ share: 0.6, ci95: [0.55, 0.65] }, 0.5, 0, true],
    [{ mean: 9, ci95: null }, 1, 0, false],
    [null, -1, 0, false],
    [1, null, 0, false],
  ])('%j over %j by %d is %s', (higher, lower, margin, expected) => {
    expect(exceeds(higher, lower, margin)).toBe(expected);
  });

  it('names a value that is missing', () => {
    expect(() => exceeds(1, undefined)).toThrow(/second value/);
  });
});

describe('rises and falls', () => {
  it.each([
    [[1, 2, 2, 5], true],
    [[1, 3, 2, 5], false],
    [[1, 1], false],
    [[1], false],
    [[], false],
    [[null, 1, 2], true],
    [[1, 3, 2.5, 5].map((mean) => around(mean, 0.4)), true],
    [[1, 4, 3.5, 3, 5].map((mean) => around(mean, 0.4)), false],
    [[1, 1.2, 1.4].map((mean) => around(mean, 0.4)), false],
  ])('%j: %s', (values, expected) => {
    expect([rises(values), falls(values.toReversed())]).toEqual([expected, expected]);
  });

  it("follow one of a sweep's options, in any order, with the others held still", async () => {
    // Nobody can go bankrupt, so each game lasts exactly as long as its limit.
    const vary = { maxRounds: [3, 1, 2], players: [4, 2], onBankruptcy: ['debt', 'continue'] };
    const result = await sweep({ vary, games: 3 });
    expect([rises(result, 'rounds', 'maxRounds'), falls(result, 'rounds', 'maxRounds')]).toEqual([true, false]);
    expect([rises(result, 'rounds', 'players'), falls(result, 'rounds', 'players')]).toEqual([false, false]);
    for (const option of ['plyers', 'onBankruptcy', undefined]) {
      expect(() => rises(result, 'rounds', option)).toThrow(InputError);
    }
  });
});
