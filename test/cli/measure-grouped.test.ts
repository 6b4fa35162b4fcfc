import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { monopoly, ROOT, scratchFolder } from '../support/command.js';

const measure = (args, input) => monopoly(['measure', '-', ...args], { input });
const SHARES = 'Group,Share of wealth\nBottom 50%,2.5\nNext 40%,30.5\nNext 9%,36.5\nTop 1%,30.5';

test('gives shares a lower bound in JSON, and places it among the countries named', () => {
  const countries = ['--among-countries', 'income', '--countries', 'Kenya, Korea, Rep.,per'];
  expect(JSON.parse(measure(['--kind', 'shares', ...countries, '--format', 'json'], SHARES).stdout)).toMatchObject({
    formatVersion: 1,
    measures: { gini: expect.closeTo(0.7363, 12), giniCorrected: null },
    bounds: { gini: 'at least' },
    amongCountries: {
      places: [{ bound: 'at least', place: 'above the highest, Peru (0.401)' }],
      countries: [{ code: 'KOR' }, { code: 'KEN', year: 2022 }, { code: 'PER' }],
    },
    notes: expect.arrayContaining([expect.stringContaining('lower bound')]),
  });
});

test("gives brackets' two bounds in CSV", () => {
  // All at their means, 5 and 15, or half at each end: 0, 10, 10 and 20.
  const flags = '--kind brackets --column Mean --weights People --format csv'.split(' ');
  const { stdout } = measure(flags, 'From,To,People,Mean\n0,10,30,5\n10,20,30,15\n20,30,0,25');
  expect(parse(stdout, { columns: true, cast: true })).toMatchObject([
    { giniBounds_low: 0.25, giniBounds_high: 0.375 },
  ]);
});

test("resamples a survey's households, and names a stratum that has only one", () => {
  const flags = '--column income --weights weight --clusters household --strata region --format json'.split(' ');
  const { intervals, notes } = JSON.parse(
    monopoly(['measure', join(ROOT, 'test/fixtures/households.csv'), ...flags]).stdout,
  );
  // R's survey 4.5 gives 0.0157.
  expect(Math.abs(intervals.gini.se / 0.0157 - 1)).toBeLessThan(0.08);
  expect(notes.at(-1)).toContain('360 clusters again within 4 strata');
  const lone = measure(flags, 'region,household,weight,income\nNorth,1,2,10\nNorth,2,2,30\nSouth,3,4,20\nSouth,3,4,70');
  expect(lone).toMatchObject({ status: 2, stderr: expect.stringContaining('stratum "South" has only one cluster') });
});

test("leaves a model's option its flag, and makes way with ours", () => {
  const model = join(scratchFolder(), 'towns.js');
  writeFileSync(model, "export default { name: 'towns', options: { clusters: 2, countries: 1 }, round() {} };");
  const games = `--among-games --rounds 1 --games 20 --model ${model} --clusters 3 --countries 4`;
  const ours = '--among-countries wealth --monopoly-countries Spain --format json';
  const { amongGames, amongCountries } = JSON.parse(measure(`${games} ${ours}`.split(' '), '10\n30').stdout);
  expect(amongGames.verdict).toMatch(/clusters: 3.*countries: 4/);
  expect(amongCountries.countries).toMatchObject([{ name: 'Spain' }]);
});

test('offers our flag by the name that it then has', () => {
  const model = join(scratchFolder(), 'towns.js');
  writeFileSync(model, "export default { name: 'towns', options: { zero: 2 }, round() {} };");
  const { stderr } = measure(['--model', model, '--among-games', '--rounds', '1'], 'Wealth\n10\nbankrupt\n30');
  expect(stderr).toContain('--monopoly-zero bankrupt');
});

test.each([
  ['Group,Median income\nBottom 50%,10\nTop 50%,30', 'holds medians'],
  ['Group,Income\nBottom 90%,10\nTop 10%,30', "each group's mean or its total"],
])('does not guess what the groups of %j hold in all', (table, cause) => {
  expect(measure(['--kind', 'shares'], table)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

// Between two groups, the Gini is the poorer one's share of the people less its share of the whole.
test.each([
  ['Total income', 0.9 - 10 / 40],
  ['Mean income', 0.9 - 9 / 12],
])('reads unequal groups under %s', (heading, gini) => {
  const { stdout } = measure(['--kind', 'shares'], `Group,${heading}\nBottom 90%,10\nTop 10%,30`);
  expect(stdout).toContain(`at least ${gini.toFixed(3)}`);
});

test.each([
  [['--countries', 'Kenya'], '--countries needs --among-countries'],
  [['--among-countries', 'income', '--countries', 'Kenia'], "Did you mean 'Kenya'?"],
])('exits 2 for %j', (args, message) => {
  expect(measure(args, '10\n30')).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});
