import { expect, it } from 'vitest';
import { expectNear, falls, rises, savedOutputs } from './saved.js';

const { numbers, linesOf, trace } = savedOutputs('10-rigged-and-fair');
const gain = ({ y }) => y.at(-1) - y[0];

it.each(['Traders', 'Eager bots', 'Traders, richest at round 15'])(
  'each advantage helps, and all three seldom lose: %s',
  (name) => {
    const wins = trace(/favoured player seldom loses/, name).x;
    expect(Math.min(...wins)).toBeGreaterThan(0.6);
    expect(wins.at(-1)).toBeGreaterThan(Math.max(0.9, ...wins.slice(0, -1)));
  },
);

it('ranks the classes as they were born, and gives each a quarter in a fair game', () => {
  for (const name of ['Cash', 'Salary', 'Both']) expect(falls(trace(/born into/, `${name} unequal`).x)).toBe(true);
  for (const share of trace(/born into/, 'A fair game').x) expectNear(share, 0.25, 0.04);
});

it('starts more unequal when rigged, and ends the same', () => {
  const [fair, rigged] = linesOf(/ends just as unequal/);
  // The corrected Gini of 2250, 1750, 1250 and 750 is the mean gap of 5000 / 6 over twice the mean.
  expectNear(rigged.at(1), 5000 / 6 / 3000, 0.01);
  expect(fair.at(1)).toBeLessThan(0.05);
  expectNear(rigged.at(100), fair.at(100), 0.005);
});

it('ends far more unequal when rigged, among bots that never trade', () => {
  const [rigged, fair, richest] = numbers(
    'eager bots, at round 100 the Gini is # (…when rigged, and # (…class wins #%',
  );
  expect([rigged - fair > 0.25, richest > 70]).toEqual([true, true]);
});

it('values skill at a few hundred dollars against an eager bot, and above any purse against a patient one', () => {
  const [patient, eager, trader] = linesOf(/Skill makes up/);
  expect(Math.min(...patient.y)).toBeGreaterThan(0.5);
  expect([eager.at(1000) < 0.5, eager.at(1500) > 0.6, rises(eager.y)]).toEqual([true, true, true]);
  expectNear(trader.at(1500), 0.5, 0.05);
  expect(numbers('still wins half is # dollars')[0]).toBeGreaterThan(1000);
});

it.each([[/unless groups are traded/], [/helps at the same tables/]])(
  'lets all win more often, but not among traders: %s',
  (title) => {
    const [traders, untraded, bare] = linesOf(title);
    expect(Math.max(...traders.y)).toBeLessThan(0.02);
    expect(Math.min(gain(untraded), gain(bare))).toBeGreaterThan(0.1);
  },
);

it('narrows the gap at every table with a land tax, and with a tax on cash only where nobody builds', () => {
  for (const line of linesOf(/narrows every gap/)) expect(gain(line)).toBeLessThan(-0.03);
  const [traders, , bare] = linesOf(/hardly slows builders/);
  expectNear(gain(traders), 0, 0.02);
  expect(gain(bare)).toBeLessThan(-0.03);
});
