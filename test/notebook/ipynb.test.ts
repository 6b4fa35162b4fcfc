import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readNotebook } from '../../dist/notebook/running/ipynb.js';
import { notebookJson } from '../../dist/notebook/running/ipynb-json.js';
import { staleCells } from '../../dist/notebook/running/stale.js';
import { scratchFolder } from '../support/command.js';
import { code, displayed, markdown, notebookOf, printed } from '../support/notebooks.js';

function read(content, folder = scratchFolder()) {
  const path = join(folder, 'n.ipynb');
  writeFileSync(path, content);
  return readNotebook(path).notebook;
}

describe('the notebook format', () => {
  it('keeps any text, and fields that it does not know, through writing and reading', () => {
    const folder = scratchFolder();
    fc.assert(
      fc.property(fc.array(fc.string({ unit: 'grapheme' })), (lines) => {
        const text = lines.join('\n');
        const outputs = [printed(text), displayed({ 'text/plain': text, 'application/json': lines })];
        const notebook = notebookOf([markdown(text, { metadata: { slideshow: 1 } }), code(text, outputs)]);
        expect(read(notebookJson(notebook), folder)).toEqual(notebook);
      }),
    );
  });

  it.each([
    ['a byte order mark', (json) => `\ufeff${json}`],
    ['UTF-16', (json) => Buffer.from(`\ufeff${json}`, 'utf16le')],
    ['Windows line ends', (json) => json.replaceAll('\n', '\r\n')],
  ])('reads %s', (_, encode) => {
    const notebook = notebookOf([markdown('# Größe\n€')]);
    expect(read(encode(notebookJson(notebook)))).toEqual(notebook);
  });

  it('keeps cells and outputs that are damaged or of a later version, through reading and writing', () => {
    const outputs = [{ output_type: 'hologram', depth: 3 }, { output_type: 'stream' }, null];
    const cells = [{ cell_type: 'quiz', answer: 42 }, { cell_type: 'code' }, 7, code([], outputs)];
    expect(JSON.parse(notebookJson(read(JSON.stringify({ nbformat: 4, cells })))).cells).toEqual(cells);
  });

  it('reads the numbers that Python writes and JSON lacks', () => {
    const json = notebookJson(notebookOf([code('"NaN"', [displayed({ 'application/json': 'ODD' })])]));
    const [cell] = read(json.replace('"ODD"', '[NaN, -Infinity, 1]')).cells;
    expect([cell.source, cell.outputs[0].data['application/json']]).toEqual(['"NaN"', [null, null, 1]]);
  });

  it('names the file whose metadata is too deep to be saved again', () => {
    const deep = `${'['.repeat(20_000)}${']'.repeat(20_000)}`;
    expect(() => read(`{"nbformat":4,"cells":[],"metadata":{"a":${deep}}}`)).toThrow(
      /n\.ipynb has metadata that is nested/,
    );
  });

  it.each([
    ['', 'it is not valid JSON'],
    ['{"nbformat": 4, "cells": [', 'it is not valid JSON'],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47]), 'it is not UTF-8 text'],
    ['{"name": "a package"}', 'nbformat is missing'],
    ['{"nbformat": 3, "worksheets": []}', 'nbformat should be 4, got 3'],
    ['{"nbformat": 4,}', 'not valid JSON at position 15'],
  ])('says what is wrong with %j', (content, fault) => {
    expect(() => read(content)).toThrow(fault);
  });
});

describe('stale outputs', () => {
  const figure = (y, svg = '<svg/>', alt = 'A line') =>
    displayed({ 'application/vnd.plotly.v1+json': { data: [{ y }] }, 'image/svg+xml': svg, 'text/plain': alt });
  const file = (outputs) => ({ path: 'n.ipynb', notebook: notebookOf([markdown('# N'), code('run()', outputs)]) });

  it.each([
    ['the bytes of a drawing', [figure([1], '<svg id="a"/>')], [figure([1], '<svg id="b"/>')]],
    ['the last digits of a number', [figure([0.3])], [figure([0.1 + 0.2])]],
    ['how text was split, and emptied progress bars', [printed('a'), displayed({}), printed('b')], [printed('ab')]],
  ])('ignore %s', (_, saved, fresh) => {
    expect(staleCells(file(saved), file(fresh))).toEqual([]);
  });

  it.each([
    ['a number', [figure([0.3])], [figure([0.300001])]],
    ['a new point', [figure([1])], [figure([1, 2])]],
    ['alt text', [figure([1])], [figure([1], '<svg/>', 'Two lines')]],
    ['printed text', [printed('0.41')], [printed('0.42')]],
    ['a finding', [displayed({ 'text/markdown': 'up' })], [displayed({ 'text/markdown': 'down' })]],
    ['a cell never run', [], [printed('1')]],
    ['an output that has gone', [printed('1')], []],
  ])('include %s', (_, saved, fresh) => {
    expect(staleCells(file(saved), file(fresh))).toEqual([expect.stringContaining('n.ipynb, cell 2 (run())')]);
  });
});
