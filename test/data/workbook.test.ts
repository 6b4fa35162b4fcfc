import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { unitIn } from '../../lib/data/cells/workbook/formats.js';
import { loadTable, readTable } from '../../lib/index.js';
import { cellXml, workbook } from './workbook.js';

const FOUR = [2940, 1410, 780, 1860];
const load = (name, options) => loadTable(fileURLToPath(new URL(`workbooks/${name}.xlsx`, import.meta.url)), options);
const valuesOf = async (...book) => (await readTable(workbook(...book))).values;
const rowsXml = (cells) => cells.map((cell, row) => `<row r="${row + 1}">${cell}</row>`).join('');

describe('sheets', () => {
  test.each(['chartsheet', 'no-r', 'hidden-sheet'])('%s is read with no question', async (name) => {
    expect((await load(name)).values).toEqual(FOUR);
  });

  test('a hidden sheet is named, and is read on request', async () => {
    expect((await load('hidden-sheet')).notes.join()).toContain('The hidden sheet "Lists"');
    expect((await load('hidden-sheet', { sheet: 'Lists' })).values).toEqual([1, 2, 3]);
  });

  test('a chart that is chosen leads to the table', async () => {
    await expect(load('chartsheet', { sheet: 2 })).rejects.toThrow(/"Chart1" holds no table.*sheet: "Data"/);
  });

  test('parts may lie outside xl/', async () => {
    expect(await valuesOf({ Sheet: [[70], [20]] }, { folder: 'book' })).toEqual([70, 20]);
  });

  test('hidden rows are read, and the notes say so', async () => {
    const Sheet = `<row r="1">${cellXml('A1', 70)}</row><row r="2" hidden="1">${cellXml('A2', 20)}</row>`;
    const { values, notes } = await readTable(workbook({ Sheet }));
    expect([values, notes.join()]).toEqual([[70, 20], expect.stringMatching(/hides.*line 2/)]);
  });

  test('an empty cell that is only coloured does not count towards the limits', async () => {
    const far = '<row r="1048576"><c r="XFD1048576" s="0"/></row>';
    expect(await valuesOf({ Sheet: rowsXml([cellXml('A1', 70), cellXml('A2', 20)]) + far })).toEqual([70, 20]);
  });
});

describe('damage', () => {
  function spoilt(path, change) {
    const { [path]: part, ...parts } = unzipSync(readFileSync(new URL('workbooks/hidden-sheet.xlsx', import.meta.url)));
    return readTable(zipSync(change ? { ...parts, [path]: strToU8(change(strFromU8(part))) } : parts));
  }

  test.each([
    ['a sheet is cut short', 'xl/worksheets/sheet1.xml', (xml) => xml.slice(0, xml.indexOf('<row r="4"'))],
    ['a sheet is missing', 'xl/worksheets/sheet1.xml', undefined],
    ['its texts are missing', 'xl/sharedStrings.xml', undefined],
  ])('is named where %s', async (how, path, change) => {
    await expect(spoilt(path, change)).rejects.toThrow(`damaged: ${how}`);
  });

  test('does no harm in a part that holds no cells', async () => {
    expect((await spoilt('docProps/core.xml', () => '<a><b')).values).toEqual(FOUR);
  });
});

describe('dates', () => {
  const groupsOf = async (name) => [...new Set((await load(name, { by: 'Session' })).groups)];

  test('keep their times, and count from the year that the workbook names', async () => {
    expect(await groupsOf('datetime')).toEqual(['2026-03-02 10:00', '2026-03-02 14:00']);
    expect(await groupsOf('d1904-true')).toEqual(['2026-03-02', '2026-03-03']);
  });

  // Day 46083 is 2 March 2026, and 0.6043402778 of a day is 14:30:15.
  test.each([
    [46083.6043402778, 'dd/mm/yyyy', '2026-03-02'],
    [46083.6043402778, '[$-F800]dddd", the "d mmmm', '2026-03-02'],
    [46083.6043402778, 'd mmm h:mm AM/PM', '2026-03-02 14:30'],
    [46083.6043402778, 'yyyy-mm-dd hh:mm:ss', '2026-03-02 14:30:15'],
    [0.6043402778, 'h:mm', '14:30'],
  ])('%d shown as %s is %s', async (serial, format, text) => {
    const Sheet = [
      ['Session', 'Wealth'],
      [[serial, 1], 70],
    ];
    const { groups } = await readTable(workbook({ Sheet }, { formats: [format] }), { by: 'Session' });
    expect(groups).toEqual([text]);
  });
});

