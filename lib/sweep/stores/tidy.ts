import type { Cell, GameRow, SweepResult } from '../result.js';

/** One observation, with a column for each key. */
export type FlatRow = Record<string, string | number | boolean | null>;

export const TABLES = ['cells', 'seats', 'lorenz', 'rounds', 'rounds-lorenz'] as const;
export type TableName = (typeof TABLES)[number];

const OBSERVATIONS: Record<TableName, (cell: Cell) => object[]> = {
  cells: ({ turns, endedBy, endedByCi95, stats, difference }) => {
    const endings = Object.entries(endedByCi95).map(([ending, ci95]) => [
      ending,
      { share: endedBy[ending as keyof typeof endedBy], ci95 },
    ]);
    return [{ turns, endedBy: Object.fromEntries(endings), ...stats, ...(difference && { difference }) }];
  },
  seats: ({ seats = [] }) => seats,
  lorenz: ({ lorenz = [] }) => lorenz,
  rounds: ({ atRounds = [] }) => atRounds.map(({ lorenz: _, ...round }) => round),
  'rounds-lorenz': ({ atRounds = [] }) =>
    atRounds.flatMap(({ round, lorenz = [] }) => lorenz.map((point) => ({ round, ...point }))),
};

/** One of a sweep's tables, a cell at a time. Every row carries the seed and the whole spec, so it stands alone. */
export function* tidyByCell({ formatVersion, seed, cells }: SweepResult, table: TableName): Generator<FlatRow[]> {
  for (const [index, cell] of cells.entries()) {
    const name = cell.name === undefined ? undefined : { name: cell.name };
    const key = { formatVersion, seed, cell: index, ...name, ...flatten(cell.spec), games: cell.games };
    yield OBSERVATIONS[table](cell).map((observation) => ({ ...key, ...flatten(observation) }));
  }
}

export function tidyGame({ cell, spec, game, seed, endedBy, rounds, measures }: GameRow): FlatRow {
  return { formatVersion: 1, seed, cell, gameIndex: game, ...flatten(spec), endedBy, rounds, ...measures };
}

const EMPTY = {
  ci95: [null, null],
  quantiles: { min: null, p2_5: null, p25: null, p50: null, p75: null, p97_5: null, max: null },
};

/** Nested keys join with `_`, which pandas and R both take as a name. A list is kept as its JSON text. */
export function flatten(record: object, prefix = '', row: FlatRow = {}): FlatRow {
  for (const [key, given] of Object.entries(record)) {
    const name = prefix + key.replaceAll('-', '_');
    // A missing interval or set of quantiles still gets its columns.
    const value = given ?? EMPTY[key as keyof typeof EMPTY] ?? null;
    if (key === 'ci95') flatten({ low: value[0], high: value[1] }, `${name}_`, row);
    else if (Array.isArray(value)) row[name] = JSON.stringify(value);
    else if (typeof value === 'object' && value !== null)
      flatten(value, key === 'quantiles' ? prefix : `${name}_`, row);
    else row[name] = value;
  }
  return row;
}
