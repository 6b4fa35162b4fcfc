import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as lab from '../../dist/index.js';

const { seriesChart, heatmapChart, histogram, table } = lab;
const NEAR = [100000.1, 100000.2, 100000.4];
const WRITTEN = ['100,000.1', '100,000.2', '100,000.4'];

describe('values that lie close together', () => {
  test('stay apart in a line, its band, its references and its alt text', () => {
    const { data, alt, layout } = seriesChart({ x: NEAR, y: NEAR }, { references: [{ y: NEAR[1], label: 'Aim' }] });
    expect([data[0].x, data[0].y, layout.shapes[0].y0]).toEqual([NEAR, NEAR, NEAR[1]]);
    expect(alt).toContain(`${WRITTEN.map((text) => `${text} at ${text}`).join(', ')}. Aim is marked at 100,000.2`);
    const banded = seriesChart({ y: NEAR.map((mean) => ({ mean, ci95: [mean - 0.01, mean + 0.01] })) });
    expect(banded.data[0].y.slice(0, 3)).toEqual([100000.09, 100000.19, 100000.39]);
  });

  test('stay apart in separate series, and beside a distant one', () => {
    const { data } = seriesChart(NEAR.map((y) => ({ x: ['Row'], y: [y] })));
    expect(data.flatMap(({ hovertext }) => hovertext)).toEqual(WRITTEN.map((text) => `Row: ${text}`));
    expect(seriesChart([{ y: NEAR }, { y: [0, 1] }]).data[0].y).toEqual(NEAR);
  });

  test('stay apart in heat maps, boards, histograms and tables', () => {
    expect(heatmapChart([NEAR]).data[0]).toMatchObject({ z: [NEAR], text: [WRITTEN] });
    expect(lab.boardChart(Array.from({ length: 40 }, (_, square) => NEAR[square % 3])).alt).toMatch(/000\.1.*000\.4/);
    expect(histogram(NEAR).data[0].y.filter(Boolean)).toHaveLength(3);
    expect(table(NEAR.map((value) => ({ value }))).rows.flat()).toEqual(WRITTEN);
    expect(table([{ value: 1.001 }, { value: 1.002 }], { digits: 2 }).rows.flat()).toEqual(['1.0', '1.0']);
  });

  test("stay apart in one object's table, in a lone row, and as estimates whose intervals say nothing", () => {
    const named = { a: NEAR[0], b: NEAR[1], c: NEAR[2] };
    expect(table(named).rows.map(([, value]) => value)).toEqual(WRITTEN);
    expect(table([named]).rows).toEqual([WRITTEN]);
    const column = (ci95) => table([1.00001, 1.00002].map((mean) => ({ a: { mean, ci95: ci95(mean) } }))).rows.flat();
    expect(column(() => null)).toEqual(['1.00001', '1.00002']);
    expect(column((mean) => [mean, mean])).toEqual(['1.00001 (1.00001 to 1.00001)', '1.00002 (1.00002 to 1.00002)']);
  });

  test('are drawn to within a thousandth of their range', () => {
    const [middles, powers] = [fc.integer({ min: -1e6, max: 1e6 }), fc.integer({ min: -5, max: 5 })];
    fc.assert(
      fc.property(middles, powers, fc.double({ min: 0.01, max: 1, noNaN: true }), (middle, power, share) => {
        const y = [0, share, 1].map((part) => middle + part * 10 ** power);
        expect(Math.abs(seriesChart({ y }).data[0].y[1] - y[1])).toBeLessThan(10 ** power / 1000);
      }),
    );
  });
});

