import { execFile, execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { promisify } from 'node:util';
import { sweep } from '../../dist/index.js';
import { alternate, atLeast, RUNS } from './timing.js';

/** Node's arguments for a process that sweeps, then prints `report`. */
function sweepProcess(games, threads, report) {
  const library = new URL('../../dist/index.js', import.meta.url).href;
  const script = `const { sweep } = await import(${JSON.stringify(library)});
    const start = performance.now();
    await sweep({ games: ${games}, seed: 'bench' }, { threads: ${threads} });
    process.stdout.write(String(${report}));`;
  return ['--input-type=module', '-e', script];
}

export async function benchThreads() {
  if (availableParallelism() < 2) return [{ name: 'Two threads over one', value: 'skipped: one core' }];
  const games = 8_000_000;
  const onThreads = (threads) => async () => {
    const start = performance.now();
    await sweep({ games, seed: 'bench' }, { threads });
    return performance.now() - start;
  };
  const half = async () => {
    const { stdout } = await promisify(execFile)(
      process.execPath,
      sweepProcess(games / 2, 1, 'performance.now() - start'),
    );
    return Number(stdout);
  };
  const { one, two, apart } = await alternate(RUNS, {
    one: onThreads(1),
    two: onThreads(2),
    // A control: what the machine's two cores give when nothing is shared or merged.
    apart: async () => {
      const [first, second] = await Promise.all([half(), half()]);
      return (first + second) / 2;
    },
  });
  return [
    atLeast('Two threads over one', one / two, 1.7),
    { name: 'Two separate processes over one thread', value: `${(one / apart).toFixed(2)}x` },
  ];
}

export function benchMemory() {
  const peak = (games, threads) =>
    Number(execFileSync(process.execPath, sweepProcess(games, threads, 'process.resourceUsage().maxRSS')));
  return [1, 2].map((threads) => {
    const [small, large] = [peak(1e6, threads), peak(1e7, threads)];
    return {
      name: `Peak memory, 10M games over 1M, ${threads === 1 ? 'one thread' : 'two threads'}`,
      value: `${(large / small).toFixed(2)}x of ${Math.round(small / 1024)} MB`,
      target: 'at most 1.25x',
      met: large / small <= 1.25,
    };
  });
}
