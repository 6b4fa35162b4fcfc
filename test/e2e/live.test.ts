import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { bundledNotebooks } from '../../dist/notebook/paths.js';
import { readNotebook } from '../../dist/notebook/running/ipynb.js';
import { staleCells } from '../../dist/notebook/running/stale.js';
import { writeSite } from '../../dist/site/write-site.js';
import { CHROMIUM, openPage } from '../support/browser.js';
import { readerOf, TOUCH } from '../support/live.js';
import { code, markdown, printed, writeNotebook } from '../support/notebooks.js';

let folder: string;

beforeAll(async () => {
  if (!CHROMIUM) return;
  folder = mkdtempSync(join(tmpdir(), 'monopoly-test-'));
  const small = writeNotebook(folder, 'small.ipynb', [
    markdown('# Small'),
    {
      ...code(`import { gini, lorenzChart, saveFigure, show, sweep } from 'monopoly-lab';`),
      metadata: { tags: ['remove-cell'] },
    },
    code('let players: number = 4;\nconst twice = () => 2 * players;'),
    code('console.log(twice());', [printed('saved 8\n')]),
    code('players + 1'),
  ]);
  await writeSite(folder, [small, ...bundledNotebooks()].map(readNotebook));
});
afterAll(() => folder && rmSync(folder, { recursive: true }));

/** Opens a notebook's page from file://. */
async function open(name, options = {}) {
  const opened = await openPage(options);
  await opened.page.goto(pathToFileURL(join(folder, name.replace('.ipynb', '.html'))).href);
  return { ...opened, ...readerOf(opened.page, options.hasTouch) };
}

