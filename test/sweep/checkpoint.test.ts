import { appendFileSync, cpSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { loadSweep, sweep } from '../../dist/index.js';
import { logLine } from '../../dist/sweep/stores/checkpoint/checked-log.js';
import { lostFrom } from '../released/stored.js';
import { monopoly, ROOT, scratchFolder, startMonopoly } from '../support/command.js';

const SPEC = { vary: { players: [10, 15, 20] }, games: 2000, seed: 'kept', bySeat: true };
const logIn = (folder) => join(folder, 'checkpoint.log');

async function resumed(spec, checkpoint) {
  const reports = [];
  // With the ticker stopped, the first report is the one made as play begins.
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const onProgress = ({ games }) => reports.push(games);
  const result = await sweep(spec, { checkpoint, onProgress }).finally(vi.useRealTimers);
  return { result, inherited: reports[0] };
}

it.each([
  ['cells', ['--games', '700000']],
  ['cells and games', ['--games', '40000', '--games-out', 'games.csv']],
])('goes on after SIGKILL and writes the same bytes for %s', async (_, flags) => {
  const [straight, killed] = [scratchFolder(), scratchFolder()];
  const args = ['sweep', '--players', '15,20', '--out', 'out.json', ...flags];
  monopoly(args, { cwd: straight });

  const log = logIn(join(killed, 'kept'));
  const first = startMonopoly([...args, '--threads', '1', '--checkpoint', 'kept'], { cwd: killed });
  await vi.waitUntil(() => existsSync(log) && statSync(log).size > 10_000, { timeout: 30_000, interval: 5 });
  first.child.kill('SIGKILL');
  expect((await first.exited).signal).toBe('SIGKILL');
  expect(existsSync(join(killed, 'out.json'))).toBe(false);

  expect(monopoly([...args, '--threads', '2', '--checkpoint', 'kept'], { cwd: killed }).status).toBe(0);
  for (const name of args.filter((arg) => /\.(json|csv)$/.test(arg))) {
    expect(readFileSync(join(killed, name)).equals(readFileSync(join(straight, name)))).toBe(true);
  }
});

it.each([
  ['nothing is wrong', (text) => text, 6000],
  ['the last record is torn', (text) => text.slice(0, -50), 4000],
  ['only the last newline is missing', (text) => text.slice(0, -1), 4000],
  ['a middle record is altered', (text) => text.replace(/("index":1.*?"turns":)/, '$19'), 2000],
  ['a middle record is missing', (text) => text.replace(/.*"index":1.*\n/, ''), 2000],
  ['records are repeated', (text) => text.replace(/.*"index":0.*\n/, '$&$&'), 6000],
  ['line ends were changed', (text) => text.replaceAll('\n', '\r\n'), 6000],
  ['the first line is torn', (text) => text.slice(0, 40), 0],
])('redoes only what it must when %s', async (_, damage, kept) => {
  const folder = scratchFolder();
  const expected = await sweep(SPEC, { checkpoint: folder });
  writeFileSync(logIn(folder), damage(readFileSync(logIn(folder), 'utf8')));
  expect(await resumed(SPEC, folder)).toEqual({ result: expected, inherited: kept });
  expect((await resumed(SPEC, folder)).inherited).toBe(6000);
});

it.each([
  [{ seed: 'other' }, /its seed is "kept", and this one's is "other"/],
  [{ games: 10 }, /its games is 2000, and this one's is 10/],
  [{ base: { landTax: 0.5 } }, /its landTax is 0, and this one's is 0.5/],
  [{ vary: { players: [10] } }, /it has 3 cells, and this one has 1/],
  [{ bySeat: false }, /its bySeat is true/],
])('refuses a different sweep by name, and keeps the checkpoint: %j', async (change, message) => {
  const folder = scratchFolder();
  await sweep(SPEC, { checkpoint: folder });
  const before = readFileSync(logIn(folder), 'utf8');
  await expect(sweep({ ...SPEC, ...change }, { checkpoint: folder })).rejects.toThrow(message);
  expect(readFileSync(logIn(folder), 'utf8')).toBe(before);
});

it.each([
  ['some other file\n', /is damaged in its first line/],
  [logLine({ formatVersion: 3 }), /needs a newer monopoly-lab/],
])('refuses a log that it cannot read: %j', async (text, message) => {
  const folder = scratchFolder();
  appendFileSync(logIn(folder), text);
  await expect(sweep(SPEC, { checkpoint: folder })).rejects.toThrow(message);
  expect(readFileSync(logIn(folder), 'utf8')).toBe(text);
});

it('keeps the log small by rewriting it, and still resumes', async () => {
  const folder = scratchFolder();
  const spec = { base: { players: 100 }, vary: { properties: [30, 100] }, games: 30_000, lorenz: true };
  // Every chunk is due for saving when the clock leaps.
  let clock = 0;
  const now = vi.spyOn(performance, 'now').mockImplementation(() => (clock += 1000));
  const expected = await sweep(spec, { checkpoint: folder, threads: 1 }).finally(() => now.mockRestore());
  expect(statSync(logIn(folder)).size).toBeLessThan(6 * 2 ** 20);
  expect(await resumed(spec, folder)).toEqual({ result: expected, inherited: 60_000 });
});

it('finishes a version 1 checkpoint that stopped in mid-cell, to the version 1 result', async () => {
  const folder = scratchFolder();
  cpSync(join(ROOT, 'test/sweep/stored/checkpoint-v1'), folder, { recursive: true });
  const spec = {
    base: { players: 2, properties: 13 },
    vary: { maxRounds: [5, 400_000] },
    games: 30,
    seed: 'stored',
    measures: ['theil'],
    bySeat: true,
    lorenz: true,
    atRounds: [3],
  };
  const { result, inherited } = await resumed(spec, folder);
  expect(inherited).toBeGreaterThan(30);
  expect(inherited).toBeLessThan(60);
  expect(lostFrom(await loadSweep(join(ROOT, 'test/sweep/stored/sweep-v1.json')), result)).toEqual([]);
});
