import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { bundledNotebooks } from '../../dist/notebook/paths.js';
import { readNotebook } from '../../dist/notebook/running/ipynb.js';
import { localFiles } from '../../dist/site/live/local-files.js';
import manifest from '../../package.json' with { type: 'json' };
import { monopoly, scratchFolder } from '../support/command.js';
import { code, markdown, notebookOf, printed, tagged, writeNotebook } from '../support/notebooks.js';

const PARAMETERS = tagged(
  code("const players = 4; // how many play\nconst sizes = [1];\nconst group = 'A';"),
  'parameters',
);
// The comparisons pass the type checker only while the types still hold the old values.
const SUM = "console.log(group, players * 101, sizes); void (group === 'A' && players === 4);";

describe('render --set', () => {
  it('runs with other values, marks the prose of the original run, and leaves the notebook alone', () => {
    const cwd = scratchFolder();
    const cells = [PARAMETERS, code(SUM, [printed('A 404 [ 1 ]\n')]), tagged(markdown('It is 404.'), 'original-run')];
    const path = writeNotebook(cwd, 'n.ipynb', cells);
    const before = readFileSync(path, 'utf8');
    const flags = ['--set', 'players=20', '--set', 'sizes=[2,4]', '--set', 'group=<b>x=y'];
    const { status, stderr } = monopoly(['render', 'n.ipynb', ...flags], { cwd });
    expect([status, stderr.includes('warning')]).toEqual([0, false]);
    const page = () => readFileSync(join(cwd, 'n.html'), 'utf8');
    expect(page()).toContain('<samp>&lt;b&gt;x=y 2020 [ 2, 4 ]');
    expect(page().replace(/<\/?span[^>]*>/g, '')).toContain('const players = 20; // how many play');
    expect(page()).toMatch(/This describes the original run[^<]*<\/p><p>It is 404/);
    expect(readFileSync(path, 'utf8')).toBe(before);
    monopoly(['render', 'n.ipynb', '--no-run'], { cwd });
    expect(page()).not.toContain('This describes');
  });

  it.each([
    [['--set', 'players=process.exit(0)'], /n\.ipynb, --set: players must be a number.*never code/],
    [['--set', 'player=2'], /"player" is not a parameter\. The notebook has players, sizes and group/],
    [['--set', 'players'], /a name, = and a value/],
    [['--set', 'players=2', '--no-run'], /--set.*--no-run/],
    [['--set', 'players=2', '--save'], /--set.*--save/],
  ])('refuses %j before it runs anything', (flags, cause) => {
    const cwd = scratchFolder();
    writeNotebook(cwd, 'n.ipynb', [PARAMETERS, SUM]);
    const { status, stderr } = monopoly(['render', 'n.ipynb', ...flags], { cwd });
    expect([status, stderr.includes('Running'), existsSync(join(cwd, 'n.html'))]).toEqual([2, false, false]);
    expect(stderr).toMatch(cause);
  });
});

it('render warns when its numbers differ from the saved ones, and only then', () => {
  const cwd = scratchFolder();
  const cell = (saved) => code('console.log(2)', [printed(saved)]);
  writeNotebook(cwd, 'differs.ipynb', [markdown('Before'), cell('1\n'), cell('2\n')]);
  writeNotebook(cwd, 'same.ipynb', [cell('2\n'), 'console.log("never run")']);
  const { status, stderr } = monopoly(['render', 'differs.ipynb', 'same.ipynb'], { cwd });
  expect(status).toBe(0);
  expect(stderr.match(/warning.*/g)).toEqual([
    expect.stringMatching(/differs\.ipynb: .* in cell 2 \(console\.log\(2\)\)\. .*--no-run/),
  ]);
});

