import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { median } from './timing.js';

const COMMAND = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const LONG_GAME = 'run --players 100 --on-bankruptcy continue --max-rounds 9999 --history'.split(' ');
const REPORT_USAGE = 'process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))';

function usage(format) {
  const node = ['--max-old-space-size=1024', '--import', `data:text/javascript,${REPORT_USAGE}`];
  const command = [process.execPath, ...node, COMMAND, ...LONG_GAME, '--format', format];
  // Through a shell, since a child of this process would inherit its peak memory.
  const { stdout, stderr } = spawnSync('sh', ['-c', '"$@" | wc -c', 'sh', ...command], { encoding: 'utf8' });
  if (Number(stdout) < 1e6) throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr);
  return { seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}

/** A million rows of history through a pipe, as CSV and as JSON. */
export function benchHistory() {
  const runs = [1, 2, 3].map(() => ({ csv: usage('csv'), json: usage('json') }));
  return [
    ['CPU time', 'seconds', 's', 10],
    ['Peak memory', 'megabytes', 'MB', 2],
  ].map(([name, key, unit, most]) => {
    const [csv, json] = ['csv', 'json'].map((format) => median(runs.map((run) => run[format][key])));
    return {
      name: `${name} of a long history, CSV over JSON`,
      value: `${(csv / json).toFixed(2)}x of ${json.toPrecision(3)} ${unit}`,
      target: `at most ${most}x`,
      met: csv / json <= most,
    };
  });
}
