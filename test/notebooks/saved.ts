import { readFileSync } from 'node:fs';
import { expect } from 'vitest';

export function expectNear(value, expected, tolerance) {
  expect(Math.abs(value - expected)).toBeLessThan(tolerance);
}

export const rises = (values) => values.slice(1).every((value, index) => value > values[index]);
export const falls = (values) => rises(values.toReversed());

const NUMBER = '(−?[\\d,]*\\.?\\d+)';

/** A pattern for a phrase, wherever its lines break. Each # is a number, and each … skips to the next words. */
export function phrase(words) {
  const plain = words.replace(/[().*$?[\]]/g, '\\$&').replaceAll(' ', '\\s+');
  return new RegExp(plain.replaceAll('…', '.*?').replaceAll('#', NUMBER), 's');
}

/** What a committed notebook shows: its Plotly figures, and all the text of its outputs. */
export function savedOutputs(name) {
  const { cells } = JSON.parse(readFileSync(new URL(`../../notebooks/${name}.ipynb`, import.meta.url), 'utf8'));
  const outputs = cells.flatMap((cell) => cell.outputs ?? []);
  const figures = outputs.flatMap(({ data }) => data?.['application/vnd.plotly.v1+json'] ?? []);
  const text = outputs.map(({ text, data }) => [text ?? data?.['text/plain'] ?? []].flat().join('')).join('\n');
  /** The one figure whose title matches. */
  function figure(title) {
    const found = figures.filter(({ layout }) => title.test(layout.title.text.replaceAll('<br>', ' ')));
    if (found.length !== 1) throw new Error(`${found.length} figures in ${name} match ${title}`);
    return found[0];
  }
  return {
    text,
    figures,
    figure,
    /** A figure's trace, by its name in the legend. */
    trace: (title, legend = '') => figure(title).data.find((trace) => trace.name === legend),
    /** A figure's lines, without their bands. `at` reads one at a value of x. */
    linesOf: (title) =>
      figure(title)
        .data.filter(({ mode }) => mode !== 'none')
        .map((line) => ({ ...line, at: (x) => line.y[line.x.indexOf(x)] })),
    /** The numbers that a `phrase`, or a pattern's groups, capture in the text. */
    numbers(pattern) {
      const match = (typeof pattern === 'string' ? phrase(pattern) : pattern).exec(text);
      if (match === null) throw new Error(`Nothing in ${name} matches ${pattern}`);
      return match.slice(1).map((number) => Number(number.replaceAll(',', '').replace('−', '-')));
    },
  };
}
