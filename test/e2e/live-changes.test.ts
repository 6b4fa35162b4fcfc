/** Changing a live page: its form, its cells, what the browser keeps, and the links and files that share it. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { readNotebook } from '../../dist/notebook/running/ipynb.js';
import { writeSite } from '../../dist/site/write-site.js';
import { CHROMIUM, launchBrowser, openPage, watch } from '../support/browser.js';
import { monopoly, scratchFolder } from '../support/command.js';
import { readerOf, TOUCH } from '../support/live.js';
import { code, displayed, markdown, printed, tagged, writeNotebook } from '../support/notebooks.js';

const PATIENT = { timeout: 60_000 };
const CELLS = [
  markdown('# Small\n\n## Why n=4'),
  tagged(code("const players = 4; // how many play\nconst wait = 0;\nconst group = 'A';"), 'parameters'),
  code(
    "if (players < 2) throw new Error('It takes two.');\nawait new Promise((done) => setTimeout(done, wait));\nconst cash = 100 * players;",
  ),
  code('console.log(group, cash);', [printed('A 400\n')]),
  tagged(markdown('## Result\n\nIt is 400.'), 'original-run'),
];

let folder: string;
let browser: Awaited<ReturnType<typeof launchBrowser>>;
const publish = (to, cells) => writeSite(to, [readNotebook(writeNotebook(to, 'small.ipynb', cells))]);
const address = (name = 'small.html', from = folder) => pathToFileURL(join(from, name)).href;

beforeAll(async () => {
  if (!CHROMIUM) return;
  folder = mkdtempSync(join(tmpdir(), 'monopoly-test-'));
  await publish(folder, CELLS);
  browser = await launchBrowser();
});
afterAll(async () => {
  await browser?.close();
  if (folder) rmSync(folder, { recursive: true });
});

/** A browser with nothing stored, as a function that opens a tab in it. No tab may throw, or log an error. */
async function newBrowser(options = {}) {
  const context = await browser.newContext(options);
  const errors = [];
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  return async (url = address(), prepare = () => {}) => {
    const page = await context.newPage();
    const { requests } = watch(page, errors);
    page.on('dialog', (dialog) => dialog.accept());
    await page.addInitScript(prepare);
    await page.goto(url);
    const reader = readerOf(page, options.hasTouch);
    const shows = (number, text) =>
      expect.poll(async () => (await reader.isFaded(number)) || reader.output(number), PATIENT).toBe(text);
    const submit = (name, text) =>
      reader
        .box(name)
        .fill(text)
        .then(() => reader.box(name).press('Enter'));
    const text = () => page.locator('body').innerText();
    const says = (words) => page.getByText(words).waitFor();
    return { ...reader, requests, shows, submit, text, says };
  };
}

const open = async (...given) => (await newBrowser())(...given);

