import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** How often each contender runs. */
export const RUNS = 5;

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function geometricMean(values) {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

/** Runs the contenders in turn, `runs` times over, so that a slow spell of the machine falls on all. Gives medians. */
export async function alternate(runs, contenders) {
  const scores = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let run = 0; run < runs; run++) {
    for (const [name, score] of Object.entries(contenders)) scores[name].push(await score());
  }
  return Object.fromEntries(Object.entries(scores).map(([name, values]) => [name, median(values)]));
}

export function atLeast(name, ratio, target) {
  return { name, value: `${ratio.toPrecision(3)}x`, target: `at least ${target}x`, met: ratio >= target };
}

const COMMAND = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const REPORT_USAGE = 'process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))';

/** The CPU time and peak memory of one run of `monopoly`, which has failed if it prints fewer than `leastBytes`. */
export function usageOf(args, leastBytes = 1) {
  const node = ['--max-old-space-size=1024', '--import', `data:text/javascript,${REPORT_USAGE}`];
  const command = [process.execPath, ...node, COMMAND, ...args];
  // Through a shell, since a child of this process would inherit its peak memory.
  const { stdout, stderr } = spawnSync('sh', ['-c', '"$@" | wc -c', 'sh', ...command], { encoding: 'utf8' });
  if (Number(stdout) < leastBytes) throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trimEnd().split('\n').at(-1));
  return { seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}
