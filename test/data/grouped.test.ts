import { expect, test } from 'vitest';
import { measure } from '../../lib/index.js';
import { giniOf, questionsOf, read } from './tables.js';

const near = (numbers) => numbers.map((number) => expect.closeTo(number, 9));

test.each([
  ['unequal-groups.csv', {}, 'shares'],
  ['quintiles.csv', {}, 'shares'],
  ['lorenz-points.csv', { column: 2 }, 'cumulative'],
  ['brackets.csv', {}, 'brackets'],
  ['brackets.csv', { column: 'Households' }, 'brackets'],
  ['brackets.csv', { weights: 'Households' }, 'brackets'],
  ['brackets-with-means.csv', { column: 'Mean' }, 'brackets'],
  ['Category,Net worth / Top1,300 / Next9,360 / Next40,310 / Bottom50,30', {}, 'shares'],
  ['Group,People,Share of income / Workers,80,50 / Owners,20,50', { weights: 'People' }, 'shares'],
  ['Quartile,Income / 1,10 / 2,15 / 3,25 / 4,50', {}, 'shares'],
  ['Group,Share / Top 1%,30 / Top 10%,67 / Top 50%,97.5', {}, 'cumulative'],
  ['Group,Share / Bottom 50%,20 / Top 10%,35 / Top 1%,10', {}, 'cumulative'],
  ['p,L / 0,0 / 0.5,0.1 / 0.9,0.5 / 1,1', { column: 'L' }, 'cumulative'],
])('%j with %j is asked about, with %s first', async (table, options, value) => {
  const [{ remedies }] = await questionsOf(table, options);
  expect([remedies[0], remedies.at(-1)]).toMatchObject([{ option: 'kind', value }, { value: 'people' }]);
});

test.each([
  ['Season,Salary / 2018-19,500 / 2019-20,700 / 2020-21,900', {}],
  ['Seat,Wealth / 1-2,500 / 1-3,700 / 2-3,900', {}],
  ['Name,Age,Wealth / A,18-24,500 / B,25-34,700 / C,35-44,900', {}],
  ['Name,Tax,Wealth / A,20%,500 / B,30%,700 / C,50%,900', { column: 'Wealth' }],
  ['Name,Shares / A,500 / B,700 / C,900', {}],
  ['Group,Wealth / Bottom 50%,500 / Next 40%,700 / Top 10%,900', { kind: 'people' }],
])('%j is read as people', async (text, options) => {
  const { values, grouped, lowerBound } = await read(text, options);
  expect([values, grouped, lowerBound]).toEqual([[500, 700, 900], undefined, undefined]);
});

// The Ginis are numpy's.
test.each([
  ['unequal-groups.csv', { kind: 'shares' }, 0.7363],
  ['lorenz-points.csv', { kind: 'cumulative' }, 0.416],
  ['quintiles.csv', { kind: 'shares', skip: 7 }, 0.416],
  ['brackets-with-means.csv', { column: 'Mean', weights: 'Households' }, 0.454614],
  ['brackets-with-means.csv', { column: 'Mean', weights: 'Households', kind: 'brackets' }, 0.454614],
  ['fifths.csv', {}, 0.452174],
])('%s with %j has a Gini of at least %d', async (file, options, gini) => {
  expect(giniOf(await read(file, options))).toBeCloseTo(gini, 5);
});

