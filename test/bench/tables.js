import { execFileSync } from 'node:child_process';
import { luckOf } from '../../dist/dice/seed.js';
import { bootstrap } from '../../dist/index.js';

const LIBRARY = new URL('../../dist/index.js', import.meta.url).href;

/** Reads and measures a table in a process of its own, so that its peak memory is the table's. */
function costOf(rows) {
  const program = `
    import { measureTable, readTable } from ${JSON.stringify(LIBRARY)};
    const line = (row) => row % 10 + ',Player ' + row + ',"$' + (1 + ((row * 7919) % 999)) + ',' + (100 + (row % 900)) + '.50"\\n';
    const lines = Buffer.alloc(40 * ${rows});
    let end = lines.write('Table,Name,Wealth\\n');
    for (let row = 0; row < ${rows}; row++) end += lines.write(line(row), end);
    const [before, start] = [process.memoryUsage.rss(), process.cpuUsage()];
    await measureTable(await readTable(lines.subarray(0, end), { by: 'Table' }), { intervals: [] });
    const { user, system } = process.cpuUsage(start);
    console.log(JSON.stringify([(user + system) / 1e6, (1024 * process.resourceUsage().maxRSS - before) / 1e6]));`;
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', program], { encoding: 'utf8' }));
}

function secondsOf(work) {
  const start = process.cpuUsage();
  work();
  return process.cpuUsage(start).user / 1e6;
}

export function benchTables() {
  const [small, large] = [1e5, 1e6].map(costOf);
  const growth = (name, index) => {
    const ratio = large[index] / small[index];
    return { name, value: `${ratio.toPrecision(3)}x`, target: 'at most 12x', met: ratio <= 12 };
  };
  const cost = ([seconds, megabytes]) => `${seconds.toFixed(1)} s, ${Math.round(megabytes)} MB`;
  const values = Float64Array.from({ length: 1e5 }, (_, row) => (row * 7919) % 100_003);
  const resample = secondsOf(() => bootstrap(values, 'gini', { resamples: 200 })) / 200;
  const sort = secondsOf(() => Array.from({ length: 20 }, () => values.slice().sort())) / 20;
  return [
    { name: 'Read and measure 100,000 rows of CSV', value: cost(small) },
    { name: 'Read and measure 1,000,000 rows', value: cost(large) },
    growth('Time, for ten times the rows', 0),
    growth('Memory, for ten times the rows', 1),
    { name: 'One resample of 100,000 rows', value: `${(1000 * resample).toFixed(1)} ms` },
    { name: 'One resample, over one sort of those rows', value: `${(resample / sort).toPrecision(2)}x` },
  ];
}

/** Each has a Gini that is known exactly. `draw` takes uniform numbers. */
const POPULATIONS = {
  exponential: { gini: 0.5, draw: (uniform) => -Math.log(uniform()) },
  // erf(1/2), for a standard deviation of 1 in the logarithm.
  lognormal: {
    gini: 0.5204998778,
    draw: (uniform) => Math.exp(Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform())),
  },
  'Pareto 1.5': { gini: 0.5, draw: (uniform) => uniform() ** (-1 / 1.5) },
};
const SAMPLES = 1000;
const RESAMPLES = 399;

/** How often the bootstrap's 95% interval holds the population's Gini, and how often it comes with a warning. */
export function benchCoverage() {
  const random = luckOf('coverage').startChance();
  const uniform = () => ((random.nextWord() >>> 0) + 0.5) / 2 ** 32;
  return Object.entries(POPULATIONS).flatMap(([name, { gini, draw }]) =>
    [4, 30, 200, 1000].map((people) => {
      let [covered, warned] = [0, 0];
      for (let sample = 0; sample < SAMPLES; sample++) {
        const values = Array.from({ length: people }, () => draw(uniform));
        const { ci95, warning } = bootstrap(values, 'gini', { resamples: RESAMPLES, seed: `coverage:${sample}` });
        covered += Number(ci95[0] <= gini && gini <= ci95[1]);
        warned += Number(warning !== undefined);
      }
      const percent = (count) => `${Math.round((100 * count) / SAMPLES)}%`;
      return { name: `${name}, ${people} people`, value: `${percent(covered)} held, ${percent(warned)} warned` };
    }),
  );
}