describe.skipIf(!CHROMIUM)('the form', () => {
  it('changes a notebook on a phone, lasts through a reload, and gives a link to the same numbers', async () => {
    const { page, box, press, submit, shows, text, says } = await (await newBrowser(TOUCH))();
    expect(await text()).toContain('How many play');
    await box('group').fill('<b>B</b> & C');
    await submit('players', '1,500');
    await shows(3, '<b>B</b> & C 150000');
    expect(await box('players').inputValue()).toBe('1500');
    expect(await text()).toContain('This describes the original run');
    expect(await text()).not.toContain('const');
    expect(await page.evaluate(() => document.querySelector('.live-bar').scrollWidth)).toBe(TOUCH.viewport.width);

    await expect.poll(() => page.url(), PATIENT).toContain('players=1500');
    await page.reload();
    await shows(3, '<b>B</b> & C 150000');
    await press('Share');
    const second = await open(await page.getByLabel('Link', { exact: true }).inputValue());
    await second.shows(3, '<b>B</b> & C 150000');
    expect(await second.box('players').inputValue()).toBe('1500');
    await press('Close');
    await second.page.locator('#result .anchor').click();
    await second.page.reload();
    await second.shows(3, '<b>B</b> & C 150000');

    await submit('players', '2 + 2');
    await says('players must be a number, got "2 + 2".');
    await submit('players', '1');
    await page.locator('form').getByText('It takes two.').waitFor();
    await press('Reset');
    await shows(3, 'A 400');
    expect([await box('players').inputValue(), page.url()]).toEqual(['4', address()]);
    expect(await text()).not.toContain('original run');
  });

  it('passes no old number as new after Stop, on the page or in its one Download', async () => {
    const { page, box, press, submit, shows, isFaded, idle, says, downloaded } = await open();
    await press('Edit and run');
    await idle();
    expect(await page.getByText('Download').count()).toBe(1);
    expect((await downloaded()).notebook.cells[3].outputs).toEqual([printed('A 400\n')]);
    await submit('players', '5');
    await shows(3, 'A 500');
    await box('players').fill('50');
    await submit('wait', '100_000_000');
    for (const again of [() => {}, () => press('Run cell 3')]) {
      await again();
      await says('Running cell 2');
      await press('Stop');
      await idle();
      expect(await isFaded(3)).toBe(true);
    }
    const { cells } = (await downloaded()).notebook;
    expect([cells[1].source.includes('players = 50;'), cells[3].outputs]).toEqual([true, []]);

    // A new value does not wait for the run that it replaces.
    await press('Run all');
    await says('Running cell 2');
    await submit('wait', '0');
    await shows(3, 'A 5000');
  });

  it.each([
    ['players=alert(1)', /players must be a number.*never code/],
    ['players=9&cash=1', /"cash" is not a parameter/],
  ])('refuses the link #%s with its cause', async (link, cause) => {
    const { says, shows, box } = await open(`${address()}#${link}`);
    await says(cause);
    await shows(3, 'A 400');
    expect(await box('players').inputValue()).toBe('4');
  });

  it('fades the published numbers, and says why, if the engine does not load', async () => {
    const site = scratchFolder();
    await publish(site, CELLS);
    rmSync(join(site, 'small.live.js'));
    const { page } = await openPage({}, browser);
    for (const link of ['', '?again#players=5']) {
      await page.goto(address('small.html', site) + link);
      if (!link)
        await page
          .locator('[data-name=players]')
          .fill('5')
          .then(() => page.keyboard.press('Enter'));
      await page.getByText('these are the published results').waitFor();
      expect(
        await page
          .locator('.cell-outputs')
          .last()
          .evaluate((one) => getComputedStyle(one).opacity),
      ).not.toBe('1');
    }
  });

  it('goes back from a link to what the reader had, and to a heading with that in place', async () => {
    const openTab = await newBrowser(TOUCH);
    const { page, submit, shows } = await openTab();
    await submit('players', '5');
    await expect.poll(() => page.url(), PATIENT).toContain('players=5');
    await page.goto(`${address()}#players=6`);
    await shows(3, 'A 600');
    await page.goBack();
    await shows(3, 'A 500');
    const later = await openTab(`${address()}#result`);
    await later.shows(3, 'A 500');
    expect(later.page.url()).toBe(`${address()}#result`);
    expect((await later.page.locator('#result').boundingBox()).y).toBeLessThan(TOUCH.viewport.height);
  });

  it('takes a heading with = in its name for a heading', async () => {
    const { requests } = await open(`${address()}#Why-n=4`);
    expect(requests.filter((url) => url.includes('live'))).toEqual([]);
  });
});

describe.skipIf(!CHROMIUM)('cells', () => {
  it('are added, moved and deleted, last through a reload, and are shared as a file and not as a link', async () => {
    const { page, press, run, editor, shows, text, says, downloaded, downloadOf } = await (await newBrowser(TOUCH))();
    await press('Edit and run');
    await press('Add code below cell 3');
    expect(await run(4, 'cash + 1')).toBe('401');
    expect(await text()).not.toContain('original run');
    await press('Move cell 4 up');
    await press('Move cell 3 up');
    expect(await run(2)).toMatch(/^ReferenceError: .*cash/);
    await press('Move cell 2 down');
    await press('Delete cell 2');
    await press('Undo');
    await press('Delete cell 4');
    await press('Add text below cell 3');
    await page.getByLabel('Markdown of text 2').fill('## Mine\n\n$x^2$ <img src=x onerror=alert(1)>');
    await press('Done with text 2');
    await page.locator('.cell .maths svg').waitFor();
    expect(await page.locator('#contents a').allTextContents()).toEqual(['Why n=4', 'Mine', 'Result']);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(TOUCH.viewport.width);

    await page.reload();
    await says('as you left it');
    expect(await editor(3).innerText()).toBe('cash + 1');
    await press('Run all');
    await shows(3, '401');
    const { cells } = (await downloaded()).notebook;
    expect(cells.map(({ source }) => source.slice(0, 7))).toEqual([
      '# Small',
      'const p',
      'if (pla',
      'cash + ',
      '## Mine',
      '## Resu',
    ]);
    expect(new Set(cells.map(({ id }) => id)).size).toBe(6);

    await press('Share');
    await says('a link never carries code');
    expect(await page.getByLabel('Link', { exact: true }).count()).toBe(0);
    const elsewhere = scratchFolder();
    await (await downloadOf(() => press('Save as a page'))).saveAs(join(elsewhere, 'mine.html'));
    const copy = await open(address('mine.html', elsewhere));
    await copy.shows(3, '401');
    await copy.submit('players', '7');
    await copy.shows(3, '701');
    expect(copy.requests).toEqual([address('mine.html', elsewhere)]);
  });
});