describe('render --live', () => {
  function filesOf(cells, files = {}) {
    const folder = scratchFolder();
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, 'book', name)), { recursive: true });
      writeFileSync(join(folder, 'book', name), text);
    }
    return localFiles({ path: join(folder, 'book/n.ipynb'), notebook: notebookOf([markdown('# N'), ...cells]) });
  }

  it('takes the files that are imported or loaded, with their own imports, and no others', () => {
    const files = {
      'model.ts':
        "import type { X } from 'absent'; import rate from './parts/rate.json'; export { b } from './parts'; export const a: X = rate;",
      'parts/rate.json': '1',
      'parts/index.js': "exports.b = require('../../shared.js');",
      '../shared.js': "import './shared.js';",
      'gifts.js': "import { defineModel } from 'monopoly-lab'; export default defineModel;",
      'bold.js': '',
    };
    const cells = [
      "import { a } from './model.js'; import { loadModel as load } from 'monopoly-lab'; import * as lab from 'monopoly-lab';",
      "const path = 'gifts.js'; await load(path); await lab.loadStrategy(`./bold.js`);",
    ];
    expect(filesOf(cells, { ...files, 'secret.js': '' })).toEqual(files);
  });

  it('takes each file that a menu offers', () => {
    const menu = tagged(code("const path: 'ring' | 'a.js' | 'b.js' = 'ring';"), 'parameters');
    const files = { 'a.js': '1', 'b.js': '2' };
    expect(filesOf([menu, "import { loadModel } from 'monopoly-lab'; await loadModel(path);"], files)).toEqual(files);
  });

  const LIBRARY = "import { loadModel, loadTable, saveSweep, sweep } from 'monopoly-lab';";

  it.each([
    ["import { readFileSync } from 'node:fs';", "imports 'node:fs'"],
    ["await import('lodash');", "imports 'lodash'"],
    ["await import('./a' + 1);", 'worked out as it runs'],
    ["import './absent.js';", 'needs ./absent.js, and there is no such file'],
    ["import './node.js';", "node.js imports 'os'"],
    ["import './plain.js'; import '../book/plain.js';", 'both as plain.js and as ../book/plain.js'],
    ["import './waits.js';", 'waits.js could not be read'],
    ['console.log(process.env.HOME);', "uses Node's process"],
    ["require('./node.js');", "uses Node's require"],
    ['import.meta.dirname', 'uses import.meta'],
    ["await fetch('data.csv');", 'makes no request'],
    ["await loadTable('class.csv');", 'through loadTable.*readTable'],
    ["await saveSweep(result, 'a.json');", 'through saveSweep'],
    ["await loadModel(['a.js'][0]);", 'worked out as it runs'],
    ["const kept = { checkpoint: 'kept' }; await sweep({}, kept);", 'gives sweep a checkpoint'],
    ["const kept = { queue: 'q' }; await sweep({}, { ...kept });", 'gives sweep a queue'],
    ["await Promise.all(['plain.js'].map(loadModel));", 'hands loadModel to another function'],
    ["const lab = await import('monopoly-lab'); await lab.loadModel('absent.js');", 'no such file'],
    ["const { loadSweep: load } = await import('monopoly-lab'); await load('a.json');", 'through loadSweep'],
    ['namespace N { export const a = 1; }', 'namespace'],
    ['const = 1;', 'could not be read'],
  ])('refuses %s, and names its cell', (source, cause) => {
    const files = { 'node.js': "import 'os';", 'waits.js': 'await 1;', 'plain.js': '' };
    expect(() => filesOf([LIBRARY, source], files)).toThrow(
      new RegExp(`n\\.ipynb, cell 3 .* cannot run in a browser: .*${cause}`),
    );
  });

  it.each([
    'const process = (x: number) => x; process(1);',
    '({ process: 1, queue: 2 }).process; "require(1)" // process.exit()',
    "typeof process === 'undefined' || process.cwd();",
    "import type { Stats } from 'node:fs';",
    "const file: string = ''; if (file) await loadTable(file);",
  ])('lets %s pass', (source) => expect(filesOf([LIBRARY, source])).toEqual({}));

  it('takes every bundled notebook', () => {
    for (const path of bundledNotebooks()) expect(localFiles(readNotebook(path))).toEqual({});
  });

  it('refuses removed code before it runs anything, and holds nothing else that was removed', () => {
    const cwd = scratchFolder();
    writeNotebook(cwd, 'code.ipynb', ['1', tagged(code('const answer = 42;'), 'remove-input')]);
    const refused = monopoly(['render', '--live', 'code.ipynb'], { cwd });
    expect([refused.status, existsSync(join(cwd, 'code.html'))]).toEqual([2, false]);
    expect(refused.stderr).toMatch(/^monopoly: code\.ipynb, cell 2 \(const answer = 42;\): .*hide-input/);

    const cells = [
      tagged(markdown('SECRET'), 'remove-cell'),
      tagged(code('"</script>"', [printed('SECRET')]), 'remove-output'),
    ];
    writeNotebook(cwd, 'rest.ipynb', cells);
    expect(monopoly(['render', '--live', '--no-run', 'rest.ipynb'], { cwd }).status).toBe(0);
    const page = readFileSync(join(cwd, 'rest.html'), 'utf8');
    expect([page.includes('SECRET'), page.includes('"</script>')]).toEqual([false, false]);
    expect(page.includes(`monopoly-lab ${manifest.version}`)).toBe(true);
  });
});
