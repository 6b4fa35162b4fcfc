import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT, scratchFolder } from '../support/command.js';

it('compiles only when something has changed, and never leaves a stale or damaged file', () => {
  const cwd = scratchFolder();
  const at = (path) => join(cwd, path);
  for (const path of ['lib', 'package.json', 'tsconfig.json', 'tsconfig.build.json']) {
    cpSync(join(ROOT, path), at(path), { recursive: true });
  }
  symlinkSync(join(ROOT, 'node_modules'), at('node_modules'));
  const compile = () => spawnSync(process.execPath, ['lib/compile.js'], { cwd, encoding: 'utf8' });
  const read = (path) => readFileSync(at(path), 'utf8');

  writeFileSync(at('lib/extra.ts'), 'export const answer: number = 42;');
  expect(compile().status).toBe(0);
  expect([read('dist/extra.js'), read('dist/extra.d.ts')]).toEqual([
    expect.stringContaining('answer = 42'),
    'export declare const answer: number;\n',
  ]);
  const compiledAt = statSync(at('dist/index.js')).mtimeMs;
  expect(compile().status).toBe(0);
  expect(statSync(at('dist/index.js')).mtimeMs).toBe(compiledAt);

  const made = ['dist/site/page.js', 'lib/models/ring/kernel/binary.ts'];
  const whole = made.map(read);
  for (const path of made) writeFileSync(at(path), read(path).slice(0, 500));
  compile();
  expect(made.map(read)).toEqual(whole);

  writeFileSync(at('lib/extra.ts'), 'export const = ;');
  expect(compile()).toMatchObject({ status: 1, stderr: expect.stringContaining('extra.ts') });

  // The stamp can be neither read nor written.
  rmSync(at('.cache'), { recursive: true });
  writeFileSync(at('.cache'), '');
  rmSync(at('lib/extra.ts'));
  expect(compile().status).toBe(0);
  expect([existsSync(at('dist/extra.js')), existsSync(at('dist/index.js'))]).toEqual([false, true]);
});
