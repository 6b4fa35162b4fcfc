import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { luckOf } from '../../dist/dice/seed.js';
import { median, usageOf } from './timing.js';

const ROWS = 300_000;
const SURVEY = '--weights Weight --clusters Household --strata Region';

/** Lognormal amounts, in households of three. */
function tableText() {
  const random = luckOf('measure').startChance();
  const uniform = () => ((random.nextWord() >>> 0) + 0.5) / 2 ** 32;
  const amount = () => Math.exp(10 + Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform()));
  const line = (_, row) => {
    const household = Math.floor(row / 3);
    return `R${household % 10},H${household},${20 + (household % 181)},${amount().toFixed(2)}`;
  };
  return `Region,Household,Weight,Wealth\n${Array.from({ length: ROWS }, line).join('\n')}\n`;
}

/** `monopoly measure` on a large table, from start to end. */
export function benchMeasure() {
  const folder = mkdtempSync(join(tmpdir(), 'monopoly-bench-'));
  const file = join(folder, 'people.csv');
  writeFileSync(file, tableText());
  const run = (flags) => usageOf(['measure', file, ...`--column Wealth ${flags}`.trim().split(' ')]);
  const runs = [1, 2, 3].map(() => ['', '--intervals none', SURVEY].map(run));
  rmSync(folder, { recursive: true });
  const [usual, bare, survey] = runs[0].map((_, way) => ({
    seconds: median(runs.map((each) => each[way].seconds)),
    megabytes: median(runs.map((each) => each[way].megabytes)),
  }));
  const cost = ({ seconds, megabytes }) => `${seconds.toFixed(1)} s, ${Math.round(megabytes)} MB`;
  const ratio = usual.seconds / bare.seconds;
  return [
    { name: 'monopoly measure on 300,000 rows', value: cost(usual) },
    { name: 'The same with no intervals', value: cost(bare) },
    { name: 'The same with weights, 100,000 clusters and 10 strata', value: cost(survey) },
    {
      name: 'Time with intervals, over time without',
      value: `${ratio.toFixed(2)}x`,
      target: 'at most 3.5x',
      met: ratio <= 3.5,
    },
  ];
}
