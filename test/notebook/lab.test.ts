import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, it } from 'vitest';
import { bundledNotebooks } from '../../dist/notebook/paths.js';
import { monopoly, scratchFolder } from '../support/command.js';
import { readJson } from '../support/notebooks.js';

/** Runs `monopoly lab` with only stand-ins for these programs on PATH. Each prints how it was called. */
function lab(programs, args = [], cwd = scratchFolder()) {
  const bin = scratchFolder();
  for (const name of programs) {
    const script = `#!/bin/sh\necho "${name} $*"\n[ -f "$JUPYTER_PATH/kernels/monopoly-lab/kernel.json" ] && echo "kernel in $JUPYTER_PATH"\nexit 0\n`;
    writeFileSync(join(bin, name), script, { mode: 0o755 });
  }
  const home = scratchFolder();
  return { ...monopoly(['lab', ...args], { cwd, env: { PATH: bin, HOME: home } }), home, cwd };
}

it.each([
  [['jupyter', 'pixi', 'micromamba', 'uv'], /^jupyter lab /],
  [['pixi', 'micromamba', 'uv'], /^pixi exec -c conda-forge -s jupyterlab jupyter lab /],
  [['micromamba', 'uv'], /^micromamba run -p \S+monopoly-lab\/jupyterlab jupyter lab /],
  [['uv'], /^uv tool run --from jupyterlab jupyter-lab /],
])('with %j, starts the first with the kernel ready and installs nothing', (programs, call) => {
  const { status, stdout, home } = lab(programs, ['--no-browser', '--port', '8890']);
  expect(status).toBe(0);
  expect(stdout).toMatch(call);
  expect(stdout).toContain(' --no-browser --port 8890\n');
  expect(existsSync(stdout.match(/kernel in (.*)/)[1])).toBe(false);
  expect(readdirSync(home)).toEqual([]);
});

it('says what to install when it finds nothing', () => {
  expect(lab([])).toMatchObject({ status: 1, stderr: expect.stringContaining('pip install jupyterlab') });
});

it('offers the bundled notebooks in an empty folder, and copies none unasked', () => {
  const { stderr, cwd } = lab(['jupyter']);
  expect(stderr).toContain('monopoly lab --copy');
  expect(readdirSync(cwd)).toEqual([]);
});

it("copies the bundled notebooks, but never over the reader's own", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, '01-one-game.ipynb'), 'my changes');
  lab(['jupyter'], ['--copy'], cwd);
  expect(readdirSync(cwd)).toEqual(bundledNotebooks().map((path) => basename(path)));
  expect(readFileSync(join(cwd, '01-one-game.ipynb'), 'utf8')).toBe('my changes');
});

it('registers the kernel with no Jupyter at hand', () => {
  const { status, stdout, home } = lab([], ['--register']);
  expect(status).toBe(0);
  const folder = stdout.match(/ in (.*)/)[1];
  expect(folder.startsWith(home)).toBe(true);
  expect(readdirSync(folder)).toEqual(['figures.js', 'jupyter_config.py', 'kernel.json', 'plotly.js']);
  expect(readJson(join(folder, 'kernel.json'))).toMatchObject({
    argv: expect.arrayContaining(['{connection_file}']),
    interrupt_mode: 'message',
  });
});
