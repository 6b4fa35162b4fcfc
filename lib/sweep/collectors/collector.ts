import type * as v from 'valibot';
import type { Chunk, PlannedCell, Request, Subject } from '../planning/request.js';
import type { Watcher } from '../playing/measurer.js';
import type { AnyCell } from '../result.js';
import type { Rows } from './rows.js';

/**
 * Everything about one kind of statistic. Its `Part` of a tally is made of counts and Samples, in lists and records,
 * and `merge` adds up any such thing. Checkpoints store it under `name`, so neither may change once released.
 */
export interface Collector<Part = unknown> {
  name: string;
  /** Its keys in a sweep's spec, which are the command's flags too. */
  asks?: Record<string, { schema: v.GenericSchema; help: string }>;
  check?(request: Request, cells: PlannedCell[]): void;
  /** Left out, it is always wanted. */
  isWanted?(subject: Subject): boolean;
  watch?(subject: Subject, firstGame: number): Watcher<Part>;
  /** In place of `watch`, for what compares each game with the baseline's. */
  pair?(chunk: Chunk, rows: Rows, baseline: Rows): Part;
  /** Writes its results into the cell, after those of the collectors before it. */
  report(part: Part, cell: AnyCell, subject: Subject): void;
  /** About how much it reports, counted in means with their intervals, and in summaries with quantiles too. */
  size(subject: Subject): { estimates?: number; summaries?: number };
  /** By name, the rows of its CSV tables. */
  tables?: Record<string, (cell: AnyCell) => object[]>;
}
