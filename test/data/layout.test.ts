import { describe, expect, test } from 'vitest';
import { withAnswer } from '../../lib/data/answers.js';
import { inspectTable } from '../../lib/data/read-table.js';
import { giniOf, lines, questionsOf, read } from './tables.js';

// The Ginis are numpy's.
test.each([
  ['row-names.tsv', { column: 'income' }, 5, 0.430872],
  ['year-headings.csv', { column: '2022' }, 4, 0.562139],
  ['year-headings.csv', { column: 2022 }, 4, 0.562139],
  ['missing-code.csv', { column: 'INCTOT', missing: 9999999 }, 8, 0.407067],
  ['stale-total.csv', { skip: 6 }, 4, 0.318147],
  ['names-like-notes.csv', {}, 4, 0.662621],
  ['group-called-average.csv', {}, 7, 0.37766],
  ['total-in-text-dropped.csv', {}, 4, 0.217742],
  ['bankrupt.tsv', { zero: 'Bankrupt' }, 6, 0.47903],
  ['empty-first-heading.csv', { column: 'income' }, 3, 0.266667],
  ['total-in-text.csv', {}, 4, 0.23249],
  ['side-statistics.csv', { column: 'Salary' }, 4, 0.020922],
  ['total-on-top.csv', {}, 3, 0.333333],
  ['rich-list.csv', {}, 4, 0.686302],
  ['other-column-settles.csv', { column: 'Mean' }, 3, 0.347659],
  ['replacement-character.csv', {}, 3, 0.285714],
])('%s with %j has %i people and a Gini of %d', async (file, options, count, gini) => {
  const data = await read(file, options);
  expect([data.values.length, giniOf(data)]).toEqual([count, expect.closeTo(gini, 5)]);
});

describe('two signs or a question', () => {
  test.each([
    ['firm,wealth / Acme,5 / Bolt,70 / Exported Goods Inc,9', [5, 70, 9]],
    ['firm,wealth / Acme,5 / Total Energies,900 / Bolt,70', [5, 900, 70]],
    ['name,wealth / Sum Ting,5 / Hat,70 / Min Lee,20 / Dog,9', [5, 70, 20, 9]],
    ['name,wealth / Hat,50 / Boot,70 / Dog,120 / Cat,9', [50, 70, 120, 9]],
    ['name,cover,wealth / Hat,Part,50 / Boot,Total,70 / Dog,Part,9', [50, 70, 9]],
    ['name,wealth / Hat,50 / Boot,70 / ,20 / Dog,9', [50, 70, 20, 9]],
    ['name,wealth / Total,200 / Hat,50 / Boot,70 / Dog,80', [50, 70, 80]],
    ['name,wealth / Red total,120 / Hat,50 / Boot,70 / Blue total,14 / Dog,5 / Cat,9', [50, 70, 5, 9]],
    ['name,wealth / Hat,1.2 / Dog,2.2 / Total,3 / Cat,4 / Car,5 / Total,9', [1.2, 2.2, 4, 5]],
    ['name,wealth / Hat,50 / Johnny Cash,70 / ,120', [50, 70]],
    ['name,n,wealth / Max,1,50 / Min,2,70 / Note: rounded,2024', [50, 70]],
    ['code,name,wealth / A,Hat,50 / B,Boot,70 / T,Total,120', [50, 70]],
    ['name,wealth / Hat,50 / Boot,70 / Total,120 / Dog,5 / Cat,9 / Total,14 / Total,134', [50, 70, 5, 9]],
    ['name,wealth / Hat,50 / Boot,70 / Printed on 5 March,2024', [50, 70]],
    ['name,wealth / Hat,50 / Boot,70 / Generated using Forms,2026', [50, 70]],
    ['Household id,Sample weight,Games won,Score / 40211,1520.5,3,500 / 77310,980.25,1,7000', [500, 7000]],
    ['"age","income" / "1",31,500 / "2",45,900', [500, 900], { column: 'income' }],
    ['"age" "income" / "Ann" 31 500 / "Bo" 45 900', [500, 900], { column: 'income' }],
    ['name\twealth / Hat\t50\tdid well / Dog\t70\tlost', [50, 70]],
    ['Survey of wealth,All ages, / Country,2021,2022 / A,50,60 / B,70,90', [60, 90], { column: '2022' }],
    ['name,wealth / Hat,50 / Boot,70 / Total,120 / Max,69', [50, 70]],
    ['wealth,name / 50,Hat / 0,Boot / 0,Max', [50, 0, 0]],
    ['name,wealth / Hat,50 / Johnny Cash,70 / Max,9', [50, 70, 9]],
    ['name,wealth / Hat,5 / Dog,6 / Car,6 / Total,17 / Average wealth,6', [5, 6, 6]],
    ['Hat,lost / Boot,5 / Dog,60', [0, 5, 60], { zero: 'lost' }],
  ])('reads %j', async (text, values, options = {}) => {
    expect((await read(text, options)).values).toEqual(values);
  });

  test.each([
    ['two-amounts.csv', /Several columns.*"Starting money".*"Game result"/],
    ['name,start,game result / Hat,15,29 / Dog,15,14 / Car,15,7', /Several columns/],
    ['many-columns.csv', /"intnum".*"persnum".*"age".*"educatn".*"earnings"/],
    ['year-headings.csv', /Line 1 may hold headings.*Several columns/s],
    ['world-exact.csv', /Line 7.*equals the sum.*skip: \[7,9,10\]/],
    ['name,wealth / Hat,3 / Dog,11 / Car,5 / Team Rocket,19', /Line 5.*may be a note/],
    ['stale-total.csv', /Line 6.*no labels/],
    ['team,name,wealth / Red,Hat,50 / Red,Dog,70 / ,,125 / Blue,Hat,9 / Blue,Cat,4', /Line 4.*no labels/],
    ['name,wealth / ,125 / Hat,50 / Dog,70', /Line 2.*no labels/],
    ['name,wealth / Hat,50 / Sum,70 / Dog,9', /Line 3.*named like a total/],
    ['n,wealth / A,5 / B,6 / Total,12 / C,7 / D,8 / Total,16 / E,1 / F,2 / Total,3', /Line 4.*line 7/],
    ['name,wealth / Hat,50 / * Acme Trading Ltd,70 / Dog,9', /Line 3.*marked like a note/],
    ['age\tincome / a\t31\t500 / b\t45\t900', /Line 1.*a heading too few/],
    ['"name","wealth" / "Hat",1,500 / "Hat",2,320', /Line 2.*3 cells/],
    ['odd-point.tsv', /"1.410" on line 3 reads two ways, given "\$2,940"/],
    ['date;wealth / 5.03;1.500 / 6.03;2.250', /reads two ways/],
    ['name,worth / A,$1.2 B / B,4.5', /Line 3.*not in the unit of line 2/],
  ])('asks about %j', async (table, message) => {
    await expect(read(table)).rejects.toThrow(message);
  });

  test.each([
    ['name,wealth / Hat,50 / Boot,70 / Total,130', [50, 70], /Warning: line 4.*left out as a total/],
    ['name,wealth / Hat,50 / Boot,70 / Total Energies,900', [50, 70, 900], /Warning: line 4.*counted as a person/],
  ])('warns of the last row of %j', async (text, values, warning) => {
    expect(await read(text)).toMatchObject({ values, notes: expect.arrayContaining([expect.stringMatching(warning)]) });
  });
});

