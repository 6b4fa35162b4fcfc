// Made `stored/`, from a compiled checkout of the release: node test/released/0.2/record.js CHECKOUT
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { answersOf, given, STORED } from './answers.js';
import { checkpointed } from './cases.js';

const root = resolve(process.argv[2]);
const library = await import(pathToFileURL(join(root, 'dist/index.js')).href);
const scratch = mkdtempSync(join(tmpdir(), 'monopoly-record-'));
const store = (name, value) => writeFileSync(join(STORED, `${name}.json`), `${JSON.stringify(value)}\n`);

for (const [name, answer] of Object.entries(answersOf(root))) store(name, await answer(scratch));
copyFileSync(join(scratch, 'monopoly-game-1.json'), join(STORED, 'board-save.json'));
copyFileSync(join(scratch, 'monopoly-game-2.json'), join(STORED, 'official-save.json'));
store('exports', readFileSync(join(root, 'test/released/exports.txt'), 'utf8').trim().split('\n'));

const spec = await checkpointed(library, given);
await library.saveSweep(await library.compare(spec), join(STORED, 'comparison.json'));
const stop = new AbortController();
const checkpoint = join(STORED, 'checkpoint');
rmSync(checkpoint, { recursive: true, force: true });
const onProgress = ({ games }) => games > spec.games && stop.abort();
await library.compare(spec, { checkpoint, signal: stop.signal, onProgress, threads: 1 }).catch(() => {});

const site = join(scratch, 'site');
execFileSync(process.execPath, [join(root, 'dist/cli/main.js'), 'render', '--no-run', '--out', site]);
store(
  'addresses',
  readdirSync(site, { recursive: true })
    .filter((name) => /\.(html|ipynb)$/.test(name))
    .sort(),
);
rmSync(scratch, { recursive: true });