describe.skipIf(!CHROMIUM)('changes are not destroyed', () => {
  const write = async (tab, source) => {
    await tab.idle();
    if (await tab.button('Edit and run').count()) await tab.press('Edit and run');
    await tab.editor(3).fill(source);
  };

  it('by a second tab, or by a link', async () => {
    const openTab = await newBrowser();
    const first = await openTab();
    await first.press('Edit and run');
    await write(first, '"both"');
    const second = await openTab();
    await write(second, '"second"');
    await second.button('Open').waitFor();
    await write(first, '"first"');
    const linked = await openTab(`${address()}#players=6`);
    await linked.shows(3, 'A 600');
    expect(await linked.button('Open').count()).toBe(2);
    await linked.press('Reset');
    for (const [tab, source] of [
      [first, '"first"'],
      [second, '"second"'],
    ]) {
      await tab.page.reload();
      expect(await tab.editor(3).innerText()).toBe(source);
      expect(await tab.button('Open').count()).toBe(1);
    }
  });

  it('by an idle tab, whose older changes do not come back in place of the newest', async () => {
    const openTab = await newBrowser();
    const idle = await openTab();
    await idle.press('Edit and run');
    await write(idle, '"older"');
    const busy = await openTab();
    await busy.editor(3).fill('"newer"');
    await busy.button('Open').waitFor();
    expect(await (await openTab()).editor(3).innerText()).toBe('"newer"');
  });

  it('by a newer notebook', async () => {
    const site = scratchFolder();
    await publish(site, CELLS);
    const tab = await open(address('small.html', site));
    await tab.press('Edit and run');
    await write(tab, '"mine"');
    await publish(site, [...CELLS, code('"newer"', [printed('newer')])]);
    await tab.page.reload();
    await tab.says('This notebook has been updated');
    await tab.shows(4, 'newer');
    await write(tab, '"on the newer one"');
    await tab.press('Open');
    expect(await tab.editor(3).innerText()).toBe('"mine"');
    expect(await tab.button('Open').count()).toBe(1);
  });

  it('by full storage, without a word', async () => {
    const fill = () => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem(`other-${size}`, 'x'.repeat(size));
        } catch {}
      }
    };
    const tab = await open(address(), fill);
    await tab.press('Edit and run');
    await write(tab, '"mine"');
    await tab.page.locator('.live-bar').getByText('Your changes are not being kept').waitFor();
    const [dialog] = await Promise.all([tab.page.waitForEvent('dialog'), tab.page.reload()]);
    expect(dialog.type()).toBe('beforeunload');
  });
});

const MODEL = `import { defineModel } from 'monopoly-lab';
import { GIFT } from './gift.js';
export default defineModel({
  name: 'gifts',
  defaults: { players: 2, startingCash: 100, maxRounds: 3 },
  round({ wealth }: { wealth: number[] }) {
    wealth[0] += GIFT;
  },
});`;
const OWN = [
  markdown('# Mine\n\n![dot](dot.svg)'),
  tagged(code('const maxRounds = 3; // rounds to play\r\nconst unused = 1;'), 'parameters'),
  `import { loadModel, lorenzChart, play, show, sweep } from 'monopoly-lab';
import gifts from './gifts.js';
const base = { game: await loadModel('gifts.ts'), maxRounds };
const { cells } = await sweep({ base, games: 50, statistics: { first: ({ wealth }) => wealth[0] } }, { threads: 2 });
console.log(play({ game: gifts, maxRounds }).players[0].wealth, cells[0].stats.first.mean);`,
  'await show(lorenzChart([1, maxRounds]));',
];

