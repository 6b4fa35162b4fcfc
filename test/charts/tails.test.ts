import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { histogram, InputError, play, readTable, sweep, tailChart, tailIndex } from '../../dist/index.js';

const quantiles = (people, amountAt) => Array.from({ length: people }, (_, rank) => amountAt((rank + 0.5) / people));
const PARETO = quantiles(20_000, (share) => share ** -0.5);
const slopeOf = ({ x, y }) => Math.log(y[1] / y[0]) / Math.log(x[1] / x[0]);
const subtitleOf = (figure) => figure.layout.title.subtitle.text;
const swept = await sweep({ games: 2 });

describe('tailChart', () => {
  test('draws the share of everyone with each amount or more, and counts zeros and debts', () => {
    const figure = tailChart([10, 0, 2, 2, -7]);
    expect(figure.data).toMatchObject([{ x: [10, 2], y: [0.2, 0.6] }]);
    expect(figure.layout).toMatchObject({ xaxis: { type: 'log' }, yaxis: { type: 'log' } });
    expect(subtitleOf(figure)).toMatch(/No slope is fitted.*leaves out 2 amounts \(40% of people\) at or below zero/);
  });

  test('counts a weight as so many people', () => {
    const [values, weights] = [
      [10, 2, 0, 99],
      [1, 3, 4, 0],
    ];
    for (const figure of [tailChart(values, { weights }), tailChart({ values, weights })]) {
      expect(figure.data).toMatchObject([{ x: [10, 2], y: [0.125, 0.5] }]);
      expect(figure.alt).toContain('1 amount (50% of people)');
    }
  });

  test("lays its line on a Pareto law's own, and thins the points but for the richest", () => {
    const { data, layout } = tailChart(PARETO);
    for (const end of [0, 1]) expect(data[1].y[end] * data[1].x[end] ** 2).toBeCloseTo(1, 2);
    expect([data[1].name, layout.title.text]).toEqual([
      'Fitted slope −2.00 (settles)',
      'The top tail is close to a straight line',
    ]);
    expect(data[0].x.length).toBeLessThan(260);
    expect([...data[0].y.slice(0, 3), data[0].y.at(-1)]).toEqual([1 / 20_000, 2 / 20_000, 3 / 20_000, 1]);
  });

  test("has tailIndex's slope, for a game, with weights and at any count", () => {
    const game = play({ players: 1000 });
    expect(slopeOf(tailChart(game).data[1])).toBeCloseTo(-tailIndex(game).alpha, 3);
    const weights = PARETO.map((_, row) => 1 + (row % 7));
    for (const count of [undefined, 1, 50, 19_999]) {
      const options = { weights, count };
      expect(slopeOf(tailChart(PARETO, options).data[1])).toBeCloseTo(-tailIndex(PARETO, options).alpha, 3);
    }
  });

  test('says when the slope does not settle, and what other counts give', () => {
    const exponential = quantiles(2000, (share) => -Math.log(share));
    const other = `Other counts give ${tailIndex(exponential, { count: 400 }).alpha.toFixed(2)} from 400`;
    expect(subtitleOf(tailChart(exponential))).toMatch(new RegExp(`${other}.*does not settle`));
    const both = tailChart({ Thin: exponential, Fat: PARETO });
    expect(subtitleOf(both)).toContain(`Thin: ${other}`);
    expect(both.data.slice(0, 2).map(({ name }) => name)).toEqual([
      expect.stringMatching(/^Thin: slope .* \(does not settle\)$/),
      'Fat: slope −2.00 (settles)',
    ]);
  });

  test.each([1000, 5000])('is not misled by amounts rounded to %i, and keeps their index', (unit) => {
    const values = quantiles(30_000, (share) => Math.round((10_000 * share ** -0.5) / unit) * unit);
    const figure = tailChart(values);
    expect(figure.layout.title.text).toBe('The top tail is close to a straight line');
    expect(subtitleOf(figure)).toContain('as from rounding, move the index');
    expect(slopeOf(figure.data[1])).toBeCloseTo(-tailIndex(values).alpha, 3);
  });

  test("draws a table's groups, and keeps their names as text", async () => {
    const table = await readTable('Table,Wealth\n<b>Red,5\n<b>Red,10\n2,7\n2,0', { by: 'Table' });
    expect(tailChart(table).data).toMatchObject([
      { name: '&#60;b&#62;Red: no slope', x: [10, 5], y: [0.5, 1] },
      { name: 'Group 2: no slope', x: [7], y: [0.5] },
    ]);
    const many = tailChart({ values: PARETO, groups: PARETO.map((_, row) => row % 8) });
    expect([many.data, subtitleOf(many)]).toEqual([
      tailChart(PARETO).data,
      expect.stringContaining('All groups together'),
    ]);
  });

  test('totals what many groups leave out, and draws each line in a shade of its colour', () => {
    const each = [0, -1, 1e-30, ...quantiles(197, (share) => 1 / share)];
    const figure = tailChart({ A: each, B: each, C: each, D: each });
    expect(subtitleOf(figure).match(/leaves out[^.]*/g)).toEqual([
      'leaves out 8 amounts at or below zero and 4 amounts so small as to squeeze the tails',
    ]);
    expect(figure.alt).toContain('D: The log scale leaves out 2 amounts (1% of people)');
    // 65% of #0072b2 and of #d55e00.
    expect(figure.data.slice(4, 6).map(({ line }) => line.color)).toEqual(['rgb(0,74,116)', 'rgb(138,61,0)']);
  });

  test('has no line for a flat top, and no share far over 100%', () => {
    const figure = tailChart(Array(200).fill(5));
    expect(figure.data).toMatchObject([{ x: [5], y: [1] }]);
    expect(figure.alt).toContain('The largest 200 amounts are equal');
    expect(10 ** figure.layout.yaxis.range[1]).toBeLessThan(1.5);
  });

  test('gives a verdict on a cap that covers the whole count', () => {
    const capped = [...Array(25).fill(1000), ...quantiles(175, (share) => share ** -0.5)];
    const figure = tailChart(capped);
    expect(figure.layout.title.text).toBe('No one slope fits the top tail');
    expect(subtitleOf(figure)).toMatch(/The largest 25 amounts are equal.*does not settle/);
    expect(tailChart({ A: capped, B: [1] }).data[0].name).toBe('A: no slope (does not settle)');
  });

  test('names a group whose weights are all 0', () => {
    const figure = tailChart({ values: [1, 2, 3, 4], groups: ['a', 'a', 'b', 'b'], weights: [1, 1, 0, 0] });
    expect(subtitleOf(figure)).toContain('Leaves out b, where every weight is 0');
  });

  test('does not let crumbs squeeze the tail', () => {
    const figure = tailChart([1e-40, 1e-30, ...quantiles(198, (share) => 1 / share)]);
    expect(Math.min(...figure.data[0].x)).toBeGreaterThan(1);
    expect(subtitleOf(figure)).toContain('leaves out 2 amounts (1% of people) under');
  });

  test.each([
    [() => tailChart([0, -1]), 'needs an amount above zero'],
    [() => tailChart([]), 'must not be empty'],
    [() => tailChart({}), 'data must be a game'],
    [() => tailChart('1,2'), 'data must be a game'],
    [() => tailChart({ A: [1, 2], B: [1, null] }), 'B: values[1] must be a finite number'],
    [() => tailChart({ A: 4 }), 'data["A"] must be'],
    [() => tailChart({ A: PARETO, B: [1, 2, 3] }, { count: 5 }), 'B: count must be a whole number from 1 to 2'],
    [() => tailChart([1, 2], { weights: [1] }), 'one entry for each'],
    [() => tailChart({ A: [1, 2] }, { weights: [1, 1] }), 'weights is for one list'],
    [() => tailChart({ values: [1, 2] }, { weights: [1, 1] }), 'A table holds its own'],
    [() => tailChart(play({ players: 2 }), { weights: [1, 1] }), 'For a game'],
    [() => tailChart({ values: [1, 2], weight: [1, 1] }), '"weight"'],
    [() => tailChart(swept), 'a sweep keeps only summaries'],
    [() => tailChart({ A: [1], B: { groupShares: [40, 60] } }), "each person's amount"],
    [() => tailChart([[0.5, 0.2]]), "each person's amount"],
    [() => tailChart(Promise.resolve([1])), 'await'],
    [() => tailChart([1], { logX: false }), 'not an option'],
  ])('refuses %s', (draw, cause) => {
    expect(draw).toThrow(InputError);
    expect(draw).toThrow(cause);
  });
});

