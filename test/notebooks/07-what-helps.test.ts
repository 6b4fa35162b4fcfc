import { describe, expect, it } from 'vitest';
import { expectNear, falls, savedOutputs } from './saved.js';

const { linesOf, numbers, text, trace } = savedOutputs('07-what-helps');

/** Each policy's change in the Gini, by name. */
function effects(title, name) {
  const { x, hovertext } = trace(title, name);
  return Object.fromEntries(hovertext.map((label, row) => [label.split(':')[0], x[row]]));
}
const atStop = effects(/wrong sign/, 'First bankruptcy');
const early = effects(/wrong sign/, 'Round 5');
const late = effects(/heavy taxes/);

describe('agrees with a separate simulation in C', () => {
  // Its Gini at the first bankruptcy and at round 200, where the baseline's were 0.466 and 0.699.
  it.each([
    ['Land tax 50%', 0.387, 0.615],
    ['Land tax 100%', 0.283, 0.185],
    ['Wealth tax 1%', 0.463, 0.56],
    ['Wealth tax 5%', 0.459, 0.225],
    ['Basic income 7', 0.463, 0.621],
    ['Double salary', 0.466, 0.613],
    ['Double cash', 0.476, 0.7],
    ['Flat rents', 0.376, 0.705],
  ])('on the effect of %s', (policy, stopped, atHorizon) => {
    expect(Math.abs(atStop[policy] - (stopped - 0.466))).toBeLessThan(0.008);
    expect(Math.abs(late[policy] - (atHorizon - 0.699))).toBeLessThan(0.005);
  });
});

describe('bears out its prose', () => {
  it('sees much only from land taxes and flat rents at the first bankruptcy', () => {
    const large = Object.keys(atStop).filter((policy) => Math.abs(atStop[policy]) > 0.02);
    expect(large).toEqual(['Land tax 50%', 'Land tax 100%', 'Flat rents']);
    expect(atStop['Double salary']).toBe(0);
  });

  it.each(['Flat rents', 'Double cash'])(
    'reverses its verdict on %s at a fixed round, where it then fades',
    (policy) => {
      expect(early[policy] * atStop[policy]).toBeLessThan(0);
      expect(Math.abs(late[policy])).toBeLessThan(0.01);
    },
  );
});

describe('halving the Gini', () => {
  const rows = [...text.matchAll(/^ *([\d,]+) +([\d.]+)% of (rent|wealth) +([\d.]+) \(.*?\) +([\d.]+) \(/gm)].map(
    ([, round, rate, taxed, gini, moved]) => ({ round, taxed, rate: +rate, gini: +gini, moved: +moved }),
  );
  const [land, wealth] = ['rent', 'wealth'].map((kind) => rows.filter(({ taxed }) => taxed === kind));
  const curves = linesOf(/most of the rent/);

  it('is done by each rate in the table', () => {
    expect([land.length, wealth.length]).toEqual([3, 3]);
    for (const [horizon, { at }] of curves.entries()) {
      for (const { gini } of [land[horizon], wealth[horizon]]) expectNear(gini / at(0), 0.5, 0.02);
    }
  });

  it('takes a land tax of 90% at every horizon, where a separate simulation in C found 89.7%', () => {
    expect(land.map(({ rate }) => rate)).toEqual([90, 90, 90]);
    for (const { y, at } of curves) {
      expect(falls(y)).toBe(true);
      expect(at(0.6)).toBeGreaterThan(0.8 * at(0));
    }
  });

  it('takes less wealth tax the longer it runs', () => {
    expect(falls(wealth.map(({ rate }) => rate))).toBe(true);
  });

  it('moves a little more than a wage under either tax, and about a quarter less under the wealth tax', () => {
    for (const { moved } of rows) expectNear(moved, 9.5, 2.5);
    for (const [horizon, { moved }] of wealth.entries()) expectNear(moved / land[horizon].moved, 0.75, 0.05);
  });

  it('needs growth under the small wealth tax, but not under the land tax', () => {
    const [untaxed, onLand, onWealth] = numbers('With no salary…0 0 # (…0 0.9 # (…0.0012 0 # (');
    expect(onLand).toBeLessThan(untaxed / 2);
    expectNear(onWealth, untaxed, 0.02);
  });
});
