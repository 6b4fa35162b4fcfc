import { ENDINGS_OF_EVERY_CELL } from '../../../models/endings.js';
import type { Sample } from '../../../statistics/sample.js';
import type { Rows } from '../../collectors/rows.js';
import type { Tally } from '../../collectors/tally.js';
import type { Request } from '../../planning/request.js';
import type { AnyCell } from '../../result.js';
import { type Entry, FORMAT_VERSION, type Header, type Identity } from './format.js';

// Version 1 kept measures and endings by position, and tied no entry to its sweep.

export interface OldHeader {
  sweep: Omit<Identity, 'request' | 'code'> & { wanted: Request };
  chunkSizes: number[];
}

interface OldTally {
  games: number;
  turns: number;
  endings: number[];
  stats: Sample[];
  differences: Sample[];
  seats: unknown[];
  lorenz: Sample[];
  rounds: { whileRunning: Sample[]; carriedForward: Sample[] }[];
}

export interface OldEntry {
  index: number;
  /** For each game: its measures, its rounds and its ending's index. */
  rows?: number[];
  cell?: AnyCell;
  tally?: OldTally;
}

export function migrateHeader({ sweep: { wanted, ...sweep }, chunkSizes }: OldHeader, id: string): Header {
  const request = { ...wanted, statistics: [] };
  return { formatVersion: FORMAT_VERSION, id, sweep: { ...sweep, request, code: {} }, chunkSizes };
}

export function migrateEntry({ index, rows, cell, tally }: OldEntry, { id, sweep: { request } }: Header): Entry {
  const state = tally ? { tally: namedTally(tally, request) } : { cell: cell as AnyCell };
  return { id, index, ...state, ...(rows && { rows: namedRows(rows, request) }) };
}

function namedTally({ games, turns, ...old }: OldTally, { measures, bySeat, lorenz, atRounds }: Request): Tally {
  const named = <T>(values: T[], names: readonly string[] = [...measures, 'rounds']): Record<string, T> =>
    Object.fromEntries(values.map((value, index) => [names[index], value]));
  const rounds = old.rounds.map((round) => ({
    ...round,
    whileRunning: named(round.whileRunning),
    carriedForward: named(round.carriedForward),
  }));
  const parts = {
    endings: named(old.endings, ENDINGS_OF_EVERY_CELL),
    stats: named(old.stats),
    ...(old.differences.length > 0 && { differences: named(old.differences) }),
    ...(bySeat && { seats: old.seats }),
    ...(lorenz && { lorenz: old.lorenz }),
    ...(atRounds.length > 0 && { rounds }),
  };
  return { games, turns, parts };
}

function namedRows(rows: number[], { measures }: Request): Rows {
  const column = (index: number): number[] => rows.filter((_, at) => at % (measures.length + 2) === index);
  return {
    measures: Object.fromEntries(measures.map((name, index) => [name, column(index)])),
    rounds: column(measures.length),
    endedBy: column(measures.length + 1).map((ending) => ENDINGS_OF_EVERY_CELL[ending]),
  };
}
