import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { notebookJson, readNotebook } from '../../dist/notebook/running/ipynb.js';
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

  it.each([
    ['', 'it is not valid JSON'],
    ['{"nbformat": 4, "cells": [', 'it is not valid JSON'],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47]), 'it is not UTF-8 text'],
    ['{"name": "a package"}', 'nbformat is missing'],
    ['{"nbformat": 3, "worksheets": []}', 'nbformat should be 4, got 3'],
    ['{"nbformat": 4,}', 'not valid JSON at position 15'],
    ['{"nbformat": 4, "cells": [{"cell_type": "Code"}]}', 'should be "code" or "markdown" or "raw", got "Code"'],
    ['{"nbformat": 4, "cells": [{"cell_type": "code"}]}', 'cells.0.source is missing'],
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
