import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitToWidth } from '../../dist/charts/fitting/fit.js';
import { raiseFlags, spreadOut } from '../../dist/charts/fitting/spacing.js';
import { seriesChart } from '../../dist/index.js';

const between = (min, max) => fc.integer({ min, max });
const labels = fc
  .array(fc.record({ at: between(0, 300), width: between(10, 140), height: between(15, 35) }), {
    minLength: 1,
    maxLength: 8,
  })
  .map((list) => list.sort((a, b) => a.at - b.at));

test('labels beside a plot stay in order, apart and within it', () => {
  fc.assert(
    fc.property(labels, (list) => {
      const middles = spreadOut(
        list.map(({ at }) => at),
        list.map(({ height }) => height),
        300,
      );
      const edges = [
        0,
        ...middles.flatMap((middle, index) => [-1, 1].map((side) => middle + (side * list[index].height) / 2)),
        300,
      ];
      expect(edges).toEqual(edges.toSorted((a, b) => a - b));
    }),
  );
  expect(spreadOut([100, 100, 200], [20, 20, 20], 300)).toEqual([90, 110, 200]);
});

test('labels above a plot stay apart and within the figure', () => {
  fc.assert(
    fc.property(labels, (list) => {
      const boxes = raiseFlags(list, -50, 320).map((place, index) => ({ ...list[index], ...place }));
      const isClear = (a, b) => a.left + a.width <= b.left || a.bottom + a.height <= b.bottom;
      for (const [index, box] of boxes.entries()) {
        expect(box.left >= -50 && box.left + box.width <= 320).toBe(true);
        for (const other of boxes.slice(0, index)) expect(isClear(box, other) || isClear(other, box)).toBe(true);
      }
    }),
  );
});

test('a label stands at its line, once, and not where the line is out of view', () => {
  const references = [
    { x: 100, label: 'Here' },
    { y: 9, label: 'Too high' },
  ];
  const figure = seriesChart({ x: [1, 1000], y: [1, 2] }, { logX: true, yRange: [0, 3], references });
  expect(fitToWidth(figure, 400).layout.annotations).toMatchObject([{ text: 'Here', x: 2 }]);
});
