import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { writeFiles, writeNewFile } from '../../dist/files/write.js';
import { COMMAND, scratchFolder, startMonopoly } from '../support/command.js';
import { writeNotebook } from '../support/notebooks.js';

const contents = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

function* failing() {
  yield 'half';
  throw new Error('no more');
}

describe('the writer', () => {
  it('takes text, bytes and pieces, under the longest name', () => {
    const folder = folderWith({ a: 'old' });
    const long = 'n'.repeat(255);
    writeFiles([
      [join(folder, 'a'), 'š'],
      [join(folder, 'b'), new Uint8Array([104, 105])],
      [join(folder, long), ['one', 'two']],
    ]);
    expect(contents(folder)).toEqual({ a: 'š', b: 'hi', [long]: 'onetwo' });
  });

  it.each([
    ['b', failing(), /no more/],
    ['a', 'again', /would both be written to/],
    ['missing/b', 'text', /Cannot write .*b: no such file or folder/],
  ])('changes nothing when %s fails', (name, content, message) => {
    const folder = folderWith({ a: 'old' });
    const files = [
      [join(folder, 'a'), 'new'],
      [join(folder, name), content],
    ];
    expect(() => writeFiles(files)).toThrow(message);
    expect(contents(folder)).toEqual({ a: 'old' });
  });

  it.each([0o600, 0o666])('keeps the permissions of the file that it replaces', (mode) => {
    const path = join(folderWith({ a: 'old' }), 'a');
    chmodSync(path, mode);
    writeFiles([[path, 'new']]);
    expect(statSync(path).mode & 0o777).toBe(mode);
  });

  it('makes a new file only under a free name', () => {
    const folder = folderWith({ a: 'old' });
    expect(['a', 'b'].map((name) => writeNewFile(join(folder, name), 'new'))).toEqual([false, true]);
    expect(() => writeNewFile(join(folder, 'c'), failing())).toThrow('no more');
    expect(contents(folder)).toEqual({ a: 'old', b: 'new' });
  });
});

/** Runs the command in a shell, which first runs `before`, and puts `after` at the end of its line. */
function inShell(before, args, after, cwd) {
  const script = ['-c', `${before}; "$@" ${after}`, 'sh', process.execPath, COMMAND, ...args];
  return spawnSync('sh', script, { cwd, encoding: 'utf8' });
}

it('keeps a page that render cannot finish', () => {
  const cwd = folderWith({ 'mine.html': 'good' });
  writeNotebook(cwd, 'mine.ipynb', ['1 + 1']);
  const { status, stderr } = inShell('ulimit -f 2', ['render', '--no-run', 'mine.ipynb'], '', cwd);
  expect({ status, stderr }).toEqual({
    status: 1,
    stderr: expect.stringMatching(/Cannot write .*mine\.html: the file is larger/),
  });
  expect(contents(cwd)).toEqual({ 'mine.html': 'good', 'mine.ipynb': expect.any(String) });
});

describe('a sweep that writes files', () => {
  const GOOD = { 'o.json': 'good', 'g.csv': 'good' };
  const OUTPUTS = ['--out', 'o.json', '--games-out', 'g.csv'];

  it('replaces neither file when the second is too large', () => {
    const cwd = folderWith(GOOD);
    expect(inShell('ulimit -f 2', ['sweep', '--games', '2', '--by-seat', ...OUTPUTS], '', cwd)).toMatchObject({
      status: 1,
      stderr: 'monopoly: Cannot write o.json: the file is larger than the system allows.\n',
    });
    expect(contents(cwd)).toEqual(GOOD);
  });

  it('replaces neither file when only its figure is too large', () => {
    const cwd = folderWith(GOOD);
    const { stderr } = inShell('ulimit -f 16', ['sweep', '--games', '2', ...OUTPUTS, '--figure', 'f.png'], '', cwd);
    expect(stderr).toContain('Cannot write f.png');
    expect(contents(cwd)).toEqual(GOOD);
  });

  it('writes them when its output goes to a reader that has left', () => {
    const cwd = folderWith(GOOD);
    // The warning about the salary is written before any game is played.
    inShell(':', ['sweep', '--games', '7', '--salary', '1,500', ...OUTPUTS], '2>&1 | true', cwd);
    expect(JSON.parse(contents(cwd)['o.json']).cells).toHaveLength(2);
  });

  it('leaves no draft when its terminal closes', async () => {
    const cwd = folderWith(GOOD);
    const { child, exited } = startMonopoly(['sweep', '--games', '100000000', '--threads', '1', ...OUTPUTS], { cwd });
    await vi.waitFor(() => expect(readdirSync(cwd)).toHaveLength(3), 20_000);
    child.kill('SIGHUP');
    expect((await exited).status).toBe(130);
    expect(contents(cwd)).toEqual(GOOD);
  });
});