describe.skipIf(!CHROMIUM)('a live page', () => {
  it('loads on one press, runs edits as the kernel would, downloads them and resets', async () => {
    const { page, errors, requests, press, editor, cell, output, run, isFaded, downloadOf } = await open('small.ipynb');
    expect(requests.map((url) => basename(url).split(/[-.]/)[0]).sort()).toEqual(['page', 'small', 'style']);
    await press('Edit and run');
    expect(await run(3)).toBe('8');
    expect(await run(4, 'players = 10; [twice(), { gini: gini([0, 1]) }]')).toBe('[ 20, { gini: 0.5 } ]');

    await editor(2).fill('const players = 7, twice = () => 2 * players;');
    expect(await cell(3).innerText()).toContain('Code has changed');
    expect(await run(3)).toBe('14');
    expect(await run(2, 'type Unused = 1;\nconst players = JSON.parse("null").players;')).toBe(
      'TypeError: Cannot read properties of null (reading \'players\')\n    at line 2: const players = JSON.parse("null").players;',
    );
    // The cell above fails again, and so the old number stays faded.
    expect([await run(3), await isFaded(3)]).toEqual(['14', true]);
    await editor(2).fill('const players = 7, twice = () => 2 * players;');
    expect(await run(4, '1;\nconst = 2')).toMatch(/^SyntaxError: .*\n {4}at line 2: const = 2$/);
    expect(await run(4, `import { readFileSync } from 'node:fs'`)).toContain("can import only 'monopoly-lab'");

    await run(
      3,
      `setTimeout(async () => { await (globalThis.late = Promise.withResolvers()).promise; console.log('late') })`,
    );
    expect(await run(4, `late.resolve(); await new Promise((resolve) => setTimeout(resolve)); 'own'`)).toBe('own');
    await expect.poll(() => output(3)).toContain('late');

    const figure = await downloadOf(() =>
      run(4, `const chart = lorenzChart([1, 2]); await saveFigure(chart, 'out/a.svg'); await show('$x^2$'); chart`),
    );
    expect(figure.suggestedFilename()).toBe('a.svg');
    expect(readFileSync(await figure.path(), 'utf8')).toMatch(/<svg.*Lorenz/s);
    await cell(4).locator('monopoly-figure[interactive]').waitFor();
    await cell(4).locator('.maths svg').waitFor();

    await editor(3).fill('"not run"');
    const file = await downloadOf(() => press('Download'));
    expect(file.suggestedFilename()).toBe('small.ipynb');
    expect(readNotebook(await file.path()).notebook.cells.slice(2)).toMatchObject([
      { source: expect.stringContaining('players = 7'), execution_count: expect.any(Number) },
      { source: '"not run"', outputs: [], execution_count: null },
      { source: expect.stringContaining('saveFigure'), outputs: [] },
    ]);

    await editor(3).fill('"not downloaded"');
    page.once('dialog', (dialog) => dialog.dismiss());
    await press('Reset');
    expect(await editor(3).innerText()).toBe('"not downloaded"');
    page.once('dialog', (dialog) => dialog.accept());
    await press('Reset');
    expect([await editor(3).innerText(), await output(3)]).toEqual(['console.log(twice());', 'saved 8']);
    expect(await run(4, 'typeof chart + players')).toBe('undefined4');
    expect(errors).toEqual([]);
  });

  it('shows progress, and stops a sweep or a busy loop, by touch on a phone', async () => {
    const { page, press, cell, editor, start, finished, run } = await open('small.ipynb', TOUCH);
    await press('Edit and run');
    await run(3, 'const result = "earlier"; players = 5;');
    await start(3, 'for (;;) {\n  var result = await sweep({ games: 1e9 });\n}');
    await cell(3)
      .getByText(/of 1,000,000,000 games/)
      .waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await press('Stop');
    expect(await finished(3)).toMatch(/^Interrupted: .*\n {4}at line 2: var result/);
    // What the cell's earlier code set has gone with that code.
    await editor(3).fill('');
    expect(await run(4, 'players')).toBe('4');
    expect(await run(4, 'result')).toMatch(/^ReferenceError: .*result/);

    await start(4, 'for (;;) console.log("more");');
    await cell(4).getByText('The rest is not shown').waitFor();
    await press('Stop');
    expect(await finished(4)).toContain('the engine was restarted');
    expect(await run(4, 'twice()')).toBe('8');
  });

  it('works by keyboard alone, and takes no code from its address', async () => {
    const { page, editor, finished } = await open('small.ipynb');
    await page.goto(`${page.url()}?code=alert(1)#code=alert(1)`);
    const tabTo = async (target) => {
      for (let presses = 0; presses < 40; presses++) {
        await page.keyboard.press('Tab');
        if (await target.evaluate((element) => element === document.activeElement)) return;
      }
      expect.unreachable('Tab never got there');
    };
    await tabTo(page.locator('#go-live'));
    await page.keyboard.press('Enter');
    await tabTo(editor(4));
    expect(await page.locator('main').innerText()).not.toContain('alert');
    await page.keyboard.type('await new Promise(Object), ');
    await page.keyboard.press('Shift+Enter');
    await page.getByText('Running cell 4').waitFor();
    await page.keyboard.press('Control+.');
    expect(await finished(4)).toMatch(/^Interrupted/);
  });

  it('reads a pasted table in Bring your own, and downloads its handout', async () => {
    const { page, press, box } = await open('12-bring-your-own.ipynb');
    const files = [];
    page.on('download', (file) => files.push(file));
    await box('pasted').fill('Table\tWealth\nRed\t$0\nRed\t$0\nRed\t$0\nRed\t$1,500');
    await box('rounds').fill('5');
    await box('saveHandout').check();
    await press('Run with these values');
    await page.getByText(/Ran cell (\d+) of \1\.$/).waitFor();
    // One of four holds everything, so the Gini is 3/4.
    expect(await page.locator('.cell-outputs table').first().innerText()).toContain('0.75');
    await expect.poll(() => files.length, { timeout: 60_000 }).toBe(4);
    expect(files[0].suggestedFilename()).toBe('class-lorenz.png');
    expect(readFileSync(await files[0].path(), 'latin1').slice(1, 4)).toBe('PNG');
  });

  it.each(bundledNotebooks().map((path) => [basename(path), path]))(
    'gives the saved outputs of %s',
    async (name, path) => {
      const { page, errors, press, idle, downloadOf } = await open(name);
      await press('Edit and run');
      await press('Run all');
      await idle();
      const file = await downloadOf(() => press('Download'));
      expect(staleCells(readNotebook(path), readNotebook(await file.path()))).toEqual([]);
      await page.waitForFunction(() => !document.querySelector('monopoly-figure:not([interactive])'));
      expect(errors).toEqual([]);
    },
  );
});
