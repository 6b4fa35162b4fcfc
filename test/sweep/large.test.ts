import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { toCsv } from '../../dist/files/csv.js';
import { compare, sweep } from '../../dist/index.js';
import { csvPieces, jsonPieces } from '../../dist/sweep/stores/pieces.js';
import { TABLES, tidyByCell } from '../../dist/sweep/stores/tidy.js';
import { COMMAND, ROOT, scratchFolder } from '../support/command.js';

it('hears a signal among the rows of one chunk, when onGame is slow and never waits', async () => {
  const controller = new AbortController();
  let rows = 0;
  const onGame = () => {
    if (rows++ === 0) setImmediate(() => controller.abort());
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
  };
  const spec = { base: { players: 2, maxRounds: 1 }, games: 1000 };
  await expect(sweep(spec, { onGame, signal: controller.signal })).rejects.toThrow(/aborted/);
  expect(rows).toBeLessThan(100);
});

it('reports progress during the trial games of a large grid', async () => {
  const checkpoint = scratchFolder();
  const properties = Array.from({ length: 5000 }, (_, index) => 10 + index);
  const onProgress = (report) => {
    throw report;
  };
  const sweeping = sweep({ base: { onBankruptcy: 'continue' }, vary: { properties } }, { onProgress, checkpoint });
  await expect(sweeping).rejects.toMatchObject({ games: 0, totalGames: 5e7, fraction: 0, remainingSeconds: null });
  // The checkpoint is opened after the trial games.
  expect(readdirSync(checkpoint)).toEqual([]);
});

it.each(['plain', 'impôt\n  "cells": ['])('writes the same text a cell at a time as all at once: %j', async (name) => {
  const variants = { short: { maxRounds: 2 }, [name]: { landTax: 0.5 } };
  const result = await compare({
    base: { maxRounds: 9 },
    variants,
    games: 5,
    bySeat: true,
    lorenz: true,
    atRounds: [5],
  });
  expect([...jsonPieces(result)].join('')).toBe(`${JSON.stringify(result, null, 2)}\n`);
  for (const table of TABLES)
    expect([...csvPieces(result, table)].join('')).toBe(toCsv([...tidyByCell(result, table)].flat()));
});

it
  .skipIf(process.platform !== 'linux')
  .each([
    'run --history --on-bankruptcy continue --max-rounds 500 --format json',
    'run --history --format csv',
    '1000 100 10',
    'sweep --players 2..30 --games 5',
    'measure - --format json',
    `odds ${join(ROOT, 'test/official/save-version-1.json')} --games 5 --format json`,
    'play --strategies buyer,buyer --seed a',
    'sweep --help',
  ])('exits 1 when the file behind standard output takes only a part of: %s', (flags) => {
  const line = ['-c', `ulimit -f 1; "$0" "$1" ${flags} > out`, process.execPath, COMMAND];
  const outcome = spawnSync('sh', line, { cwd: scratchFolder(), encoding: 'utf8', input: '1\n2\n3\n' });
  expect(outcome.status).toBe(1);
  expect(outcome.stderr.match(/^monopoly: .*/gm)).toEqual([
    expect.stringMatching(/Cannot write to standard output: .*file too large/),
  ]);
});

it.skipIf(process.platform !== 'linux').each([
  ['--games-out games.csv', /^monopoly: Cannot write .*games.csv: the file is larger/],
  ['--checkpoint kept', /^monopoly: Cannot write .*checkpoint.log: the file is larger/],
  ['> /dev/full', /^monopoly: Cannot write to standard output: .*no space/],
])('says what could not be written when there is no room: %s', (flags, message) => {
  const line = ['-c', `ulimit -f 1; "$0" "$1" sweep --games 50 ${flags}`, process.execPath, COMMAND];
  const outcome = spawnSync('sh', line, { cwd: scratchFolder(), encoding: 'utf8' });
  expect(outcome).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});