describe('one run asks everything', () => {
  const MESSY = `Table,Name,Start,End / 1,Hat,1500,"2,940" / 1,Dog,1500,bankrupt / 1,Sum,1500,320 / 2,Cat,1500,Bankrupt / 2,Car,1500,7OO / ,,9000,5000`;

  test('and one answer to each question is enough', async () => {
    const questions = await questionsOf(MESSY);
    expect(questions.map(({ lines }) => lines)).toEqual([undefined, [2], [3, 5], [4], [6], [7]]);
    const answers = [1, 0, 0, 1, 0, 0].map((pick, at) => questions[at].remedies[pick]);
    expect((await read(MESSY, answers.reduce(withAnswer, {}))).values).toEqual([2940, 0, 320, 0]);
  });

  test('a word is offered as 0 first, and an error is not', async () => {
    const offered = async (table) => (await questionsOf(table))[0].remedies.map(({ option }) => option);
    expect(await offered('bankrupt.tsv')).toEqual(['zero', 'missing', 'skip']);
    expect(await offered('wealth / 5 / #DIV/0! / 7')).toEqual(['missing', 'skip']);
  });

  test('a column of names, chosen by mistake, gives a short message', async () => {
    const rows = Array.from(
      { length: 3000 },
      (_, at) => `${at.toString(26).replace(/\d/g, (digit) => 'QRSTUVWXYZ'[digit])}x,5`,
    );
    const { message } = await read(`name,wealth / ${rows.join(' / ')}`, { column: 'name' }).catch((error) => error);
    expect(message.length).toBeLessThan(4000);
  });
});

