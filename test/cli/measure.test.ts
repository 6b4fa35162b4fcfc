import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { workbook } from '../data/workbook.js';
import { monopoly, ROOT, scratchFolder } from '../support/command.js';

const file = (name) => join(ROOT, 'test/data/tables', name);
const measure = (args, input) => monopoly(['measure', ...args], { input });

test('prints what was read and the measures, overall and by group', () => {
  const { stdout } = measure([file('class-us.csv'), '--by', 'table']);
  expect(stdout).toMatch(/^Read 6 amounts.*of totals.*too small.*Group 2.*Theil index.*Between/s);
  const report = JSON.parse(measure([file('class-de.csv'), '--by', 'Tisch', '--format', 'json']).stdout);
  // The gaps between 320, 1500 and 4180.5 add up to 7721.
  const first = { name: '1', n: 3, measures: { gini: expect.closeTo(7721 / (3 * 6000.5), 12) } };
  expect(report).toMatchObject({ formatVersion: 1, n: 6, groups: [first, { name: '2' }] });
});

test('reads a workbook from standard input, and keeps a name that looks like a formula as text', () => {
  const book = workbook({
    Sheet: [
      ['team', 'wealth'],
      ['=1+1', 100],
      ['=1+1', 300],
    ],
  });
  const rows = parse(measure(['-', '--by', 'team', '--format', 'csv'], book).stdout, { columns: true });
  expect(rows).toMatchObject([
    { group: '', gini: '0.25' },
    { group: "'=1+1", n: '2' },
  ]);
});

test('places the groups among games and countries, with a figure for each', () => {
  const folder = scratchFolder();
  const games = ['--among-games', '--rounds', 'turns', '--games', '20', '--strategies', 'eager'];
  const rest = ['--among-countries', 'wealth', '--format', 'json', '--figure', join(folder, 'x.svg')];
  const { amongGames, amongCountries } = JSON.parse(
    measure(['-', ...games, ...rest], 'turns;wealth\n2;100\n2;900').stdout,
  );
  expect(amongGames.places).toMatchObject([{ players: 2, rounds: 2, percentile: 100 }]);
  expect(amongGames.verdict).toMatch(/official rules \(strategies: eager\), with 2 players and 2 rounds/);
  expect(amongCountries.places).toMatchObject([{ gini: expect.closeTo(0.8, 12) }]);
  expect(readdirSync(folder).sort()).toEqual(['x-countries.svg', 'x-curves.svg', 'x-games.svg', 'x.svg']);
  expect(readFileSync(join(folder, 'x-countries.svg'), 'utf8')).toContain('Slovakia');
});

test.each([
  [[file('ambiguous.csv')], /"1\.500" on line 2.*--decimal comma/],
  [[file('typo.csv')], /Line 3: "32O".*--skip 3/],
  [[file('class-us.csv'), '--column', 'cash'], /--column "Final wealth"/],
  [[file('pasted.txt'), '--among-games'], /needs --rounds/],
  [[file('pasted.txt'), '--salary', '400'], /--salary needs --among-games/],
])('exits 2 with the flag that would settle it: %#', (args, message) => {
  expect(measure(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test('takes codes, words for nothing and conditions as flags', () => {
  const table = 'Pay,income\nannual,100\nannual,-99\nannual,9999999\nannual,broke\nhourly,7\nannual,300';
  const flags = ['--missing', '-99,9999999', '--zero', 'broke', '--where', 'Pay=annual', '--format', 'json'];
  // The gaps between 0, 100 and 300 add up to 600.
  expect(JSON.parse(measure(['-', ...flags], table).stdout)).toMatchObject({ n: 3, measures: { gini: 0.5 } });
  expect(measure(['-', '--missing', '9,999,999'], table).stderr).toMatch(/write 9999999/);
  expect(measure([file('brackets.csv')]).stderr).toMatch(/--kind brackets.*--weights Households.*--top-mean/s);
});
