import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { giniOf, lines } from '../data/tables.js';
import { CHROMIUM } from '../support/browser.js';
import { TOUCH, tabTo, yourDataPage } from '../support/your-data-page.js';

const file = (name, text) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(text, 'latin1') });
const gini = (...values) => `the Gini is ${giniOf({ values }).toFixed(3)}`;

describe.skipIf(!CHROMIUM)('the table on the Your data page', () => {
  const open = yourDataPage();
  const CLASS = lines('Our class / Token,Team,Wealth / Hat,Red,100 / <b>Dog</b>,Red,250 / Car,Blue,600 / Total,,950');

  it('gives each row its role, and lets a finger change a row and a column', async () => {
    const { page, errors, see, named } = await open(TOUCH);
    await page.fill('#pasted', CLASS);
    await see('#status', gini(100, 250, 600));
    const roles = await page.locator('#grid tbody button span').allTextContents();
    expect(roles).toEqual(['Title', 'Headings', 'Person', 'Person', 'Person', 'Total']);
    await see('#line-6 small', 'adds up');

    await page.tap('#grid td:text-is("<b>Dog</b>")');
    await named('Leave it out').tap();
    await see('#line-4', 'Left out');
    await named('Take back: Line 4 is left out').tap();
    await page.tap('#line-6');
    await named('Count it').tap();
    await see('#status', gini(100, 250, 600, 950));

    await page.tap('#column-1');
    await named('Groups').tap();
    await see('#result td', 'Blue');
    expect(await page.inputValue('#by')).toBe('2');
    await page.tap('#undo');
    await see('#status', gini(100, 250, 600));
    expect([await page.evaluate(() => document.documentElement.scrollWidth), errors]).toEqual([390, []]);
  });

  it('does the same by keyboard, which keeps its place', async () => {
    const { page, see } = await open();
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await page.fill('#pasted', lines('Token,Team,Wealth / Hat,Red,100 / Dog,Red,250 / Car,Blue,600 / Cat,Red,900'));
    await see('#status', gini(100, 250, 600, 900));
    await tabTo(page, '#column-0');
    await press('ArrowRight', 'Enter');
    await tabTo(page, '#one-value');
    await page.keyboard.type('Red');
    await press('Tab', 'Enter');
    await see('#status', gini(100, 250, 900));
    await see('#column-1:focus', 'Picks the rows');

    await press('Tab', 'End', 'Enter', 'Escape', 'Enter', 'Enter');
    await see('#status', gini(100, 250));
    await see('#line-5:focus', 'Left out');
  });

  it('asks all its questions at once', async () => {
    const { page, see, named } = await open();
    await page.fill('#pasted', lines('Token;Wealth / Hat;100 / Dog;bankrupt / Car;32O / Cat;700'));
    await see('#problem', 'There are 2 things to settle');
    expect(await page.locator('#grid tr[data-role="in doubt"]').count()).toBe(2);
    await page.locator('#remedies li', { hasText: 'bankrupt' }).getByRole('button').first().click();
    await named('Leave out line 4').click();
    await see('#status:focus', gini(100, 0, 700));
  });

  it('offers many columns in a menu, and draws the chosen one wherever it stands', async () => {
    const { page, see, named } = await open();
    const row = (cell) => Array.from({ length: 60 }, (_, column) => cell(column)).join(';');
    await page.fill('#pasted', [row((at) => `v${at}`), row(() => 70), row((at) => 11 + at), row(() => 500)].join('\n'));
    await page.selectOption('#listed-column', { index: 59 });
    await named(/^Use$/).click();
    await see('#status', gini(70, 70, 500));
    await see('#column-59', 'Amounts');
    await see('#undrawn', '29 more columns');
  });

  it('leads from a warning to naming the code, and counts a blank as 0', async () => {
    const { page, see, named } = await open();
    await page.fill(
      '#pasted',
      lines('Token,Wealth / A,100 / B,9999999 / C,250 / D,9999999 / E,600 / F,9999999 / G, / H,70'),
    );
    await page.click('.alert-warning button');
    await page.fill('#one-value', '9999999');
    await named('It means no value').click();
    await see('#status', gini(100, 250, 600, 70));
    await page.click('#line-8');
    await named('Count every blank as 0').click();
    await see('#status', gini(100, 250, 600, 0, 70));
  });

  it.each([
    ['blocks', 'Red / Token,Wealth / Hat,100 / Dog,300 /  / Blue / Token,Wealth / Car,100 / Cat,900'],
    ['columns', 'Red,Blue / 100,100 / 300,900'],
  ])('makes groups of %s', async (layout, text) => {
    const { page, see } = await open();
    await page.fill('#pasted', lines(text));
    await page.selectOption('#by', layout);
    await see('#result tr', /Red\s*2\s*0\.25 /);
    await see('#result tr', /Blue\s*2\s*0\.40 /);
  });

  it('asks what a row is and what the top bracket holds, and gives a bound', async () => {
    const { page, see, named } = await open();
    await page.fill('#pasted', lines('Income,Households / Under 10000,50 / 10000 to 30000,30 / 30000 and over,20'));
    await named(/range of amounts/).click();
    await named(/Households/)
      .first()
      .click();
    await page.fill('.typed input', 'a lot');
    await page.keyboard.press('Enter');
    await see('.typed .error', 'must be a number');
    await page.fill('.typed input', '57500');
    await page.keyboard.press('Enter');
    // The brackets hold 12.5%, 30% and 57.5%, so the Gini is 1 − (0.5 × 0.125 + 0.3 × 0.55 + 0.2 × 1.425) = 0.4875.
    await see('#status', /Across 3 groups the Gini is .*0\.48[78]/);
    expect(await page.inputValue('#kind')).toBe('brackets');
    expect(await page.textContent('#result')).not.toContain('are exact');

    await page.setInputFiles('#file', file('people.csv', lines('Wealth / 100 / 300')));
    await see('#status', gini(100, 300));
  });

  it("takes a survey's design, and puts a lone cluster's error by its menu", async () => {
    const { page, see } = await open();
    await page.fill('#pasted', lines('region,home,income / N,a,10 / N,a,20 / N,b,70 / S,c,30 / S,c,50'));
    await page.click('#choices summary');
    await page.selectOption('#clusters', { label: 'home' });
    await see('#result caption', /cluster/);
    await page.selectOption('#strata', { label: 'region' });
    await see('#strata-error', '"S"');
  });

  it('sets incomes beside any country, by menu or keyboard', async () => {
    const { page, see, named } = await open();
    await page.fill('#pasted', lines('100 / 250 / 600'));
    await page.selectOption('#of', 'income');
    expect(await page.locator('#country option').count()).toBe(2 + 171);
    await page.selectOption('#country', 'KEN');
    await page.focus('#country');
    await page.keyboard.type('Peru');
    await page.keyboard.press('Enter');
    await see('#result td', 'Peru');
    expect(await page.locator('#countries button').count()).toBe(2);
    await named(/Remove: Peru/).click();
    await see('#result td', 'Kenya');
    expect(await page.locator('#result td', { hasText: 'Peru' }).count()).toBe(0);
  });

  it('clears the pasted text for a file, and puts each refusal by its box', async () => {
    const { page, see } = await open();
    await page.fill('#pasted', 'no numbers here');
    await see('#pasted + #problem', 'no numbers');
    await page.setInputFiles('#file', file('report.csv', '%PDF-1.7'));
    await see('#file + #problem', 'not a table');
    expect(await page.inputValue('#pasted')).toBe('');
    await page.click('button:text-is("Measure")');
    await see('#problem:focus', 'not a table');

    await page.setInputFiles('#file', file('class.csv', CLASS));
    await page.click('#choices summary');
    await page.fill('#encoding', 'klingon');
    await page.keyboard.press('Enter');
    await see('#encoding-error', 'klingon');
  });

  it('keeps a column for the next table only if that has it', async () => {
    const { page, see } = await open();
    await page.fill('#pasted', CLASS);
    await page.selectOption('#by', { label: 'Team' });
    await page.setInputFiles('#file', file('next.csv', lines('Wealth,Team / 10,Gold / 30,Gold / 60,Grey')));
    await see('#result td', 'Gold');
    await page.setInputFiles('#file', file('last.csv', lines('Wealth / 10 / 70')));
    await see('#status', gini(10, 70));
  });

  it('does not measure an old copy of a file that has changed', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'monopoly-table-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const path = join(folder, 'class.csv');
    writeFileSync(path, lines('Wealth / 10 / 70'));
    const { page, see } = await open();
    await page.setInputFiles('#file', path);
    await see('h2', 'In detail');
    writeFileSync(path, `${readFileSync(path)}\n500`);
    await page.click('button:text-is("Measure")');
    await see('#problem', 'The file has changed');
    await page.setInputFiles('#file', path);
    await see('#status', gini(10, 70, 500));
  });

  it('takes a very long paste as a file, and draws only some of its rows', async () => {
    const { page, see } = await open();
    await page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', Array.from({ length: 50_000 }, (_, row) => 7 * row + 3).join('\n'));
      document.getElementById('pasted').dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
    });
    await see('#result li', 'Read 50,000 amounts');
    await see('#grid .gap', 'more rows');
    expect([await page.inputValue('#pasted'), page.workers().length]).toEqual(['', 1]);
    expect(await page.locator('#grid tr').count()).toBeLessThan(500);
  });
});
