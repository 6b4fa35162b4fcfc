import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { monopoly, scratchFolder, startMonopoly } from '../support/command.js';
import { code, markdown, notebookOf, printed, readJson, writeNotebook } from '../support/notebooks.js';

/** A cell that starts a process, and writes down its id and the kernel's. */
const NOTE_PROCESSES = `
  const child = require('node:child_process').spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)']);
  require('node:fs').writeFileSync('pids.json', JSON.stringify([process.pid, child.pid]));`;

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // A container may have nobody to clear dead processes away.
    return !(existsSync('/proc') && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8')));
  } catch {
    return false;
  }
}

function expectProcessesToEnd(folder) {
  return vi.waitFor(() => expect(readJson(join(folder, 'pids.json')).filter(isRunning)).toEqual([]), 10_000);
}

it('writes one page, and leaves the notebook as it was and no process behind', async () => {
  const cwd = scratchFolder();
  const path = writeNotebook(cwd, 'my game.ipynb', [markdown('# Mine'), NOTE_PROCESSES, 'console.log(6 * 7 * 101)']);
  const before = readFileSync(path, 'utf8');
  const { status, stdout, stderr } = monopoly(['render', 'my game.ipynb'], { cwd });
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Open .*my game\.html\n$/);
  expect(stderr).toContain('[1/1] my game.ipynb ran in');
  expect(readFileSync(join(cwd, 'my game.html'), 'utf8')).toContain('<samp>4242\n</samp>');
  expect(readFileSync(path, 'utf8')).toBe(before);
  await expectProcessesToEnd(cwd);
});

it('saves the same bytes on every run, and finds outputs that have gone stale', () => {
  const cwd = scratchFolder();
  const cell = `import { show } from 'monopoly-lab';
    await show({ data: [{ y: [1, require('./height.json')] }], layout: {} }, 'A finding');`;
  const [first, second] = ['a.ipynb', 'b.ipynb'].map((name) => writeNotebook(cwd, name, [cell]));
  writeFileSync(join(cwd, 'height.json'), '2');
  expect(monopoly(['render', first, second, '--save'], { cwd }).status).toBe(0);
  expect(readFileSync(first, 'utf8')).toBe(readFileSync(second, 'utf8'));
  const [figure, finding] = readJson(first).cells[0].outputs;
  expect(Object.keys(figure.data)).toEqual([
    'application/vnd.plotly.v1+json',
    'image/svg+xml',
    'text/html',
    'text/plain',
  ]);
  expect(finding.data['text/markdown']).toEqual(['A finding']);
  expect(readFileSync(first).length).toBeLessThan(50_000);
  expect(monopoly(['render', first, '--check'], { cwd }).status).toBe(0);

  writeFileSync(join(cwd, 'height.json'), '3');
  const { status, stderr } = monopoly(['render', 'a.ipynb', '--check'], { cwd });
  expect(status).toBe(1);
  expect(stderr).toMatch(/a\.ipynb, cell 1 .*figure\.data\.0\.y\.1 is saved as 2 but is now 3/);
}, 120_000);

it('goes on past a cell tagged raises-exception, and keeps its error', () => {
  const cwd = scratchFolder();
  const failing = { ...code('throw new RangeError("on purpose")'), metadata: { tags: ['raises-exception'] } };
  const path = writeNotebook(cwd, 'lesson.ipynb', [failing, '6 * 7']);
  expect(monopoly(['render', path, '--save'], { cwd }).status).toBe(0);
  expect(readJson(path).cells.map(({ outputs }) => outputs)).toMatchObject([
    [{ output_type: 'error', ename: 'RangeError', evalue: 'on purpose' }],
    [{ output_type: 'execute_result', execution_count: 2, data: { 'text/plain': ['42'] } }],
  ]);
});

it('saves the rest of a notebook whose run gives an output that is nested too deeply', () => {
  const cwd = scratchFolder();
  const cell = `let deep: any = []; for (let level = 0; level < 2500; level++) deep = [deep];
    require('tslab').display.raw('application/json', deep); console.log('kept');`;
  const path = writeNotebook(cwd, 'deep.ipynb', [cell]);
  const { status, stderr } = monopoly(['render', 'deep.ipynb', '--save'], { cwd });
  expect([status, stderr]).toEqual([0, expect.stringMatching(/deep\.ipynb, cell 1: .* nested more than 200 deep/)]);
  expect(readJson(path).cells[0].outputs.at(-1).text).toEqual(['kept\n']);
});