describe('histogram with logX', () => {
  test('has bins that are equal on the log scale, with an edge in the bin above it', () => {
    const { data, layout } = histogram([1, 9, 10, 1000], { logX: true, bins: 3 });
    const [{ x, y, width, hovertext }] = data;
    expect(y).toEqual([0.5, 0.25, 0, 0.25]);
    expect(hovertext).toEqual(['1 to 9', '10 to 99', '100 to 999', '1,000 to 9,999']);
    for (const bar of x.keys()) {
      expect(Math.log10(x[bar])).toBeCloseTo(bar + 0.03, 4);
      expect(Math.log10(x[bar] + width[bar])).toBeCloseTo(bar + 0.97, 4);
    }
    expect(layout.xaxis.type).toBe('log');
  });

  test('gives whole numbers no false gaps or spikes', () => {
    const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
    const [{ hovertext }] = histogram(upTo(20), { logX: true }).data;
    expect(hovertext.slice(0, 10)).toEqual([...upTo(9).map(String), '10 to 11']);
    const saysSteps = (last) => subtitleOf(histogram(upTo(last), { logX: true })).includes('can step up');
    expect([5, 20].map(saysSteps)).toEqual([false, true]);
    for (const last of [20, 100, 3000]) {
      // The last bin reaches past the values.
      const heights = histogram(upTo(last), { logX: true }).data[0].y.slice(0, -1);
      expect(heights[0]).toBeCloseTo(1 / last, 6);
      expect(heights).toEqual([...heights].sort((a, b) => a - b));
    }
    expect(histogram([1, 1], { logX: true }).data[0]).toMatchObject({ hovertext: ['1', '2'], y: [1, 0] });
  });

  test.each([
    [[100, 126, 158, 251, 316, 398, 631, 794, 100_000]],
    [[100.5, 125.9, 316.2, 398, 398.1, 398.105, 1000, 100_000]],
    [[0.001, 0.00398, 0.003981, 0.1, 0.999]],
    [[100_000.1, 100_000.25, 100_000.4]],
  ])('counts each of %j under a label that is true of it', (values) => {
    const [{ hovertext, y }] = histogram(values, { logX: true, bins: 30 }).data;
    const counts = hovertext.map((label) => {
      const [from, to = from] = label
        .replaceAll(',', '')
        .split(/ to (?:under )?/)
        .map(Number);
      return values.filter((value) => value >= from && (label.includes('under') ? value < to : value <= to)).length;
    });
    expect(y.map((share) => Math.round(share * values.length))).toEqual(counts);
  });

  test('counts what is at or below zero, which stays in the whole', () => {
    const { data, alt } = histogram({ A: [1, 100, 0, -3, null], B: [0] }, { logX: true, logY: true, bins: 2 });
    expect(data.map(({ y }) => y)).toEqual([
      [0.25, null, 0.25],
      [null, null, null],
    ]);
    expect(alt.match(/leaves out[^.]*/gi)).toEqual([
      'leaves out 2 at or below zero (50% of A)',
      'leaves out 1 at or below zero (100% of B)',
      'Leaves out 1 with no defined value',
    ]);
  });

  test('refuses what a log scale cannot hold', () => {
    expect(() => histogram([0, -1], { logX: true })).toThrow('logX needs a value above zero');
    expect(() => histogram([1], { logX: true, references: [{ x: 0 }] })).toThrow('references must be above zero');
  });
});

test('both draw any amounts above zero, and lose nobody', () => {
  const amounts = fc.array(fc.double({ min: 1e-200, max: 1e200, noNaN: true }), { minLength: 2, maxLength: 30 });
  fc.assert(
    fc.property(amounts, (values) => {
      const [bars, tail] = [histogram(values, { logX: true }), tailChart(values, { count: 1 })];
      expect(bars.data[0].y.reduce((sum, share) => sum + share)).toBeCloseTo(1, 4);
      expect(bars.data[0].y.length).toBeLessThanOrEqual(62);
      for (const { data, alt } of [bars, tail]) {
        expect(data.flatMap(({ x }) => x).filter((x) => !(x > 0 && Number.isFinite(x)))).toEqual([]);
        expect(alt).not.toMatch(/NaN|Infinity|∞|undefined/);
      }
    }),
  );
});

test("says that a survey's design is not in the index's errors", () => {
  const values = Array.from({ length: 200 }, (_, row) => 1000 / (row + 1));
  const words = (table) => JSON.stringify(tailChart(table));
  expect(words({ values, clusters: values.map((_, row) => row >> 1) })).toContain('strata');
  expect(words({ values })).not.toContain('strata');
});