describe('missing, zero and where', () => {
  const notesOf = async (table, options) => (await read(table, options)).notes.join(' ');

  test('a blank says what it does to the Gini, until it is named', async () => {
    const text = 'name,wealth / Hat,100 / Dog, / Car,300';
    // The gaps add up to 200 among two, and to 600 among three.
    expect(await notesOf(text)).toMatch(/the Gini is 0\.250\. If no value means 0, it is 0\.500/);
    expect((await read(text, { zero: '' })).values).toEqual([100, 0, 300]);
  });

  test('a code is warned of if it lies beyond the real amounts', async () => {
    expect(await notesOf('missing-code.csv', { column: 'INCTOT' })).toMatch(/Warning: 9999999.*3 rows/);
    expect(await notesOf('wealth / -99 / 50 / -99 / 700')).toMatch(/Warning: -99/);
    expect(await notesOf('wealth / 999 / 50 / 999 / 7000 / -99')).not.toMatch(/Warning/);
  });

  test('a code matches however it is written, and one that matches nothing is named', async () => {
    const { values, notes } = await read('w;n / $9,999.00;1 / −99;1 / 5;-99 / 7;1', {
      weights: 'n',
      missing: ['9999', -99, 'x'],
    });
    expect([values, notes.join(' ')]).toEqual([[7], expect.stringContaining('No cell that was read holds "x"')]);
  });

  test('where reads only some rows, and asks nothing of the others', async () => {
    const text = 'Name,Pay,Year,Salary / A,annual,2023,500 / B,hourly,2024,x / C,Annual,2024,700 / D,annual,2024,90';
    expect((await read(text, { where: { pay: 'annual', Year: 2024 } })).values).toEqual([700, 90]);
    await expect(read(text, { where: { Pay: 'anual' } })).rejects.toThrow(/No row has "anual".*"annual".*"hourly"/);
    await expect(read(text, { where: { Pai: 'annual' } })).rejects.toThrow(/no column "Pai".*"Pay"/);
  });
});

describe('groups', () => {
  test('blocks are named by their titles', async () => {
    const { values, groups } = await read('blocks.csv', { groups: 'blocks' });
    const ginis = ['Table 1', 'Table 2'].map((name) =>
      giniOf({ values: values.filter((_, at) => groups[at] === name) }),
    );
    expect(ginis).toEqual([expect.closeTo(0.280702, 5), expect.closeTo(0.272656, 5)]);
  });

  test.each([
    ['blocks', 'Red / Token,Wealth / Hat,50 / Dog, / Car,70 /  / Blue / Token,Wealth / Ship,5', 'Red 50,Red 70,Blue 5'],
    ['blocks', 'Token,Wealth / Red, / Hat,50 / Car,70 / Blue, / Ship,5', 'Red 50,Red 70,Blue 5'],
    ['blocks', '5 / 6 /  / 70', 'Block 1 5,Block 1 6,Block 2 70'],
    ['columns', 'Seat,Table 1,Table 2 / 1,50,5 / 2,70, / Total,120,5', 'Table 1 50,Table 1 70,Table 2 5'],
    [
      'columns',
      'Name,Red,,Name,Blue / Hat,50,,Dog,1 / Car,70,,Cat,2 / Total,120,,Ship,4 / ,,,Total,7',
      'Red 50,Red 70,Blue 1,Blue 2,Blue 4',
    ],
  ])('in %s: %j', async (layout, text, expected) => {
    const { values, groups } = await read(text, { groups: layout });
    expect(values.map((value, at) => `${groups[at]} ${value}`).join()).toBe(expected);
  });

  test('a name that resembles another is noted, but A+ is not A-', async () => {
    expect((await read('group-period.csv', { by: 'Table' })).notes.join()).toMatch(/"Red\." resembles "Red"/);
    expect((await read('grade,wealth / A+,5 / A-,6 / A,9', { by: 'grade' })).notes.join()).not.toMatch(/resembles/);
  });

  test("a survey's clusters and strata come with each person, and none may be blank", async () => {
    const [text, design] = [
      'home,area,income / 1,N,50 / 1,N,n/a / 2,S,70',
      { clusters: 'home', strata: 'area', by: 'area' },
    ];
    expect(await read(text, design)).toMatchObject({ clusters: ['1', '2'], strata: ['N', 'S'], groups: ['N', 'S'] });
    await expect(read(`${text} / ,S,9`, design)).rejects.toThrow(/Line 5.*nothing in "home"/);
  });
});

describe('the view', () => {
  test('gives each row and column a role, even while there are questions', async () => {
    const text =
      'Our lesson /  / Table,Token,Wealth / 1,Hat,50 / 1,Dog,lost / 1,Car, / 2,Cat,7 / Total,,57 / Source: us';
    const { rows, columns, data } = await inspectTable(lines(text));
    expect(rows.map(({ role }) => role).join()).toBe('title,headings,person,in doubt,left out,person,total,note');
    expect([columns.map(({ role }) => role), data]).toEqual([['unused', 'names', 'column'], undefined]);
    expect(rows[6].reason).toBe('is named like a total, and adds up');
  });

  test('of a long table holds its ends and its odd rows', async () => {
    const text = Array.from({ length: 5000 }, (_, at) => (at === 2500 ? 'lost' : 7)).join('\n');
    const { rows, rowCount } = await inspectTable(text);
    expect(rows.filter(({ role }) => role !== 'person')).toMatchObject([{ line: 2501 }]);
    expect([rows.length < 200, rows.reduce((count, row) => count + row.hiddenBefore + 1, 0)]).toEqual([true, rowCount]);
  });

  test('an answer takes a line or a column out of its other role', () => {
    expect(withAnswer({ skip: [3, 4] }, { option: 'keep', value: 3 })).toEqual({ skip: [4], keep: [3] });
    expect(withAnswer({ by: 'n' }, { option: 'weights', value: 'n' })).toEqual({ weights: 'n' });
    expect(withAnswer({ by: 'n' }, { option: 'strata', value: 'n' })).toEqual({ by: 'n', strata: 'n' });
  });
});