describe('a failure names the notebook and cell, writes nothing and leaves no process', () => {
  it.each([
    ['a type error', 'const n: number = "one";', "Type 'string' is not assignable to type 'number'"],
    ['a throw', 'await 0; throw new Error("no luck");', 'Error: no luck'],
    // Not its exit code: ZeroMQ has been seen to turn such an exit into an abort.
    ['a dead kernel', 'process.exit(7);', 'the kernel died ('],
    ['a timeout', 'for (;;);', 'timed out after 10 s'],
  ])('%s', async (_, source, cause) => {
    const cwd = scratchFolder();
    writeNotebook(cwd, 'bad.ipynb', [markdown('# Bad'), NOTE_PROCESSES, source]);
    const timeout = cause.includes('timed out') ? ['--timeout', '10'] : [];
    const { status, stderr } = monopoly(['render', 'bad.ipynb', '--save', ...timeout], { cwd });
    expect(status).toBe(1);
    expect(stderr).toContain(`bad.ipynb, cell 3 (${source})`);
    expect(stderr).toContain(cause);
    expect(readdirSync(cwd).sort()).toEqual(['bad.ipynb', 'pids.json']);
    await expectProcessesToEnd(cwd);
  });
});

it.each(['SIGINT', 'SIGKILL'])('leaves no process after %s in the middle of an endless cell', async (signal) => {
  const cwd = scratchFolder();
  writeNotebook(cwd, 'endless.ipynb', [`${NOTE_PROCESSES} for (;;);`]);
  const { child, exited } = startMonopoly(['render', 'endless.ipynb'], { cwd });
  await vi.waitFor(() => readJson(join(cwd, 'pids.json')), 40_000);
  child.kill(signal);
  expect(await exited).toMatchObject(signal === 'SIGINT' ? { status: 130 } : { signal });
  await expectProcessesToEnd(cwd);
});

it("renders another language's saved outputs, but will not run it", () => {
  const cwd = scratchFolder();
  const python = {
    ...notebookOf([code('print(1)', [printed('saved')])]),
    metadata: { language_info: { name: 'python' } },
  };
  writeFileSync(join(cwd, 'p.ipynb'), JSON.stringify(python));
  expect(monopoly(['render', 'p.ipynb'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--no-run'),
  });
  expect(monopoly(['render', 'p.ipynb', '--no-run', '--out', 'new/folder'], { cwd }).status).toBe(0);
  expect(readFileSync(join(cwd, 'new/folder/p.html'), 'utf8')).toContain('<samp>saved</samp>');
});

it.each([
  [['missing.ipynb'], 'missing.ipynb does not exist'],
  [['notes.txt'], 'notes.txt is not a Jupyter notebook'],
  [['other'], 'other is a folder'],
  [['a.ipynb', 'other/a.ipynb'], 'would both be written to a.html'],
  [['a.ipynb', '--out', 'notes.txt'], '--out must be a folder'],
  [['a.ipynb', '--timeout', 'soon'], 'number of seconds'],
  [['a.ipynb', '--no-run', '--check'], 'cannot be used with'],
])('refuses %j before it runs anything', (args, message) => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'other'));
  for (const name of ['a.ipynb', 'other/a.ipynb']) writeNotebook(cwd, name, ['1']);
  writeFileSync(join(cwd, 'notes.txt'), 'Buy Boardwalk.');
  const { status, stderr } = monopoly(['render', ...args], { cwd });
  expect(status).toBe(2);
  expect(stderr).toContain(message);
  expect(stderr.trimEnd().split('\n')).toHaveLength(1);
});

it('updates every output that has a display id, in any cell, and no other', () => {
  const cwd = scratchFolder();
  const path = writeNotebook(cwd, 'ids.ipynb', [
    `const put = (text: string, id: string, update = false) =>
      (globalThis as any)[Symbol.for('monopoly-lab.cellHost')]().display({ 'text/plain': text }, { id, update });
    put('old', 'a'); put('old', 'a'); put('old', 'b'); put('other', 'c');`,
    `put('old', 'a'); put('again', 'b');`,
    `put('new', 'a', true); put('unknown', 'd', true);`,
  ]);
  expect(monopoly(['render', 'ids.ipynb', '--save'], { cwd }).status).toBe(0);
  const texts = readJson(path).cells.map(({ outputs }) => outputs.flatMap(({ data }) => data['text/plain']));
  expect(texts).toEqual([['new', 'new', 'again', 'other'], ['new', 'again'], []]);
});
