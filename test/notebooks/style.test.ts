import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, it } from 'vitest';
import { bundledNotebooks } from '../../dist/notebook/paths.js';

const BY_HAND = /\.to(Fixed|Precision|Exponential|LocaleString)\(|\bIntl\.|\b1\.96\b|\*\*Finding/;
const NODE_ONLY = /\b(process\.|require\(|Buffer\b|__dirname)|from '(?!monopoly-lab')/;

const PARAMETER = /^const \w+(: [\w[\]' |]+)? = ([\d_.]+|'[^']*'|true|false|\[[\d_., ]*\]); \/\/ .{10,}$/;

const notebooks = bundledNotebooks();

it('finds the notebooks', () => {
  expect(notebooks.length).toBeGreaterThanOrEqual(8);
});

describe.each(notebooks.map((path) => [basename(path), path]))('%s', (_, path) => {
  const { cells } = JSON.parse(readFileSync(path, 'utf8'));
  const sourcesOf = (type) =>
    cells.filter((cell) => cell.cell_type === type).map(({ source }) => [source].flat().join('').trimEnd());
  const code = sourcesOf('code').map((source) => source.split('\n'));
  const tagged = cells.filter(({ metadata }) => metadata.tags?.includes('parameters'));
  const parameters = tagged[0]?.source.join('');

  it('has one cell of parameters near the top, each with its label', () => {
    expect(tagged).toHaveLength(1);
    expect(cells.filter((cell) => cell.cell_type === 'code')[1]).toBe(tagged[0]);
    const lines = parameters.replace(/`[^`]*`/g, "''").split('\n');
    expect(lines.filter((line) => !PARAMETER.test(line))).toEqual([]);
  });

  it('has a median code cell of at most 5 lines, and none over 15', () => {
    const lengths = code.map((lines) => lines.length).sort((a, b) => a - b);
    const middle = (lengths.length - 1) / 2;
    expect((lengths[Math.floor(middle)] + lengths[Math.ceil(middle)]) / 2).toBeLessThanOrEqual(5);
    expect(code.filter((lines) => lines.length > 15 && lines.join('\n') !== parameters)).toEqual([]);
  });

  it('has at most three code cells in a row', () => {
    expect(cells.map((cell) => cell.cell_type).join()).not.toContain('code,code,code,code');
  });

  it('has no line of code over 100 characters', () => {
    expect(code.flat().filter((line) => line.length > 100)).toEqual([]);
  });

  it('leaves formatting and intervals to the library, and needs nothing of Node', () => {
    expect(code.flat().filter((line) => BY_HAND.test(line) || NODE_ONLY.test(line))).toEqual([]);
  });

  it('links only to other notebooks, which are all that a copied folder holds', () => {
    const targets = [
      ...sourcesOf('markdown')
        .join('\n')
        .matchAll(/\]\(([^)#]+)/g),
    ].map(([, target]) => target);
    expect(targets.filter((target) => !notebooks.some((other) => basename(other) === target))).toEqual([]);
  });

  it('marks only prose as describing the original run, and neither its title nor its things to try', () => {
    const marked = cells.filter(({ metadata }) => metadata.tags?.includes('original-run'));
    expect(marked.filter((cell) => cell.cell_type !== 'markdown')).toEqual([]);
    expect(marked.flatMap(({ source }) => source).filter((line) => /^(# |## Things)/.test(line))).toEqual([]);
  });

  it('ends with things to try', () => {
    expect(sourcesOf('markdown').at(-1)).toMatch(/^## Things to try$/m);
  });

  it('shows no NaN and no stray object', () => {
    const outputs = cells.flatMap((cell) => cell.outputs ?? []);
    const texts = outputs.map(({ text, data }) => [text ?? data?.['text/plain'] ?? []].flat().join(''));
    expect(texts.filter((text) => /\bNaN\b|\[object /.test(text))).toEqual([]);
  });
});
