import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { labelOf, rateOf, WORKLOADS } from './sweep-rate.js';
import { alternate, atLeast, geometricMean, RUNS } from './timing.js';

export async function benchAgainstC() {
  const folder = mkdtempSync(join(tmpdir(), 'monopoly-bench-'));
  const baseline = join(folder, 'baseline');
  const rateInC = (mode, { base: { players, properties, maxRounds }, games }) => {
    const report = JSON.parse(execFileSync(baseline, [mode, players, properties, maxRounds, games].map(String)));
    return report.games / report.cpuSeconds;
  };
  try {
    execFileSync('cc', ['-O2', fileURLToPath(new URL('../baseline.c', import.meta.url)), '-o', baseline]);
    const rates = [];
    for (const workload of WORKLOADS) {
      rates.push(
        await alternate(RUNS, {
          libc: () => rateInC('libc', workload),
          tuned: () => rateInC('tuned', workload),
          ours: async () => (await rateOf(workload)).games,
        }),
      );
    }
    const labels = WORKLOADS.map(labelOf);
    const against = (mode, leastEach, leastMean) => {
      const ratios = rates.map((rate) => rate.ours / rate[mode]);
      return [
        ...ratios.map((ratio, index) => atLeast(`${labels[index]} over C ${mode}`, ratio, leastEach)),
        atLeast(`Geometric mean over C ${mode}`, geometricMean(ratios), leastMean),
      ];
    };
    return [
      ...rates.map(({ ours }, index) => ({
        name: `${labels[index]} games per CPU-second`,
        value: ours.toLocaleString('en-US', { maximumSignificantDigits: 3 }),
      })),
      ...against('tuned', 1, 1.5),
      ...against('libc', 2, 2.5),
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
