import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError, loadTable, readTable } from '../../lib/index.js';
import { lines } from './tables.js';
import { cellXml, workbook } from './workbook.js';

const SIX = [1500, 320, 4180.5, -120, 2000, 0];
const load = (name, options) => loadTable(fileURLToPath(new URL(`tables/${name}`, import.meta.url)), options);
const valuesOf = async (source, options) => (await readTable(source, options)).values;

describe('saved files', () => {
  test.each([
    ['class-us.csv', 'Left out 1 row of totals: line 11'],
    ['class-de.csv', 'from "Vermögen"'],
    ['pasted.txt', 'with no headings'],
    ['missing.tsv', 'Left out 2 rows with no value: line 4'],
  ])('%s gives the six amounts, and says: %s', async (name, words) => {
    const { values, notes } = await load(name);
    expect([values, notes.join(' ')]).toEqual([SIX, expect.stringContaining(words)]);
  });

  test('groups go by a heading in any case, or by number', async () => {
    for (const by of ['table', 1]) expect((await load('class-us.csv', { by })).groups).toEqual([...'111222']);
  });

  test('1.500 reads two ways until an option settles it, and a slip names its line', async () => {
    await expect(load('ambiguous.csv')).rejects.toThrow(/"1\.500" on line 2 reads two ways.*decimal: "comma".*1500/);
    expect((await load('ambiguous.csv', { decimal: 'comma' })).values).toEqual([1500, 2250, 320]);
    await expect(load('typo.csv')).rejects.toThrow('Line 3: "32O"');
    expect((await load('typo.csv', { skip: 3 })).values).toEqual([1500, 4180]);
  });

  test('UTF-16, another named encoding and a Blob are read, and other files are refused', async () => {
    expect(await valuesOf(Buffer.from('\ufeffwealth\r\n5\r\n70', 'utf16le'))).toEqual([5, 70]);
    expect(await valuesOf(new Blob(['5\r70']))).toEqual([5, 70]);
    const cyrillic = Buffer.from('\xc0;5\n\xc1;70', 'latin1');
    expect((await readTable(cyrillic, { by: 1, encoding: 'windows-1251' })).groups).toEqual(['А', 'Б']);
    for (const start of [
      '%PDF-1.7',
      '\x89PNG\r\n\x1a\n\0\0\0\rIHDR',
      '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1',
      'PK\x03\x04 cut short',
    ]) {
      await expect(readTable(Buffer.from(start, 'latin1'))).rejects.toThrow('Save it as CSV or .xlsx');
    }
    await expect(load('nothing.csv')).rejects.toThrow('there is no such file');
    await expect(readTable('class.csv')).rejects.toThrow('loadTable');
  });
});