describe('errors of arithmetic', () => {
  const dust = 0.1 + 0.2 - 0.3;

  test('are zero in charts and estimates', () => {
    expect(seriesChart({ y: [0.5, dust] }).alt).toContain('0.500 at 0, 0 at 1');
    expect(seriesChart({ y: [{ mean: dust, ci95: [-0.01, 0.01] }] }).alt).toContain(' 0 at 0');
    expect(heatmapChart([[0.5, dust]]).data[0].text).toEqual([['0.500', '0']]);
    expect(histogram([0.1, 0.2, -0.3]).alt).toContain('a mean of 0.');
    expect(table([{ a: { mean: 0.3, ci95: [0.3, 0.1 + 0.2] } }]).rows).toEqual([['0.300 (0.300 to 0.300)']]);
  });

  test('are zero beside another series, and along x', () => {
    expect(seriesChart([{ y: [0.5, 0.4] }, { y: [0, -2.17e-19] }]).alt).toContain(' 0 at 0, 0 at 1');
    expect(seriesChart({ x: [-0.1, dust, 0.1], y: [1, 2, 3] }).alt).toContain('1 at −0.1, 2 at 0, 3 at 0.1');
    expect(seriesChart({ x: [1e-20, 1], y: [1, 2] }, { logX: true }).data[0].x).toEqual([1e-20, 1]);
  });

  test('are zero in the difference that scaling all wealth makes to the Gini', async () => {
    const base = { game: 'exchange', players: 5, maxRounds: 9 };
    const scaled = await lab.compare({ base, variants: { More: { startingCash: 110 } }, games: 20 }, { threads: 1 });
    expect(lab.differenceChart(scaled).data[0].x).toEqual([0]);
    expect(table(scaled).rows[1].at(-1)).toBe('0 (0 to 0)');
    expect(lab.finding`${scaled.cells[1].difference.gini}`.text).not.toContain('e-');
  });

  test('are not confused with real tiny values', () => {
    expect(seriesChart({ y: [1e-19, 4e-19] }).alt).toContain('1.00e-19 at 0, 4.00e-19 at 1');
    expect(seriesChart({ y: [1, 1e-20] }, { logY: true }).data[0].y).toEqual([1, 1e-20]);
    expect(seriesChart({ y: [0.01, 1e18] }).data[0].y).toEqual([0.01, 1e18]);
    expect(table([{ p: 0.5 }, { p: 1e-20 }]).rows.flat()).toEqual(['0.5', '1e-20']);
    expect(table([{ a: { mean: 2e-19, ci95: [1e-19, 3e-19] } }]).rows).toEqual([['2.00e-19 (1.00e-19 to 3.00e-19)']]);
  });
});

describe("a histogram's far values", () => {
  const bulk = Array.from({ length: 97 }, (_, index) => 20 + (index % 40));

  test('share a bar at their end, which is counted', () => {
    const { data, alt } = histogram([-900, ...bulk, 500, 1000]);
    const [{ y, hovertext }] = data;
    expect([y.length, y[0], y.at(-1)]).toEqual([42, 0.01, 0.02]);
    expect([hovertext[0], hovertext.at(-1)]).toEqual(['19 or less', '60 or more']);
    expect(alt).toContain('first bar holds 1 value of 19 or less, down to −900');
    expect(alt).toContain('last bar holds 2 values of 60 or more, up to 1,000');
  });

  test('keep their place if they are marked, many, or a set of their own', () => {
    const figures = [
      histogram([...bulk, 1000], { references: [{ x: 1000 }] }),
      histogram([...bulk, ...Array(10).fill(1000)]),
      histogram({ Most: bulk, Few: [1000] }),
    ];
    for (const { data } of figures) expect(data[0].x.at(-1)).toBeGreaterThan(1000);
  });
});

test('typed numbers stay apart, and stay above zero, beside far larger ones', () => {
  expect(table([1, ...NEAR].map((a) => ({ a }))).rows.flat()).toEqual(['1', ...WRITTEN]);
  expect(table({ games: 10_000, a: NEAR[0], b: NEAR[2] }).rows.map(([, text]) => text)).toEqual([
    '10,000',
    WRITTEN[0],
    WRITTEN[2],
  ]);
  expect(seriesChart({ x: [1e-12, 1e-10, 1e4], y: [1, 2, 3] }).data[0].x).toEqual([1e-12, 1e-10, 1e4]);
});