test.each([
  ['shares', 'Group,Share / Top 10%,60% / Next 40%,30% / Bottom 50%,10% / Total,100%', {}],
  ['shares', 'percentile;share / p0p50;0,1 / p50p90;0,3 / p90p100;0,6', {}],
  ['shares', 'Group,Total wealth / 0-50%,20 / 50th to 90th percentile,60 / Top 10 percent,120', {}],
  ['shares', 'Group,Mean wealth / Bottom 50%,2 / Next 40%,7.5 / Top 10%,60', {}],
  ['shares', 'Class,Homes,Share / Poor,500,10 / Middle,400,30 / Rich,100,60', { weights: 'Homes' }],
  ['cumulative', 'p,L / 0,0 / 0.5,0.1 / 0.9,0.4 / 1,1', { column: 'L' }],
  ['cumulative', 'Group,Share / Bottom 50%,10 / Bottom 90%,40', {}],
  ['shares', 'Group,Per capita wealth / Bottom 50%,2 / Next 40%,7.5 / Top 10%,60', {}],
  ['cumulative', 'Group,Share / Top 10%,60 / Top 50%,90', {}],
  ['cumulative', 'Group,Share / Top 50%,90 / Top 10%,60', {}],
  ['cumulative', 'Group,Share / Top 10%,60 / Bottom 50%,10', {}],
  ['cumulative', 'Group,Share / Top 10%,60 / Bottom 90%,40 / Bottom 50%,10', {}],
  ['cumulative', 'percentile,share / p90p100,0.6 / p0p50,0.1', {}],
  ['cumulative', 'Group,Share / Bottom 50%,10 / Next 40%,40 / Top 10%,100', {}],
  ['cumulative', 'People,Cumulative wealth / 100%,2000 / 90%,800 / 50%,200', {}],
  ['cumulative', 'Class,Cumulative homes,Share / a,500,10 / b,900,40 / c,1000,100', { weights: 2 }],
  ['cumulative', 'Class,Homes,So far / Poor,500,10 / Middle,400,40 / Rich,100,100', { weights: 'Homes' }],
])('as %s, %j gives the same three groups', async (kind, text, options) => {
  const { grouped } = await read(text, { kind, ...options });
  expect(grouped).toEqual({ groupShares: near([0.1, 0.3, 0.6]), groupSizes: near([0.5, 0.4, 0.1]) });
});

test.each([
  ['Top 0.1%,13 / Top 1%,30', [0.7, 0.17, 0.13], [0.99, 0.009, 0.001]],
  ['Bottom 20%,0.1% / Bottom 50%,0.9%', [0.001, 0.008, 0.991], [0.2, 0.3, 0.5]],
  ['Bottom 20%,-1.5 / Bottom 50%,0.4', [-0.015, 0.019, 0.996], [0.2, 0.3, 0.5]],
  ['Top 10%,75 / Top 50%,101.5', [-0.015, 0.265, 0.75], [0.5, 0.4, 0.1]],
])('the small shares and debts in %j stay percentages', async (rows, shares, sizes) => {
  const { grouped } = await read(`Group,Share / ${rows}`, { kind: 'cumulative' });
  expect(grouped).toEqual({ groupShares: near(shares), groupSizes: near(sizes) });
});

test("an open lowest bracket's upper bound allows for debts", async () => {
  const options = { kind: 'brackets', weights: 'n', column: 'Mean' };
  // For −8, 9, 9 and twenty people with 20, the gaps between all pairs come to 34 + 20 × 50, and the total to 410.
  const { grouped } = await read('Wealth,n,Mean / Under 10,3,3.3333 / 10 to 20,20,20', options);
  expect(measure(grouped).giniBounds[1]).toBeGreaterThan((34 + 20 * 50) / (23 * 410));
});

test('says what it makes of weighted groups, and of a gap between brackets', async () => {
  const { notes } = await read('brackets-with-means.csv', { column: 'Mean', weights: 'Households' });
  expect(notes.join()).toMatch(/lower bound.*kind brackets/);
  const gapped = await read('Income,n / 0-10,5 / 10-20,9 / 50-90,3', { kind: 'brackets', weights: 'n' });
  expect(gapped.notes.join()).toContain('between lines 3 and 4');
});