test.each([
  ['Top Hat 1,500 / Boot 320', { separator: 'space' }, /Line 1.*3 cells/],
  ['name,wealth / Hat,1,500 / Boot,320', {}, /Line 2.*3 cells.*quotation marks/],
  ['Hat,1,500 / Boot,320 / Dog,2,000', {}, /Line 1.*3 cells/],
  ['name,wealth,remark / Hat,1,500, / Boot,320, / Dog,40,', {}, /Line 2.*4 cells/],
  ['1,500 / 2,250', {}, /Line 1 reads two ways.*separator/],
  ['100 200 300', {}, /Line 1 reads two ways.*separator/],
  ['wealth / 1,500 / 320', {}, /reads two ways.*decimal/],
  ['wealth / 1.5 / 2,5 / 7', {}, /line 2 has a decimal point.*line 3 has a decimal comma/],
  ['wealth / $5 / 7 €', {}, /Line 3.*not in the unit of line 2/],
  ['share / 5% / 0.07', {}, /Line 3.*not in the unit of line 2/],
  ['wealth / 320¹ / 5 / 6', {}, /Line 2: "320¹"/],
  ['wealth / 5 / 1.5k', {}, /Line 3: "1.5k"/],
  ['wealth / 5 / 60 / about 300 or so dollars / 9', {}, /Line 4/],
  ['wealth / bankrupt / 5 / 60', {}, /Line 2: "bankrupt"/],
  ['name,wealth / Hat,none / Boot,5 / Dog,60', {}, /Line 2: "none"/],
  ['Hat,about 300 / Boot,5 / Dog,60', {}, /Line 1: "about 300"/],
  ['Hat,#DIV/0! / Boot,5 / Dog,60', {}, /Line 1: "#DIV/],
  ['Hat,32O / Boot,5 / Dog,60', {}, /Line 1: "32O"/],
  ['Hat,1500 / Boot,lost / Dog,60 / Car,70 / Ship,80', {}, /Line 2: "lost"/],
  ['name,cash,deeds / Hat,50,70 / Boot,90,20', {}, /Several columns.*"cash".*"deeds"/],
  ['table,name / 1,Hat / 2,Boot', {}, /No column looks like amounts/],
  ['name,2023,2024 / Hat,50,70 / Boot,90,20', {}, /Line 1 may hold headings/],
  ['name,wealth / Hat,50 / Boot,70 / Dog,10 / Yhteensä,130', {}, /Line 5.*equals the sum.*skip.*keep/],
  ['name,wealth / Total,130 / Hat,50 / Boot,70', {}, /Line 2.*named like a total/],
  ['name,wealth / Hat,50 / Boot,70 /  / Taken from our class survey, 2024', {}, /Line 5.*may be a note/],
  ['name,wealth / Hat,50 / Boot,70 / Rounds played,20', {}, /Line 4.*may be a note/],
  ['name,wealth / Hat,50 /  / Table,2 / Boot,70', {}, /Line 4.*may be a note/],
  ['Class,7 / Rounds,20 / name,wealth / Hat,50 / Boot,70', {}, /Line 3.*header: 3/],
  ['name,wealth / Hat,50 / Boot,70 / Gini,0.08', {}, /Line 4.*named like a statistic/],
  ['name,wealth / Hat,50 / Boot,70 / Max,70 / Min,50', {}, /Line 4.*named like a statistic/],
  ['name,wealth / Hat,50 / Boot,70 / Dog,30 / All,150 / Average,50', {}, /Line 5.*equals the sum/],
  ['team,name,wealth / Red,Hat,50 / Red,Boot,70 / Red,,120 / Blue,Dog,9', {}, /Line 4.*equals the sum/],
  ['name,wealth / Hat,50 / Boot,70 / Scottish terrier dog,bankrupt', {}, /Line 4: "bankrupt"/],
  ['name;wealth / Hat;$1,500 / Boot;$1,50', {}, /"\$1,500" on line 2 reads two ways, given "\$1,50" on line 3/],
  ['name;wealth / Hat;$1,500 / Boot;$2.300', {}, /"\$2.300" on line 3 reads two ways.*decimal/],
  ['name;wealth / Hat;1,500 / Boot;2,30', {}, /"1,500" on line 2 reads two ways, given "2,30"/],
  ['name,start,after 20 rounds / Hat,1500,50 / Boot,1500,70', {}, /Several columns/],
  ['name,houses,end of game / Hat,3,50 / Boot,8,70', {}, /Several columns/],
  ['name,wealth / "Hat,50 / Boot,70', {}, /Line 2 opens a quotation mark/],
  ['wealth,n / 50,-1 / 70,2', { weights: 'n' }, /Line 2.*below zero/],
  ['name,wealth / Hat,50', { column: 'welth' }, /no column "welth".*"wealth"/],
  ['wealth,wealth / 50,60', { column: 'wealth' }, /Several columns are called/],
  ['name,wealth', {}, /no numbers/],
  [' ', {}, /empty/],
])('stops at %j', async (text, options, message) => {
  await expect(readTable(lines(text), options)).rejects.toThrow(message);
});

test.each([
  ['$1,500 / ($320) / $ -', [1500, -320, 0]],
  ["CHF 1'500.50 / −320 / 40- / 1e3", [1500.5, -320, -40, 1000]],
  ['1 500,5 kr / 320,- / -kr 4', [1500.5, 320, -4]],
  ['₹12,34,567 / ="80" / 90* / 100 [a]', [1234567, 80, 90, 100]],
  ['```csv / wealth / 50 / 70 / ```', [50, 70]],
  ['100, 250, 40', [100, 250, 40]],
  ['Hat 1,500.5 / Boot 320', [1500.5, 320]],
  ['Token    Final wealth / Top Hat  1500 / Boot     320', [1500, 320]],
  ['| name | wealth | / |---|--:| / | Hat | 50 | / | Boot | 70 |', [50, 70]],
  ['sep=; / name;wealth / Hat;5,5 / Boot;70', [5.5, 70]],
  ['table,wealth / 1,500 / 1,320 / 2,700', [500, 320, 700]],
  [',name,wealth / 0,Hat,50 / 1,Boot,70', [50, 70]],
  ['Results, spring term / name,wealth / ,USD / Hat,50 / Boot,70', [50, 70]],
  ['Class,7 /  / name,wealth / Hat,50 / Boot,70', [50, 70]],
  ['name,wealth / Hat,50 / name,wealth / Boot,70 / Source: our survey, 2024', [50, 70]],
  ['wealth / 50 / 70 / These were counted by the players', [50, 70]],
  ['name,wealth / Hat,50 / Max,70 / Table 1 total,120 / Dog,5 / Car,6 / ,11 / Average,32.75 / Max,70', [50, 70, 5, 6]],
  ['skill,wealth / low,5 / average,70 / average,20 / high,9 / average,30', [5, 70, 20, 9, 30]],
  ['name,wealth / Hat,50 / Boot,70 / Max,60', [50, 70, 60]],
  ['Player 1;50 / Player 2;70 /  / Player 3;60', [50, 70, 60]],
  ['name,round 20 / Hat,50 / Boot,70', [50, 70]],
  ['wealth / 1.500 / 0.125', [1.5, 0.125]],
  ['wealth / 1.125 / 2.5', [1.125, 2.5]],
  ['name;wealth / Hat;1,500 / Boot;2.50', [1500, 2.5]],
  ['name,wealth / Total,120 / Hat,50 / Boot,70', [50, 70]],
  ['name,wealth / Hat,50 / Mean Machine,70', [50, 70]],
  ['name,skill,wealth / Hat,good,50 / Boot,poor,70 / Dog,average,10', [50, 70, 10]],
  ['Hat,n/a / Boot,70 / Dog,2000', [70, 2000]],
])('reads %j', async (text, values) => {
  expect(await valuesOf(lines(text))).toEqual(values);
});

test('reads weights, earlier amounts and rounds, and groups that are named only once', async () => {
  const text = lines('table,rounds,start,end,n / Red,20,5,50,2 / ,,6,70,1.5 / ,,,80,1 / Blue,9,7,10,0 / ,,8,30,1');
  expect(await readTable(text, { by: 'table', rounds: 'rounds', before: 'start', weights: 'n' })).toMatchObject({
    values: [50, 70, 30],
    groups: ['Red', 'Red', 'Blue'],
    before: [5, 6, 8],
    weights: [2, 1.5, 1],
  });
  const { groups } = await readTable(lines('team,wealth / Red,5 / red ,60 / ,7'), { by: 'team' });
  expect(groups).toEqual(['Red', 'Red', '(none)']);
});

test('any amounts come back from any country, separator and line end', async () => {
  const cents = fc.array(fc.integer({ min: -1e9, max: 1e9 }), { minLength: 1, maxLength: 8 });
  const style = fc.record({
    locale: fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'en-IN', 'sv-SE', 'pt-BR', 'nl-NL'),
    currency: fc.constantFrom('USD', 'EUR', 'GBP'),
    currencySign: fc.constantFrom('standard', 'accounting'),
    separator: fc.constantFrom(',', ';', '\t', '|'),
    end: fc.constantFrom('\n', '\r\n', '\r'),
  });
  await fc.assert(
    fc.asyncProperty(cents, style, async (amounts, { locale, separator, end, ...money }) => {
      const { format } = new Intl.NumberFormat(locale, {
        style: 'currency',
        currencyDisplay: 'narrowSymbol',
        ...money,
      });
      const row = (name, amount) => [name, `"${format(amount / 100)}"`].join(separator);
      const rows = [
        ...amounts.map((amount) => row('Hat', amount)),
        row(
          'Total',
          amounts.reduce((a, b) => a + b),
        ),
      ];
      const text = ['Our lesson', '', `Token${separator}Wealth`, ...rows].join(end);
      expect(await valuesOf(text)).toEqual(amounts.map((amount) => amount / 100));
    }),
    { numRuns: 200 },
  );
});

