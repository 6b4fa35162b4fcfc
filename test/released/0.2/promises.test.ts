import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import * as library from '../../../dist/index.js';
import { monopoly, ROOT, scratchFolder } from '../../support/command.js';
import { lostFrom } from '../stored.js';
import { answersOf, given, STORED } from './answers.js';
import { checkpointed } from './cases.js';

const stored = (name) => JSON.parse(readFileSync(join(STORED, `${name}.json`), 'utf8'));

it.each(Object.entries(answersOf(ROOT)))('keeps the %s of version 0.2', async (name, answer) => {
  expect(lostFrom(stored(name), await answer(scratchFolder()))).toEqual([]);
});

it('keeps its exports', () => {
  const now = readFileSync(join(ROOT, 'test/released/exports.txt'), 'utf8').split('\n');
  expect(now).toEqual(expect.arrayContaining(stored('exports')));
});

it('opens its sweep, and resumes its checkpoint to the same figures', async () => {
  const before = await library.loadSweep(join(STORED, 'comparison.json'));
  expect(before).toEqual(stored('comparison'));

  const [checkpoint, reports] = [scratchFolder(), []];
  cpSync(join(STORED, 'checkpoint'), checkpoint, { recursive: true });
  const spec = await checkpointed(library, given);
  const now = await library.compare(spec, { checkpoint, onProgress: ({ games }) => reports.push(games) });
  expect(lostFrom(before, now)).toEqual([]);
  expect(reports.find(Boolean)).toBeGreaterThan(spec.games);
  expect(reports.find(Boolean)).toBeLessThan(2 * spec.games);
});

it.each(['board-save', 'official-save'])('resumes its %s', (name) => {
  const cwd = scratchFolder();
  cpSync(join(STORED, `${name}.json`), join(cwd, 'my.json'));
  const { status, stdout } = monopoly(['play', '--resume', 'my.json'], { cwd, input: 'q\n' });
  expect([status, stdout]).toEqual([0, expect.stringContaining('Welcome back. Seed: tea')]);
  expect(lostFrom(stored(name), JSON.parse(readFileSync(join(cwd, 'my.json'), 'utf8')))).toEqual([]);
});

it("keeps the site's addresses", () => {
  const site = scratchFolder();
  monopoly(['render', '--no-run', '--out', site]);
  expect(stored('addresses').filter((address) => !existsSync(join(site, address)))).toEqual([]);
});
