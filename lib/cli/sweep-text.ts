import { withCommas } from '../input/text.js';
import { ENDINGS_OF_EVERY_CELL } from '../models/endings.js';
import type { Estimate, Share } from '../statistics/estimate.js';
import type { AnyCell, AnySweep } from '../sweep/result.js';

type Row = Record<string, string | number>;

interface Table {
  title?: string;
  /** `endings` are those that get a column of their own. */
  rowsOf(cell: AnyCell, endings: string[]): Row[];
}

/** What is worth a terminal's width. The files have everything. */
const TABLES: Table[] = [
  {
    rowsOf: ({ stats, endedBy }, endings) => [
      {
        ...each(stats, estimate),
        'reached maxRounds': percent(endedBy['round-limit']),
        ...Object.fromEntries(endings.map((ending) => [`ended by ${ending}`, percent(endedBy[ending] ?? 0)])),
      },
    ],
  },
  {
    title: 'Difference from the baseline on the same dice (95% interval)',
    rowsOf: ({ difference }) => (difference ? [each(difference, change)] : []),
  },
  {
    rowsOf: ({ seats = [], rotateSeats }) =>
      seats.map(({ seat, strategy, winShare, wealthShare }) => ({
        ...whoIs(seat, strategy, rotateSeats),
        'wins (95% interval)': share(winShare),
        wealthShare: estimate(wealthShare),
      })),
  },
  {
    title: 'Difference from the baseline by seat (95% interval)',
    rowsOf: ({ seats = [], rotateSeats }) =>
      seats.flatMap(({ seat, strategy, difference }) => {
        if (!difference) return [];
        const { winShare, wealthShare } = difference;
        return {
          ...whoIs(seat, strategy, rotateSeats),
          'wins (points)': change(winShare, 100),
          wealthShare: change(wealthShare),
        };
      }),
  },
  {
    rowsOf: ({ lorenz = [] }) =>
      lorenz.map((point) => ({ poorest: percent(point.populationShare), hold: estimate(point) })),
  },
  {
    rowsOf: ({ atRounds = [] }) =>
      atRounds.flatMap(({ round, running, whileRunning, carriedForward }) => [
        { round, games: `${percent(running.share)} running`, ...each(whileRunning, estimate) },
        { round, games: 'all', ...each(carriedForward, estimate) },
      ]),
  },
];

/** A sweep or a comparison as aligned tables, under the rules that all its cells share. */
export function sweepText({ seed, cells }: AnySweep): string {
  const specs = cells.map(({ spec }) => spec as object as Record<string, unknown>);
  const keys = [...new Set(specs.flatMap(Object.keys))];
  const varied = keys.filter((key) => specs.some((spec) => valueText(spec[key]) !== valueText(specs[0][key])));
  const shared = keys.filter((key) => !varied.includes(key)).map((key) => `${key}=${valueText(specs[0][key])}`);
  const games = withCommas(cells[0].games);
  const heading = `${shared.join(' ')}\nMean ± standard error over ${games} games a cell, seed ${JSON.stringify(seed)}\n`;

  const values = specs.map((spec) => Object.fromEntries(varied.map((key) => [key, valueText(spec[key], '/')])));
  // A rule set has a name, so its values need saying only once.
  const labelsOf = ({ name }: AnyCell, index: number, table: number): Row =>
    name === undefined ? values[index] : { name, ...(table === 0 && values[index]) };
  const endings = furtherEndings(cells);
  const tables = TABLES.flatMap(({ title, rowsOf }, table) => {
    const rows = cells.flatMap((cell, index) =>
      rowsOf(cell, endings).map((row) => [labelsOf(cell, index, table), row]),
    );
    return rows.length === 0 ? [] : (title ? `${title}\n` : '') + aligned(rows);
  });
  return [heading, ...tables].join('\n');
}

function valueText(value: unknown, separator = ','): string {
  const items = [value ?? '-'].flat();
  return items.some((item) => typeof item === 'object') ? JSON.stringify(value) : items.join(separator);
}

/** Each row comes as its labels and its figures, which may share a name. A figure that a row lacks is a dash. */
function aligned(rows: Row[][]): string {
  const columns = [0, 1].flatMap((part) =>
    [...new Set(rows.flatMap((row) => Object.keys(row[part])))].map((key) => ({ part, key })),
  );
  const lines = [
    columns.map(({ key }) => key),
    ...rows.map((row) => columns.map(({ part, key }) => String(row[part][key] ?? '-'))),
  ];
  const widths = columns.map((_, column) => lines.reduce((widest, line) => Math.max(widest, line[column].length), 0));
  return lines.map((line) => `${line.map((text, column) => text.padStart(widths[column])).join('  ')}\n`).join('');
}

/** The endings that the official game and users' models add, where any game ended so. */
function furtherEndings(cells: AnyCell[]): string[] {
  const seen = new Set(cells.flatMap(({ endedBy }) => Object.keys(endedBy).filter((ending) => endedBy[ending] > 0)));
  for (const ending of ENDINGS_OF_EVERY_CELL) seen.delete(ending);
  return [...seen];
}

function whoIs(seat: number, strategy: string | undefined, isRotated = false): Row {
  return isRotated ? { player: seat, ...(strategy && { strategy }) } : { seat };
}

function each(summaries: Partial<Record<string, Estimate>>, text: (summary: Estimate) => string): Row {
  return Object.fromEntries(Object.entries(summaries).map(([name, summary]) => [name, text(summary as Estimate)]));
}

/** To the second digit of the error. */
function decimalsFor(se: number): number {
  return Math.min(8, Math.max(0, 1 - Math.floor(Math.log10(se))));
}

function estimate({ mean, se }: Estimate): string {
  if (mean === null) return '-';
  if (!se) return String(Number(mean.toFixed(4)));
  return `${mean.toFixed(decimalsFor(se))} ± ${se.toFixed(decimalsFor(se))}`;
}

function change({ mean, se, ci95 }: Estimate, scale = 1): string {
  if (mean === null) return '-';
  if (!se || !ci95) return String(Number((scale * mean).toFixed(4)));
  const [middle, low, high] = [mean, ...ci95].map(
    (value) => (value > 0 ? '+' : '') + (scale * value).toFixed(decimalsFor(scale * se)),
  );
  return `${middle} (${low} to ${high})`;
}

function share({ share, ci95 }: Share): string {
  return `${percent(share)} (${ci95.map(percent).join(' to ')})`;
}

function percent(share: number): string {
  return `${(100 * share).toFixed(2)}%`;
}