describe('a column with signs both ways', () => {
  test.each([
    ['Name,Class size,Salary / A,120,50000 / B,30,62000', [50000, 62000]],
    ['Student code,Year of birth,Wealth / 48211,1948,5 / 47002,2001,70', [5, 70]],
    ['ID_HH,weight_final,income / 1001,1200.5,500 / 1203,800,70', [500, 70]],
    ['Name,Houses,Wealth / A,none,5 / B,none,70 / C,2,900', [5, 70, 900]],
    ['Name,Coins,Comment / A,5,won / B,17,won / C,2,3 / D,9, / E,4,', [5, 17, 2, 9, 4]],
    ['Name,Game result / A,2940 / B,70', [2940, 70]],
  ])('gives way in %j', async (text, values) => {
    expect((await read(text)).values).toEqual(values);
  });

  test('is named when it gives way', async () => {
    expect((await read('Cash,Game result / 500,2940 / 70,410')).notes.join()).toContain('"Game result" also has');
  });

  test.each([
    'Name,Starting money,Game result / A,1500,2940 / B,1000,620 / C,500,410',
    'Name,Starting money,Game result / A,10,14 / B,10,6',
    'Name,Age,Team score / A,15,2940 / B,17,620',
    'Name,Age,Result / A,14,bankrupt / B,16,bankrupt / C,13,bankrupt / D,15,6000',
  ])('is asked about in %j', async (text) => {
    await expect(read(text)).rejects.toThrow('Several columns');
  });

  test('holds the amounts of a game in which most went bankrupt', async () => {
    const text = 'Name,Result / A,bankrupt / B,bankrupt / C,bankrupt / D,6000';
    await expect(read(text)).rejects.toThrow('zero: "bankrupt"');
    expect((await read(text, { zero: 'bankrupt' })).values).toEqual([0, 0, 0, 6000]);
  });
});

describe('totals that are a little off, and rows under a total', () => {
  test.each([
    ['name,wealth / Hat,50 / Boot,70 / Total so far,130', /Line 4.*named like a total/],
    ['region,wealth / Total all regions,125 / North,50 / South,70', /Line 2.*named like a total/],
    ['n,wealth / A,50 / B,70 / Red total,125 / C,5 / D,9 / Blue total,14', /^Line 4 [^\n]*named like a total. Use/],
  ])('asks about %j', async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });

  test.each([
    ['n,wealth / A,50 / B,70 / Red total,400 / C,5', [50, 70, 400, 5], /Warning: line 4.*despite its name/],
    ['n,wealth / A,50 / B,70 / Total,120 / Variance,100', [50, 70, 100], /Warning: line 5.*under a total/],
    ['n,wealth / A,50 / B,70 / Total,120 / Count of rows,2', [50, 70], /2 rows of totals/],
  ])('says what it did with %j', async (text, values, note) => {
    expect(await read(text)).toMatchObject({ values, notes: expect.arrayContaining([expect.stringMatching(note)]) });
  });
});

test.each([
  ['wealth / $99,000 / $2,500.50 / 99', { missing: 99 }, [99000, 2500.5]],
  ['n;wealth / A;-1.000 / B;2,50 / C;-1', { zero: -1 }, [-1000, 2.5, 0]],
  ['n;wealth / A;9,999 / B;2.50 / C;8,888', { missing: 9999, zero: 8888 }, [2.5, 0]],
  ['n,wealth / A, / B,20 / Played in the gym on Monday, / Source: us,', { zero: '' }, [0, 20]],
  ['n,wealth / Red, / A,5 / B, / C,6 /  / Blue, / D,7', { zero: '', groups: 'blocks' }, [5, 0, 6, 7]],
  ['Table,n,wealth / Red,A,5 / ,B,7 / ,C,9 / Blue,D,300 / ,E,20', { where: { Table: 'Red' } }, [5, 7, 9]],
  ['Mark,n,wealth / x,A,5 / ,B,7 / ,C,9', { where: { Mark: 'x' } }, [5]],
])('%j with %j takes only the cells and rows that are meant', async (text, options, values) => {
  expect((await read(text, options)).values).toEqual(values);
});