function writeOwnNotebook(cells = OWN) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'gifts.ts'), MODEL);
  writeFileSync(join(cwd, 'gift.js'), 'export const GIFT = 5;');
  writeFileSync(join(cwd, 'dot.svg'), '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
  writeNotebook(cwd, 'my.ipynb', cells);
  return cwd;
}

describe.skipIf(!CHROMIUM)("a reader's own notebook", () => {
  it('is one page with its model, which is changed in an empty folder and saved again, with no request', async () => {
    const [cwd, empty] = [writeOwnNotebook(), scratchFolder()];
    const { status, stderr } = monopoly(['render', '--live', 'my.ipynb', '--set', 'maxRounds=4', '--out', empty], {
      cwd,
    });
    expect(status, stderr).toBe(0);
    rmSync(join(cwd, 'gifts.ts'));
    const { page, requests, press, shows, says, isFaded, downloadOf } = await open(address('my.html', empty));
    // 100, and a gift in each round.
    await shows(2, '120 120');
    await page.locator('[data-name=maxRounds]').selectText();
    await page.keyboard.type('10\n');
    await shows(2, '150 150');
    await page.getByText('File: gift.js').click();
    await page.getByLabel('Code of gift.js').fill('export const GIFT = 1;\nnull.x;');
    expect(await isFaded(2)).toBe(true);
    await press('Run all');
    await says('at gift.js, line 2: null.x;');
    await page.getByLabel('Code of gift.js').fill('export const GIFT = 7;');
    await press('Run all');
    await shows(2, '170 170');
    await says('Ran cell 3 of 3');
    await press('Share');
    await (await downloadOf(() => press('Save as a page'))).saveAs(join(empty, 'again.html'));
    expect(requests.map((url) => url.split('#')[0])).toEqual([address('my.html', empty)]);

    const again = await open(address('again.html', empty));
    await again.shows(2, '170 170');
    await again.page.locator('monopoly-figure[interactive]').waitFor();
    expect(await again.page.getByAltText('dot').evaluate((image) => image.naturalWidth)).toBe(9);
    await again.submit('maxRounds', '1');
    await again.shows(2, '107 107');
  });

  it('gives a cell its imports afresh, when it runs again after changing them', async () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'rules.js'), 'export const rules = { salary: 200 };');
    writeNotebook(cwd, 'my.ipynb', ['1', '2']);
    const { page, press, editor, shows } = await open(address('notebook.html'));
    await page.locator('input[type=file]').setInputFiles([join(cwd, 'my.ipynb'), join(cwd, 'rules.js')]);
    await page.getByText('File: rules.js').waitFor();
    await press('Run all');
    await shows(2, '2');
    for (const factor of [2, 3]) {
      await editor(2).fill(`import { rules } from './rules.js'; rules.salary *= ${factor}; rules.salary`);
      await editor(2).press('Shift+Enter');
      await shows(2, String(200 * factor));
    }
  });

  it('opens from disk, cleaned, and runs only when asked', async () => {
    const hostile = {
      'text/html': '<b>kept</b><img src=x onerror="document.title=1"><script>document.title=1</script>',
    };
    const cwd = writeOwnNotebook([...OWN, tagged(code('"in sight"'), 'remove-cell'), code('1', [displayed(hostile)])]);
    const { page, press, output, editor, shows, says, downloaded } = await open(
      `${address('notebook.html')}#maxRounds=9`,
    );
    await press('Run all');
    await page.locator('monopoly-figure[interactive]').waitFor();
    const choose = (...names) => page.locator('input[type=file]').setInputFiles(names.map((name) => join(cwd, name)));
    await choose('dot.svg');
    await says('dot.svg is not a Jupyter notebook');
    await choose('my.ipynb');
    await says('Nothing runs until you ask');
    expect([await output(2), await page.title()]).toEqual(['', 'Your own notebook']);
    expect(await output(5)).toMatch(/^kept.*Not shown: a script/s);
    expect((await downloaded()).notebook.cells.slice(2)).toEqual(
      readNotebook(join(cwd, 'my.ipynb')).notebook.cells.slice(2),
    );
    await page.locator('details.folded > summary').click();
    expect(await editor(4).innerText()).toBe('"in sight"');

    await press('Run all');
    await says('does not hold the file ./gifts.js');
    await choose('gifts.ts', 'gift.js');
    await says('File: gift.js');
    await page.reload();
    await says('This is my.ipynb as you left it');
    expect(await output(2)).toBe('');
    await press('Run all');
    await shows(2, '115 115');
    await press('New notebook');
    await says('also keeps my.ipynb');
  });
});
