import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyAmount, usualAmount } from '../../lib/data/cells/amount.js';
import { split } from '../../lib/data/cells/split.js';
import { readTable } from '../../lib/index.js';
import { read } from './tables.js';

test('the quick way to an amount agrees with the general one', () => {
  const piece = fc.constantFrom(...'$£-,.0', '1', '25', '500', ',000', '.50');
  const agrees = (pieces) => {
    const quick = usualAmount(pieces.join(''));
    if (quick) expect(quick).toEqual(anyAmount(pieces.join('')));
  };
  fc.assert(fc.property(fc.array(piece, { maxLength: 5 }), agrees), { numRuns: 5000 });
});

test('any cells come back as they were written, with or without a space after each comma', () => {
  const cell = fc
    .array(fc.constantFrom('a', ', ', '"', ' "', ';', '7'), { minLength: 1, maxLength: 5 })
    .map((parts) => `${parts.join('')}x`.trim());
  const rows = fc.array(fc.array(cell, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(rows, fc.constantFrom(',', ', '), (cells, delimiter) => {
      const found = split(stringify(cells, { quoted: true, delimiter }), 'comma').rows.map((row) => row.cells);
      expect(found).toEqual(cells.map((row) => row.map((text) => text.replace(/ +/g, ' '))));
    }),
    { numRuns: 500 },
  );
});

test('a cell over two lines moves the numbers of the later ones', async () => {
  await expect(read('name,wealth / "Top / Hat",5 / Dog,x7x')).rejects.toThrow('Line 4');
});

test('a sep= line is obeyed', async () => {
  expect((await read('sep=, / 1,500 / 2,250', { column: 2 })).values).toEqual([500, 250]);
  expect((await read('sep=| / a;1|5 / b;2|70', { by: 1 })).groups).toEqual(['a;1', 'b;2']);
  await expect(read('sep=^ / a^5')).rejects.toThrow('Line 1 names "^"');
});

test.each([
  ['utf8', 'Jos\ufffd;5\nZoë;70'],
  ['latin1', 'BMW;5\nCafé;70'],
  ['latin1', 'Hat;5\nZoë;70'],
  ['utf16le', 'Hat;5\nZoë;70'],
  ['utf16le', '\ufeff李;5\nZoë;70'],
])('names in %s come back whole: %j', async (encoding, text) => {
  const names = text
    .replace('\ufeff', '')
    .split('\n')
    .map((line) => line.split(';')[0]);
  expect((await readTable(Buffer.from(text, encoding), { by: 1 })).groups).toEqual(names);
});

test('a lone accent at the very end is found, and an unknown encoding is refused', async () => {
  const bytes = Buffer.from(`${'5;Hat\n'.repeat(50_000)}7;Café`, 'latin1');
  expect((await readTable(bytes, { by: 2 })).groups.at(-1)).toBe('Café');
  for (const encoding of ['klingon', 'iso-2022-kr'])
    await expect(readTable(bytes, { encoding })).rejects.toThrow('name of an encoding');
});

test('millions and billions are read, but a class called 7B is no amount', async () => {
  expect((await read('n,worth / A,$950 M / B,$1.2bn / C,$3 billion / D,$40k')).values).toEqual([
    950e6, 1.2e9, 3e9, 40e3,
  ]);
  expect((await read('set,score / 7B,50 / 8B,70')).values).toEqual([50, 70]);
});