test('any text at all gives amounts or an InputError', async () => {
  const piece = fc.constantFrom(...'\n\n,,;\t "(-$.', '1', '20', '500', '2024', 'Total', 'wealth', 'n/a', 'Hat', '# ');
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 30, size: 'max' }), async (pieces) => {
      const outcome = await valuesOf(pieces.join('')).catch((error) => error);
      if (!(outcome instanceof InputError)) expect(outcome).toSatisfy((values) => values.every(Number.isFinite));
    }),
    { numRuns: 1500 },
  );
});

describe('workbooks', () => {
  const results = [
    ['Lesson'],
    [],
    [null, 'Token', 'Wealth'],
    [null, 'Hat', 1.125],
    [null, 'Dog', '$320'],
    [null, 'Total', 321.125],
  ];

  test('the one sheet with numbers is read, and its rows keep their numbers', async () => {
    const { values, notes } = await readTable(workbook({ About: [['Read me']], Results: results }));
    expect([values, notes.join(' ')]).toEqual([[1.125, 320], expect.stringMatching(/"Results".*totals: line 6/)]);
  });

  test('an error cell is a slip, and #N/A a missing value, as in CSV', async () => {
    const withError = (code) => {
      const cells = [cellXml('A1', 50), `<c r="A2" s="0" t="e"><f>A1/0</f><v>${code}</v></c>`, cellXml('A3', 70)];
      return workbook({ Sheet: cells.map((cell, row) => `<row r="${row + 1}">${cell}</row>`).join('') });
    };
    await expect(readTable(withError('#DIV/0!'))).rejects.toThrow(/Line 2: "#DIV\/0!".*skip: 2/);
    expect(await valuesOf(withError('#N/A'))).toEqual([50, 70]);
  });

  test('of several, one must be chosen', async () => {
    const book = workbook({ Monday: results, Friday: [[7], [80]] });
    await expect(readTable(book)).rejects.toThrow('sheet: "Friday"');
    for (const sheet of ['friday', 2]) expect(await valuesOf(book, { sheet })).toEqual([7, 80]);
  });

  test('a size that is over the limit, understated or spread over empty cells is refused', async () => {
    const declaring = (size) => {
      const book = Buffer.from(workbook({ Sheet: Array.from({ length: 100_000 }, (_, index) => index ** 3).join() }));
      book.writeUInt32LE(size, book.lastIndexOf('PK\x01\x02') + 24);
      return book;
    };
    await expect(readTable(declaring(2.1e8))).rejects.toThrow('200 MB once unpacked');
    await expect(readTable(declaring(1e6))).rejects.toThrow('unpacks to more than it says');
    const corner = `<row r="1048576">${cellXml('XFD1048576', 1)}</row>`;
    await expect(readTable(workbook({ Sheet: corner }))).rejects.toThrow('15,000,000 cells');
  });
});

test('text past the limits is refused', async () => {
  await expect(readTable('1\n'.repeat(2_000_001))).rejects.toThrow('2,000,000 rows');
  await expect(readTable('1;'.repeat(100_001))).rejects.toThrow('100,000 columns');
  await expect(readTable(new Uint8Array(100_000_001))).rejects.toThrow('100 MB');
});
