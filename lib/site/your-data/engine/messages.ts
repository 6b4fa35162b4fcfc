import type { Figure, Table } from '../../../charts/figure.js';
import type { ReadOptions } from '../../../data/options.js';
import type { TableView } from '../../../data/view.js';
import type { AmongCountries, AmongCountriesOptions } from '../../../report/among-countries.js';
import type { AmongGames, AmongGamesOptions } from '../../../report/among-games.js';

/** All that the form holds. */
export interface Job {
  source: string | File;
  options: ReadOptions;
  countries: Pick<AmongCountriesOptions, 'of' | 'countries'>;
  /** Text says why no games are to be played. */
  games: Pick<AmongGamesOptions, 'base' | 'rounds'> | string;
}

/** `isSameTable` says that the source and the options are those of the job before. */
export interface Request {
  ticket: number;
  job: Job;
  isSameTable: boolean;
}

/** An error loses its class on the way from a worker. */
export interface Refusal {
  field?: string;
  message: string;
}

/** The amounts stay in the worker, and so do the cells of columns that are not `drawn`. */
export interface Reading extends Omit<TableView, 'data'> {
  /** The indexes of the columns whose cells each row holds. */
  drawn: number[];
  columnCount: number;
  /** If there are no questions. */
  notes?: string[];
}

export interface Findings {
  headline: string;
  /** The rows are groups, so the measures are bounds. */
  isGrouped: boolean;
  figure: Figure;
  table: Table;
  countries: Pick<AmongCountries, 'figure' | 'curves' | 'table'>;
}

export interface Details {
  tables: Table[];
  tail?: Figure;
  /** For the CSV file. */
  rows: object[];
}

/** In this order, but for `progress`. A job ends at `refused`, at `placed`, or at a `read` that has questions. */
export type Reply =
  | { type: 'read'; reading: Reading }
  | { type: 'progress'; fraction: number }
  | { type: 'measured'; findings: Findings }
  | { type: 'placed'; games: AmongGames | Refusal; details: Details }
  | { type: 'refused'; refusal: Refusal };
