import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { sweep } from '../../dist/index.js';
import { logLine } from '../../dist/sweep/stores/checkpoint/checked-log.js';
import { scratchFolder } from '../support/command.js';

const specFor = (seed) => ({ vary: { players: [2, 3, 4] }, base: { maxRounds: 9 }, games: 20, seed });
const logIn = (folder) => join(folder, 'checkpoint.log');
const recordsIn = (folder) =>
  readFileSync(logIn(folder), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line.slice(17)));

/** Starts a sweep that stops in its second cell until `release` is called. */
async function heldSweep(spec, checkpoint) {
  let [release, reached] = [];
  const held = new Promise((resolve) => (release = resolve));
  const hasReached = new Promise((resolve) => (reached = resolve));
  const result = sweep(spec, { checkpoint, onGame: ({ cell }) => cell === 1 && (reached() ?? held) });
  await Promise.race([hasReached, result]);
  return { release, result };
}

it('keeps two sweeps apart when the folder is deleted under the first', async () => {
  const warn = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const folder = join(scratchFolder(), 'd');
  const a = await heldSweep(specFor('A'), folder);
  rmSync(folder, { recursive: true });
  const b = await heldSweep(specFor('B'), folder);
  a.release();
  expect(await a.result).toEqual(await sweep(specFor('A')));
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringMatching(/was deleted or taken over/));
  expect(recordsIn(folder)).toHaveLength(2);
  b.release();
  await b.result;
  expect(await sweep(specFor('B'), { checkpoint: folder, onGame() {} })).toEqual(await sweep(specFor('B')));
});

it('refuses a second sweep while the first lives, even the same one', async () => {
  const folder = scratchFolder();
  const first = await heldSweep(specFor('A'), folder);
  await expect(heldSweep(specFor('A'), folder)).rejects.toThrow(`is in use by another sweep (process ${process.pid}`);
  first.release();
  await first.result;
  expect(readdirSync(folder)).toEqual(['checkpoint.log']);
});

it('admits exactly one of several that start together on a new folder', async () => {
  const folder = join(scratchFolder(), 'new');
  const outcomes = await Promise.allSettled(['A', 'B', 'C', 'D'].map((seed) => heldSweep(specFor(seed), folder)));
  const admitted = outcomes.filter(({ status }) => status === 'fulfilled');
  expect(admitted).toHaveLength(1);
  admitted[0].value.release();
  expect(recordsIn(folder)[0].sweep.seed).toBe((await admitted[0].value.result).seed);
});

it('takes over from a sweep on another machine that has gone silent', async () => {
  const folder = scratchFolder();
  const card = join(folder, `owner-${crypto.randomUUID()}.json`);
  writeFileSync(card, JSON.stringify({ pid: 1, host: 'another machine', beats: 7, admitted: true }));
  expect(await sweep(specFor('A'), { checkpoint: folder })).toEqual(await sweep(specFor('A')));
  expect(existsSync(card)).toBe(false);
});

it("plays again whatever follows another sweep's record", async () => {
  const [a, b] = [scratchFolder(), scratchFolder()];
  await sweep(specFor('A'), { checkpoint: a });
  const expected = await sweep(specFor('B'), { checkpoint: b });
  writeFileSync(logIn(b), [recordsIn(b)[0], ...recordsIn(a).slice(1)].map(logLine).join(''));
  expect(await sweep(specFor('B'), { checkpoint: b })).toEqual(expected);
});

it('resumes what was stored before an option, a request or an ending existed', async () => {
  const folder = scratchFolder();
  const spec = { base: { game: 'official', strategies: 'eager', maxRounds: 3 }, games: 5 };
  const expected = await sweep(spec, { checkpoint: folder });
  const [header, entry] = recordsIn(folder);
  for (const rules of [header.sweep.cells[0].rules, entry.cell.spec]) delete rules.landTax;
  for (const shares of [entry.cell.endedBy, entry.cell.endedByCi95]) delete shares['everyone-doubled'];
  delete header.sweep.request.rotateSeats;
  // Shows that the cell is read, and not played again.
  entry.cell.turns = expected.cells[0].turns = -1;
  writeFileSync(logIn(folder), logLine(header) + logLine(entry));
  expect(await sweep(spec, { checkpoint: folder })).toEqual(expected);
  const taxed = { ...spec, base: { ...spec.base, landTax: 0.5 } };
  await expect(sweep(taxed, { checkpoint: folder })).rejects.toThrow(/its landTax is 0, and this one's is 0.5/);
});