test.each([
  'Income;n / 0-9k;5 / 10 thousand to 24 thousand;12 / 25k+;2',
  'Income;n / Under $10,000;5 / $10,000 to $24,999;12 / $25,000 or more;2 / Total;19',
  'Einkommen;n / unter 10.000 €;5 / 10.000 bis unter 25.000 €;12 / 25.000 € und mehr;2',
  'Income;n / 25k+;2 / 10-25k;12 / <10k;5',
  'From;To;n / 0;9999;5 / 10000;24999;12 / 25000;and over;2',
])('%j gives the same three brackets', async (text) => {
  expect((await read(text, { kind: 'brackets', weights: 'n', topMean: 80_000 })).grouped.brackets).toEqual([
    { from: 0, to: 10_000, count: 5 },
    { from: 10_000, to: 25_000, count: 12 },
    { from: 25_000, count: 2, mean: 80_000 },
  ]);
});

test('only a whole set of equal groups is a lower bound, though the top hold as much as the rest', async () => {
  const fifths = 'Quintile,Income / Lowest,400 / Second,900 / Third,1400 / Fourth,2300 / Highest,5000';
  for (const table of ['fifths.csv', fifths]) expect((await read(table)).lowerBound).toBe(true);
  expect((await read('year-headings.csv', { column: '2022' })).lowerBound).toBeUndefined();
  expect((await read(fifths, { skip: 6 })).notes.join()).toMatch(/Warning.*no whole set/);
  await expect(read(`${fifths} / All households,2000`)).rejects.toThrow(/Line 7.*all the groups/);
});

test.each([
  ['quintiles.csv', { kind: 'shares' }, /overlap.*105%.*skip: 7/],
  ['Group,Share / Bottom 50%,10 / Top 10%,90', { kind: 'shares' }, /leave people out.*60%/],
  ['Group,Share / a,10 / b,30 / c,45', { kind: 'shares' }, /add up to 85/],
  [
    'Year,Group,Worth / 2020,Top 50%,9 / 2020,Bottom 50%,1 / 2021,Top 50%,8 / 2021,Bottom 50%,2',
    {},
    /where: {"Year":"2020"}/,
  ],
  ['People,Share / 20%,10 / 50%,5 / 100%,100', { kind: 'cumulative' }, /Line 3.*does not rise/],
  ['People,Share / 20%,10 / 50%,25 / 100%,100', { kind: 'shares' }, /kind: "cumulative"/],
  ['People,Share / 25%,5 / 50%,15 / 75%,30 / 100%,50', { kind: 'cumulative' }, /ends at 50.*kind: "shares"/],
  ['Group,Share / Bottom 20%,0.1 / Bottom 50%,0.9', { kind: 'cumulative' }, /Line 3.*poorer people more/],
  ['brackets.csv', {}, /kind: "brackets".*weights: "Households".*topMean/s],
  ['brackets.csv', { kind: 'brackets', weights: 2, topMean: 5 }, /Line 7.*outside its range/],
  ['Income,n / 0-20,5 / 10-30,2', { kind: 'brackets', weights: 'n' }, /Line 2.*overlaps line 3/],
  ['Income,n / 0-10,5 / 10-30,2 / Refused,4', { kind: 'brackets', weights: 'n' }, /Line 4.*no range/],
  [
    'Y,Group,n,Worth / a,Top 50%,1,9 / a,Bottom 50%,1,1 / b,Top 50%,1,8 / b,Bottom 50%,1,2',
    { kind: 'shares', weights: 'n' },
    /more than once/,
  ],
  [
    'Point,Income / 10th percentile,170 / 50th percentile,740 / 90th percentile,2160',
    {},
    /labels in "Point" are percentages/,
  ],
  ['name,wealth / Hat,5 / Dog,7', { kind: 'brackets' }, /column of ranges/],
  ['unequal-groups.csv', { kind: 'shares', by: 'Group' }, /by needs a row for each person/],
  ['fifths.csv', { topMean: 5 }, /needs the kind brackets/],
])('%j with %j stops', async (table, options, message) => {
  await expect(read(table, options)).rejects.toThrow(message);
});
