import type { Seed } from '../../../dice/seed.js';
import type { Rows } from '../../collectors/rows.js';
import type { Tally } from '../../collectors/tally.js';
import type { PlannedCell, Request } from '../../planning/request.js';
import type { AnyCell } from '../../result.js';

export const FORMAT_VERSION = 2;

/** All that two sweeps must share for one to go on from the other. */
export interface Identity {
  seed: Seed;
  games: number;
  request: Request;
  cells: PlannedCell[];
  perGameRows: boolean;
  /** By label, the digest of each file of the user's. */
  code: Record<string, string>;
}

/** The first record of the log. */
export interface Header {
  formatVersion: number;
  /** Every entry repeats it. */
  id: string;
  sweep: Identity;
  /** Stored, so that a release which would cut other chunks still finishes this sweep with the same bits. */
  chunkSizes: number[];
}

/** The state of cell `index`: finished, or with its first games tallied. `rows` are those since the record before. */
export type Entry = { id: string; index: number; rows?: Rows } & ({ cell: AnyCell } | { tally: Tally });
