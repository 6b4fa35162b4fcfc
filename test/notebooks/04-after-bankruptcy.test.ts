import { describe, expect, it } from 'vitest';
import { savedOutputs } from './saved.js';

const { figure, numbers } = savedOutputs('04-after-bankruptcy');
const line = (title, name) => figure(title).data.find((trace) => trace.name?.startsWith(name));
const giniBy = (rule) => line(/Every way of playing on/, rule);
const finalGini = (rule) => giniBy(rule).y.at(-1);

describe('agrees with a separate simulation in C', () => {
  // Its long runs went to round 30,000 and were of a few hundred games, which sets the margins.
  it.each([
    ['stop', 0.466, 0.01],
    ['continue', 0.74, 0.015],
    ['land-to-bank', 0.87, 0.015],
    ['land-to-creditor', 0.92, 0.015],
  ])('on the Gini under %s', (rule, expected, margin) => {
    expect(Math.abs(finalGini(rule) - expected)).toBeLessThan(margin);
  });

  it('on the Gini under debt', () => {
    expect(numbers('debt: Gini #')[0]).toBeCloseTo(2.32, 1);
  });

  it.each([
    ['stop', 0.403],
    ['continue', 0.32],
    ['land-to-bank', 0.46],
    ['land-to-creditor', 0.53],
    ['debt', 0.35],
  ])('on the small game under %s', (rule, expected) => {
    expect(Math.abs(numbers(`A small game…${rule} # (`)[0] - expected)).toBeLessThan(0.025);
  });
});

describe('bears out its prose', () => {
  it('makes the single fortune after the usual game has stopped', () => {
    const [stoppedIn] = numbers('usual game stops is marked at #');
    const { x, y } = line(/Fortunes are made/, 'Ends richest');
    expect(y.at(-1)).toBeGreaterThan(5 * y[x.indexOf(stoppedIn)]);
  });

  it('has a hump under continue, then a slow rise that levels off', () => {
    const { x, y } = giniBy('continue');
    const [peak, dip] = [12, 20].map((round) => y[x.indexOf(round)]);
    const rise = y.slice(x.indexOf(70));
    expect(peak).toBeGreaterThan(dip + 0.1);
    expect(rise).toEqual(rise.toSorted((a, b) => a - b));
    expect(rise.at(-1) - rise.at(-3)).toBeLessThan(0.01);
  });

  it.each(['continue', 'land-to-bank', 'land-to-creditor'])('leaves nearly all to a few under %s', (rule) => {
    const { x, y } = line(/poorer half almost nothing/, rule);
    expect(y[x.findIndex((share) => share > 0.5)]).toBeLessThan(0.01);
    expect(y[x.findIndex((share) => share > 0.65)]).toBeLessThan(0.1);
    expect(finalGini(rule)).toBeGreaterThan(finalGini('stop') + 0.25);
  });

  it('has a slider whose curves start as one', () => {
    const { steps } = figure(/poorer half almost nothing/).layout.sliders[0];
    const [first, ...others] = steps[0].args[0].y;
    expect(steps.length).toBeGreaterThan(10);
    expect(others).toEqual([first, first]);
  });

  it('usually ends in a monopoly only when creditors take the land', () => {
    expect(line(/wins outright/, 'land-to-creditor').y.at(-1)).toBeLessThan(0.35);
    expect(line(/wins outright/, 'land-to-bank').y.at(-1)).toBeGreaterThan(0.85);
  });

  it('takes the Lorenz curve below zero under debt', () => {
    expect(Math.min(...line(/less than nothing/, 'debt').y)).toBeLessThan(-0.5);
  });
});
