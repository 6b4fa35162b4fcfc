import { execFileSync } from 'node:child_process';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parseSpec } from '../../dist/game/schema.js';
import { gini, play, sweep } from '../../dist/index.js';
import { MEASURE_NAMES } from '../../dist/inequality/measure.js';
import { ringKernel } from '../../dist/models/ring/kernel/ring-kernel.js';
import { ring } from '../../dist/models/ring/model.js';
import { plainGames } from '../../dist/sweep/playing/plain-games.js';

const SPEC = {
  base: { maxRounds: 30 },
  vary: { onBankruptcy: ['stop', 'debt', 'land-to-bank'], turnOrder: ['fixed', 'shuffle'], landTax: [0, 0.3] },
  games: 100,
  measures: MEASURE_NAMES,
  lorenz: true,
  bySeat: true,
  atRounds: [0, 3],
};

function watchKernel() {
  const spy = vi.spyOn(ringKernel, 'play');
  onTestFinished(() => spy.mockRestore());
  return () => spy.mock.results.map(({ value }) => value !== null);
}

function sweepElsewhere(flags, prelude) {
  const urlOf = (path) => JSON.stringify(new URL(`../../dist/${path}`, import.meta.url).href);
  const source = `${prelude};
    const { sweep } = await import(${urlOf('index.js')});
    const { takeInstance } = await import(${urlOf('models/ring/kernel/instance.js')});
    const result = await sweep(${JSON.stringify(SPEC)}, { threads: 1 });
    console.log(JSON.stringify({ hasKernel: takeInstance() !== null, result }));`;
  const args = [...flags, '--input-type=module', '--eval', source];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 2 ** 26 }));
}

async function expectSameBitsWithoutKernel(flags, prelude = '') {
  const kernelPlayed = watchKernel();
  const result = await sweep(SPEC, { threads: 1 });
  expect(kernelPlayed()).toEqual(result.cells.map(() => true));
  expect(sweepElsewhere(flags, prelude)).toEqual({ hasKernel: false, result: JSON.parse(JSON.stringify(result)) });
}

test('a sweep has the same bits where there is no WebAssembly', async () => {
  await expectSameBitsWithoutKernel([], 'delete globalThis.WebAssembly');
}, 60_000);

// V8 needs SSE4.1 for WebAssembly SIMD, and has no such switch on other processors.
test.runIf(process.arch === 'x64')(
  'a sweep has the same bits on a processor without SIMD',
  () => expectSameBitsWithoutKernel(['--no-enable-sse4-1']),
  60_000,
);

test('a game that is too big for the kernel is played plainly', async () => {
  const kernelPlayed = watchKernel();
  const base = { players: 300, properties: 70_000, startingCash: 5 };
  const { cells } = await sweep({ base, games: 1, seed: 'big' }, { threads: 1 });
  expect(kernelPlayed()).toEqual([false]);
  expect(cells[0].stats.gini.mean).toBe(gini(play({ ...base, seed: 'big:0' }).players.map(({ wealth }) => wealth)));
});

test('the plain game lets a sweep pause inside one round of a huge table', () => {
  const rules = parseSpec({ players: 200_000, turnOrder: 'shuffle', onBankruptcy: 'continue' });
  const run = { seed: 'huge', firstGame: 0, games: 1, stops: [1], rotateSeats: false };
  const turns = [];
  const pauses = [...plainGames({ model: ring, rules }, run, (_, standings) => turns.push(standings.turns))];
  expect(pauses.length).toBeGreaterThan(10);
  expect(turns).toEqual([200_000]);
});
