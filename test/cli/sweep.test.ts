import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, it, vi } from 'vitest';
import { progressBar } from '../../dist/cli/progress-bar.js';
import { play, sweep } from '../../dist/index.js';
import { monopoly, scratchFolder, startMonopoly } from '../support/command.js';

const run = (line, cwd = scratchFolder()) => monopoly(['sweep', ...line.split(' ')], { cwd });
const ENDLESS = '--players 2 --on-bankruptcy continue --max-rounds 1e15';

it('takes lists and ranges, and prints what the library returns', async () => {
  const { stdout } = run(
    '--players 2..4,8 --land-tax 0,0.5 --max-rounds 20 --games 50 --seed demo --measures theil --at-rounds 1..2 --by-seat --lorenz --format json',
  );
  const spec = { base: { maxRounds: 20 }, vary: { players: [2, 3, 4, 8], landTax: [0, 0.5] }, games: 50, seed: 'demo' };
  expect(JSON.parse(stdout)).toEqual(
    await sweep({ ...spec, measures: ['theil'], atRounds: [1, 2], bySeat: true, lorenz: true }),
  );
});

it('prints a table of what varies, with lists by seat', () => {
  const { stdout } = run('--game board --strategies buyer/miser,miser/buyer --max-rounds 1 --games 20 --by-seat');
  expect(stdout).toMatch(
    /^ *strategies +gini +maxOverMean +rounds +reached maxRounds\nbuyer\/miser +0\.\d+ ± 0\.\d+ .* 1 +100.00%$/m,
  );
  expect(stdout).toMatch(/^miser\/buyer +1 +[\d.]+% \([\d.]+% to [\d.]+%\)/m);
});

it.each([
  ['games.csv', (text) => parse(text, { columns: true, cast: true })],
  ['games.json', JSON.parse],
])('streams one row a game to %s, with the seed that replays it', (name, read) => {
  const folder = scratchFolder();
  expect(
    run(`--game ring,board --players 3 --games 1500 --seed demo --games-out ${name} --out cells.csv`, folder),
  ).toMatchObject({ status: 0, stdout: '' });
  const rows = read(readFileSync(join(folder, name), 'utf8'));
  expect(rows).toHaveLength(3000);
  for (const { game, players, seed, rounds, gini } of [rows[0], rows[1001], rows[2999]]) {
    expect(play({ game, players, seed })).toMatchObject({ rounds, measures: { gini } });
  }
});

it.each(['1', '2'])('stops on Ctrl-C in an endless game on %s threads, and keeps the old files', async (threads) => {
  const folder = scratchFolder();
  const names = ['games.csv', 'out.csv'];
  for (const name of names) writeFileSync(join(folder, name), 'good');
  const { child, exited } = startMonopoly(
    `sweep ${ENDLESS} --threads ${threads} --out out.csv --games-out games.csv`.split(' '),
    { cwd: folder },
  );
  await vi.waitUntil(() => readdirSync(folder).length > 2, { timeout: 30_000, interval: 300 });
  child.kill('SIGINT');
  expect(await exited).toMatchObject({ status: 130, stderr: expect.stringContaining('Interrupted') });
  expect(readdirSync(folder).sort()).toEqual(names);
  for (const name of names) expect(readFileSync(join(folder, name), 'utf8')).toBe('good');
});

it.each([
  ['--players 2,x', /players must be .*got "x"/],
  ['--players 2,,4', /players must be .*got ""/],
  ['--players 9..2', /rising range/],
  ['--players 1..999999999999', /rising range/],
  ['--land-tax 0..0.5', /range of whole numbers/],
  ['--wealth-tax 0,01', /A comma .*type 0.01/],
  ['--games 10.000', /A point .*type 10000/],
  ['--at-rounds 1,000', /A comma .*type 1000/],
  ['--threads 2.000', /A point/],
  ['--games many', /games must be/],
  [`${ENDLESS} --out results.txt`, /ends in .csv or .json/],
  [`${ENDLESS} --out missing/results.csv`, /Cannot write missing\/results.csv/],
  [`${ENDLESS} --out a.csv --games-out ./a.csv`, /must be different files/],
  [`${ENDLESS} --by-seat --out a.csv --games-out a.seats.csv`, /both would write a.seats.csv/],
  [`${ENDLESS} --queue redis://:50%off@127.0.0.1:1`, /each % .* as %25/],
  [`${ENDLESS} --out a.csv --format json`, /format must be 'csv'/],
  [`${ENDLESS} --by-seat --format csv`, /several CSV tables/],
])('exits 2 before any work on: %s', (line, message) => {
  expect(run(line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

it('redraws one line of progress on a terminal', () => {
  const written = [];
  const bar = progressBar({ isTTY: true, columns: 80, write: (text) => written.push(text) });
  bar.update({ games: 500, totalGames: 2000, fraction: 0.25, elapsedSeconds: 30, remainingSeconds: 90 });
  bar.clear();
  expect(written).toEqual([
    `\r\x1b[K${'█'.repeat(6)}${'░'.repeat(18)} 25%  500 of 2,000 games, 1 min 30 s left`,
    '\r\x1b[K',
  ]);
});
