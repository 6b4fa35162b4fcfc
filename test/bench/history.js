import { median, usageOf } from './timing.js';

const LONG_GAME = 'run --players 100 --on-bankruptcy continue --max-rounds 9999 --history'.split(' ');

const usage = (format) => usageOf([...LONG_GAME, '--format', format], 1e6);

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
