import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { play } from '../../lib/game/play.js';
import { distanceFromUniform, landingDistribution, mixingTime } from '../../lib/models/ring/theory/mixing.js';
import { expectToFit, tally } from '../dice/chi-square.js';

/** Moves the probability round the ring, one die at a time. */
function dieByDie(properties, rounds) {
  let chances = Array.from({ length: properties }, (_, square) => (square === 0 ? 1 : 0));
  for (let die = 0; die < 2 * rounds; die++) {
    const next = new Array(properties).fill(0);
    for (let square = 0; square < properties; square++) {
      for (let face = 1; face <= 6; face++) next[(square + face) % properties] += chances[square] / 6;
    }
    chances = next;
  }
  return chances;
}

function largestError(walk) {
  const expected = dieByDie(walk.properties, walk.rounds);
  const chances = landingDistribution(walk);
  expect(chances).toHaveLength(walk.properties);
  expect(Math.min(...chances)).toBeGreaterThanOrEqual(0);
  return Math.max(...chances.map((chance, square) => Math.abs(chance - expected[square])));
}

describe('landingDistribution', () => {
  test('after one round is the triangle of two dice', () => {
    const ways = [0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1, 0];
    expect(landingDistribution({ properties: 14, rounds: 1 })).toEqual(ways.map((count) => count / 36));
  });

  test('equals moving one die at a time, on any ring', () => {
    const properties = fc.oneof(fc.integer({ min: 1, max: 14 }), fc.integer({ min: 1, max: 150 }));
    const walks = fc.record({ properties, rounds: fc.nat(250) });
    fc.assert(fc.property(walks, (walk) => largestError(walk) < 1e-14));
  });

  test.each([
    [1, 101],
    [100, 100],
    [100, 101],
    [486, 101],
    [487, 101],
    [488, 101],
    [3000, 500],
  ])('is exact where its method changes: %i squares, %i rounds', (properties, rounds) => {
    expect(largestError({ properties, rounds })).toBeLessThan(1e-15);
  });

  test('is the normal curve after a billion rounds on a million squares', () => {
    const [properties, rounds] = [1_000_000, 1e9 + 1000];
    const chances = landingDistribution({ properties, rounds });
    const variance = (rounds * 35) / 6;
    for (const offset of [0, 50_000, 200_000]) {
      const normal = Math.exp(-(offset ** 2) / (2 * variance)) / Math.sqrt(2 * Math.PI * variance);
      expect(chances[7000 + offset] / normal).toBeCloseTo(1, 7);
    }
    expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 10);
  });

  test('ends up uniform', () => {
    expect(landingDistribution({ properties: 40, rounds: 2 ** 53 - 1 })).toEqual(new Array(40).fill(1 / 40));
  });

  test.each([
    [5, 1],
    [40, 6],
    [100, 120],
  ])('fits where players stand: %i squares, %i rounds', (properties, rounds) => {
    const { players } = play({ players: 20_000, properties, maxRounds: rounds, onBankruptcy: 'debt', seed: 'landing' });
    const counts = tally(properties, players.length, (id) => players[id].position);
    expectToFit(counts, landingDistribution({ properties, rounds }));
  });

  test.each([
    [{ properties: 0, rounds: 1 }, 'properties'],
    [{ rounds: -1 }, 'rounds'],
    [{ rounds: 1.5 }, 'rounds'],
    [{ properties: 40 }, 'rounds'],
    [{ rounds: 1, game: 'board' }, 'game'],
  ])('refuses %j', (walk, field) => {
    expect(() => landingDistribution(walk)).toThrow(expect.objectContaining({ name: 'InputError', field }));
  });
});

describe('mixing', () => {
  test('the distance from uniform is the probability that would have to move', () => {
    expect(distanceFromUniform({ properties: 100, rounds: 0 })).toBeCloseTo(0.99, 14);
    // One roll reaches 11 squares, each with more than its even share.
    expect(distanceFromUniform({ properties: 100, rounds: 1 })).toBeCloseTo(0.89, 14);
  });

  test.each([1, 2, 3, 6])('one die mixes a ring of %i at once', (properties) => {
    expect(mixingTime({ properties })).toBe(0);
    expect(distanceFromUniform({ properties, rounds: 1 })).toBeCloseTo(0, 14);
  });

  test.each([4, 5, 7, 8, 9, 12, 13, 14, 40])('on %i squares the time is that of the largest eigenvalue', (size) => {
    const eigenvalues = Array.from({ length: size - 1 }, (_, index) => {
      const angle = (Math.PI * (index + 1)) / size;
      return (Math.sin(6 * angle) / (6 * Math.sin(angle))) ** 2;
    });
    expect(mixingTime({ properties: size })).toBeCloseTo(-1 / Math.log(Math.max(...eigenvalues)), 10);
  });

  test('on a large ring the time is that of diffusion, 3 n^2 / (35 pi^2)', () => {
    expect(mixingTime({ properties: 1e7 }) / (3e14 / (35 * Math.PI ** 2))).toBeCloseTo(1, 10);
  });

  test('the distance tends to (2 / pi) exp(-rounds / mixingTime)', () => {
    const expected = (2 / Math.PI) * Math.exp(-400 / mixingTime({ properties: 100 }));
    expect(distanceFromUniform({ properties: 100, rounds: 400 }) / expected).toBeCloseTo(1, 2);
  });
});
