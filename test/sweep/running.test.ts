import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { compare, sweep } from '../../dist/index.js';
import { ROOT } from '../support/command.js';

const ENDLESS = { base: { players: 2, onBankruptcy: 'continue', maxRounds: 1e15 }, games: 2 };
const LONG_GAMES = { base: { players: 3, onBankruptcy: 'continue', maxRounds: 1e6 }, games: 3 };

describe('threads', () => {
  it('give the same bits in any number', async () => {
    const spec = { vary: { players: [15, 40] }, games: 70_000, bySeat: true, lorenz: true, atRounds: [2] };
    const one = await sweep(spec, { threads: 1 });
    for (const threads of [2, 3]) expect(await sweep(spec, { threads })).toStrictEqual(one);
  });

  it('do so for a comparison of board games', async () => {
    const spec = { base: { game: 'board' }, variants: { random: { strategies: 'random' } }, games: 8000 };
    expect(await compare(spec, { threads: 2 })).toStrictEqual(await compare(spec, { threads: 1 }));
  });

  it('are started once for many sweeps', () => {
    const script = `import { sweep } from 'monopoly-lab';
      let started = 0;
      process.on('worker', () => started++);
      for (const seed of [1, 2, 3]) await sweep({ vary: { players: [2, 3, 4] }, games: 10, seed }, { threads: 2 });
      console.log(started);`;
    const run = spawnSync(process.execPath, ['--input-type=module', '-e', script], { cwd: ROOT, encoding: 'utf8' });
    expect(run).toMatchObject({ status: 0, stdout: '2\n' });
  });

  it('leave nothing running, after a result or an abort', () => {
    const script = `import { sweep } from 'monopoly-lab';
      await sweep({ games: 100 }, { threads: 2 });
      await sweep(${JSON.stringify(ENDLESS)}, { threads: 2, signal: AbortSignal.timeout(300) }).catch((e) => console.log(e.name));`;
    const run = spawnSync(process.execPath, ['--input-type=module', '-e', script], {
      cwd: ROOT,
      encoding: 'utf8',
      timeout: 30_000,
    });
    expect(run).toMatchObject({ status: 0, stdout: 'TimeoutError\n', stderr: '' });
  });
});

it('keeps two sweeps apart when they take turns on one thread', async () => {
  const specs = [LONG_GAMES, { ...LONG_GAMES, base: { ...LONG_GAMES.base, properties: 50, landTax: 0.1 } }];
  const together = await Promise.all(specs.map((spec) => sweep(spec, { threads: 1 })));
  for (const [index, spec] of specs.entries()) expect(together[index]).toEqual(await sweep(spec, { threads: 1 }));
});

describe('cancelling', () => {
  it.each([1, 2])('stops in the middle of an endless game on %d threads, with the reason given', async (threads) => {
    const controller = new AbortController();
    const reason = new Error('enough');
    const onProgress = ({ elapsedSeconds }) => elapsedSeconds > 0.4 && controller.abort(reason);
    await expect(sweep(ENDLESS, { threads, signal: controller.signal, onProgress })).rejects.toBe(reason);
  });

  it('starts nothing when the signal is already aborted', async () => {
    await expect(sweep(ENDLESS, { signal: AbortSignal.abort() })).rejects.toMatchObject({ name: 'AbortError' });
  });

  it.each(['onProgress', 'onGame'])('fails when %s throws', async (callback) => {
    const fail = () => {
      throw new Error('from the callback');
    };
    await expect(sweep({ games: 10 }, { [callback]: fail })).rejects.toThrow('from the callback');
  });
});

it('reports progress that rises from nothing to everything', async () => {
  const reports = [];
  await sweep(
    { vary: { players: [10, 20] }, games: 400_000 },
    { threads: 1, onProgress: (report) => reports.push(report) },
  );
  const fractions = reports.map(({ fraction }) => fraction);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(reports[0]).toMatchObject({ games: 0, totalGames: 800_000, fraction: 0, remainingSeconds: null });
  expect(reports.filter(({ fraction }) => fraction === 1)).toEqual([
    expect.objectContaining({ games: 800_000, remainingSeconds: 0 }),
  ]);
});