describe('units in formats', () => {
  test('dollars are not added to yen', async () => {
    await expect(load('currencies')).rejects.toThrow(/Line 3.*¥.*unit of line 2/);
  });

  test('one currency may be shown by its sign, its code or its name', async () => {
    const Sheet = FOUR.slice(0, 3).map((amount, at) => [[amount, at + 1]]);
    expect(await valuesOf({ Sheet }, { formats: ['0 "€"', '0 [$EUR]', '0 "Euro"'] })).toEqual([2940, 1410, 780]);
    await expect(valuesOf({ Sheet }, { formats: ['"$"0', '0 [$USD]', '0 [$CAD]'] })).rejects.toThrow(/^Line 3.*CAD/);
  });

  test('a percentage keeps its value, and as a label it names a group', async () => {
    const formats = ['0%'];
    expect(await valuesOf({ Sheet: [[[0.05, 1]], [0.3]] }, { formats })).toEqual([0.05, 0.3]);
    const points = [
      [0.5, 0.1],
      [0.9, 0.6],
      [1, 1],
    ].map((point) => point.map((share) => [share, 1]));
    const book = workbook({ Sheet: [['People', 'Wealth'], ...points] }, { formats });
    await expect(readTable(book)).rejects.toThrow('kind: "cumulative"');
    const { grouped } = await readTable(book, { kind: 'cumulative' });
    expect(grouped.groupSizes).toEqual([0.5, 0.4, 0.1].map((size) => expect.closeTo(size, 12)));
  });

  test.each([
    ['[$$-409]#,##0', '$'],
    ['"$"#,##0.00_);[Red]\\("$"#,##0.00\\)', '$'],
    ['_-* #,##0.00\\ "€"_-;\\-* #,##0.00\\ "€"_-;_-* "-"??\\ "€"_-;_-@_-', '€'],
    ['#,##0\\ [$EUR]', 'EUR'],
    ['[$KSh-441]#,##0', 'KSh'],
    ['_-* #,##0\\ _€_-', undefined],
    ['[$-409]#,##0', undefined],
    ['0.0%', '%'],
    ['0"%"', undefined],
  ])('%s shows %s', (format, unit) => expect(unitIn(format)).toBe(unit));

  test.each(['[$₪-40D] #,##0.00', '[$S/-280A]#,##0', '#,##0 [$€-de-DE]'])('%s is no date', async (format) => {
    const amounts = [60.5, 1234.56, 3e9];
    expect(await valuesOf({ Sheet: amounts.map((amount) => [[amount, 1]]) }, { formats: [format] })).toEqual(amounts);
  });
});

describe('merged cells', () => {
  test('give their group to each row beside them', async () => {
    expect((await load('merged-repeat', { by: 'Session' })).groups).toEqual([
      'Red',
      'Red',
      'Blue',
      'Blue',
      'Red',
      'Red',
    ]);
  });

  test("ask whether one amount is each row's", async () => {
    const Sheet = [['Token', 'Wealth'], ['Hat', 70], ['Dog'], ['Car', 20]];
    await expect(valuesOf({ Sheet }, { merges: ['B2:B3'] })).rejects.toThrow(/Line 3.*merged/);
  });

  test('do not make a person of a bare subtotal beside them', async () => {
    const Sheet = [
      ['Table', 'Token', 'Wealth'],
      ['Red', 'Hat', 70],
      [null, 'Dog', 20],
      [null, null, 90],
      ['Blue', 'Car', 5],
    ];
    expect(await valuesOf({ Sheet }, { merges: ['A2:A4'] })).toEqual([70, 20, 5]);
  });

  test('may make a heading two lines high', async () => {
    const Sheet = [
      ['Name', 'Wealth', 'Piece'],
      [null, null, 'Token', 'Colour'],
      ['A', 70, 'Hat', 'red'],
      ['B', 20, 'Dog', 'tan'],
    ];
    expect(await valuesOf({ Sheet }, { merges: ['A1:A2', 'B1:B2', 'C1:D1'] })).toEqual([70, 20]);
  });

  test('make no second person of a row that is two lines high', async () => {
    const Sheet = [['Token', 'Wealth'], ['Hat', 70], [], ['Dog', 20], []];
    expect(await valuesOf({ Sheet }, { merges: ['A2:A3', 'B2:B3', 'A4:A5', 'B4:B5'] })).toEqual([70, 20]);
  });
});

describe('formulas', () => {
  test.each(['uncached', 'uncalculated'])('one with no saved value is named, in %s', async (name) => {
    await expect(load(name)).rejects.toThrow('=1000+410');
  });

  test('those beside or under the amounts need no saved value', async () => {
    const formula = (address) => `<c r="${address}"><f>B2/B3</f><v></v></c>`;
    const row = (at, name, amount) =>
      cellXml(`A${at}`, name) + (amount ? cellXml(`B${at}`, amount) + formula(`C${at}`) : formula(`B${at}`));
    const headings = cellXml('A1', 'Name') + cellXml('B1', 'Wealth') + cellXml('C1', 'Percent');
    const cells = [headings, row(2, 'Hat', 70), row(3, 'Dog', 20), row(4, 'Total'), row(5, 'Gini')];
    expect(await valuesOf({ Sheet: rowsXml(cells) })).toEqual([70, 20]);
  });

  test('an empty text is a saved value', async () => {
    const cells = [cellXml('A1', 70), '<c r="A2" t="str"><f>IF(B2="","",B2)</f><v></v></c>', cellXml('A3', 20)];
    expect(await valuesOf({ Sheet: rowsXml([...cells, '<c r="A4" t="str"><f>""</f><v/></c>']) })).toEqual([70, 20]);
  });

  test('a saved value is read, though it be 0', async () => {
    const cells = [cellXml('A1', 70), '<c r="A2"><f>A1-70</f><v>0</v></c>', cellXml('A3', 20)];
    expect(await valuesOf({ Sheet: rowsXml(cells) })).toEqual([70, 0, 20]);
  });
});
