import fc from 'fast-check';
import { expect, test } from 'vitest';
import { escapeText, textWidth, wrap } from '../../dist/charts/drawing/text.js';
import { fitToWidth } from '../../dist/charts/fitting/fit.js';
import { gallery } from './gallery.js';

const figures = await gallery();
const plotHeight = ({ layout }) => layout.height - layout.margin.t - layout.margin.b;

test.each(Object.entries(figures))('%s is small, plain JSON that fitting leaves unchanged', (_, figure) => {
  const json = JSON.stringify(figure);
  expect(json.length).toBeLessThan(20_000);
  expect(json).not.toMatch(/NaN|Infinity|∞|\[object/);
  const { layout } = fitToWidth(figure, 340);
  expect(JSON.stringify(figure)).toBe(json);
  expect(layout.width).toBeUndefined();
  expect(340 - layout.margin.l - layout.margin.r).toBeGreaterThan(180);
});

test('a long title wraps, and the figure grows to hold it', () => {
  const [narrow, wide] = [340, 900].map((pixels) => fitToWidth(figures.lorenz, pixels));
  expect(narrow.layout.title.text.split('<br>').join(' ')).toBe(wide.layout.title.text);
  expect(narrow.layout.height).toBeGreaterThan(wide.layout.height);
  expect(plotHeight(narrow)).toBe(plotHeight(wide));
});

test('a figure made by hand keeps its own axes and legend', () => {
  const layout = { xaxis: { title: { text: 'x' } }, legend: { x: 0.5 } };
  expect(fitToWidth({ data: [], layout }, 340).layout).toEqual(layout);
});

test('wrapping loses nothing, splits no entity and overruns no line', () => {
  fc.assert(
    fc.property(fc.string({ maxLength: 200, size: 'max' }), (raw) => {
      const lines = wrap(escapeText(raw), 12, 100);
      expect(lines.join('').replaceAll(' ', '')).toBe(escapeText(raw).replaceAll(' ', ''));
      for (const line of lines) {
        expect(textWidth(line, 12)).toBeLessThanOrEqual(100);
        expect(line).not.toMatch(/&(?!#\d+;)/);
      }
    }),
  );
});
