import { withCommas } from '../input/text.js';
import type { Estimate, Share } from '../statistics/estimate.js';
import type { AnyCell, AnySweep, MeasureSummaries } from '../sweep/result.js';

type Row = Record<string, string | number>;

/** What is worth a terminal's width. The files have everything. */
const TABLES: ((cell: AnyCell) => Row[])[] = [
  ({ stats, endedBy }) => [{ ...estimates(stats), 'reached maxRounds': percent(endedBy['round-limit']) }],
  ({ seats = [] }) =>
    seats.map(({ seat, winShare, wealthShare }) => ({
      seat,
      'wins (95% interval)': share(winShare),
      wealthShare: estimate(wealthShare),
    })),
  ({ lorenz = [] }) => lorenz.map((point) => ({ poorest: percent(point.populationShare), hold: estimate(point) })),
  ({ atRounds = [] }) =>
    atRounds.flatMap(({ round, running, whileRunning, carriedForward }) => [
      { round, games: `${percent(running.share)} running`, ...estimates(whileRunning) },
      { round, games: 'all', ...estimates(carriedForward) },
    ]),
];

/** A sweep as aligned tables, under the rules that all its cells share. */
export function sweepText({ seed, cells }: AnySweep): string {
  const specs = cells.map(({ spec }) => spec as object as Record<string, unknown>);
  const keys = [...new Set(specs.flatMap(Object.keys))];
  const varied = keys.filter((key) => specs.some((spec) => String(spec[key]) !== String(specs[0][key])));
  const shared = keys.filter((key) => !varied.includes(key)).map((key) => `${key}=${specs[0][key]}`);
  const games = withCommas(cells[0].games);
  const heading = `${shared.join(' ')}\nMean ± standard error over ${games} games a cell, seed ${JSON.stringify(seed)}\n`;

  const labels = specs.map((spec) =>
    Object.fromEntries(varied.map((key) => [key, [spec[key] ?? '-'].flat().join('/')])),
  );
  const tables = TABLES.map((rowsOf) =>
    cells.flatMap((cell, index) => rowsOf(cell).map((row) => ({ ...labels[index], ...row }))),
  );
  return [heading, ...tables.filter((rows) => rows.length > 0).map(aligned)].join('\n');
}

function aligned(rows: Row[]): string {
  const lines = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(String))];
  const widths = lines[0].map((_, column) => lines.reduce((widest, line) => Math.max(widest, line[column].length), 0));
  return lines.map((line) => `${line.map((text, column) => text.padStart(widths[column])).join('  ')}\n`).join('');
}

function estimates(summaries: MeasureSummaries): Row {
  return Object.fromEntries(Object.entries(summaries).map(([name, summary]) => [name, estimate(summary)]));
}

/** To the second digit of the error. */
function estimate({ mean, se }: Estimate): string {
  if (mean === null) return '-';
  if (!se) return String(Number(mean.toFixed(4)));
  const decimals = Math.min(8, Math.max(0, 1 - Math.floor(Math.log10(se))));
  return `${mean.toFixed(decimals)} ± ${se.toFixed(decimals)}`;
}

function share({ share, ci95 }: Share): string {
  return `${percent(share)} (${ci95.map(percent).join(' to ')})`;
}

function percent(share: number): string {
  return `${(100 * share).toFixed(2)}%`;
}
