import { appendFile, mkdir, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { pathError, writeError } from '../../files/paths.js';
import { writeFiles } from '../../files/write.js';
import { InputError } from '../../input/input-error.js';
import { describe } from '../../input/validate.js';
import type { Ledger } from '../ledger.js';
import type { Plan } from '../plan.js';
import type { Rows } from '../recorder.js';
import type { Cell } from '../result.js';
import type { Tally } from '../tally.js';
import { logLine, readLog } from './checked-log.js';

const FORMAT_VERSION = 1;
const FILE_NAME = 'checkpoint.log';
const SAVE_INTERVAL_MS = 250;
const COMPACT_AFTER_BYTES = 2 ** 22;

interface Header {
  formatVersion: number;
  sweep: Plan & { perGameRows: boolean };
  /** Stored, so that a release which would cut other chunks still finishes this sweep with the same bits. */
  chunkSizes: number[];
}

/** The state of cell `index`: finished, or with its first games tallied. `rows` are those since the record before. */
type Entry = { index: number; rows?: Rows } & ({ cell: Cell } | { tally: Tally });

/** Keeps a ledger on disk as a header and a log of entries, each of which supersedes the last one for its cell. */
export class Checkpoint {
  private readonly path: string;
  private header!: Header;
  private savedAt = Number.NEGATIVE_INFINITY;
  private savedCells = 0;
  private savedGames = 0;
  private supersededBytes = 0;
  private resumed = false;

  constructor(
    private readonly folder: string,
    private readonly plan: Plan,
    private readonly perGameRows: boolean,
    private readonly ledger: Ledger,
  ) {
    this.path = join(folder, FILE_NAME);
  }

  /** Fills the ledger from the folder, or starts a new log there. Returns the chunk sizes to go on with. */
  async resume(chunkSizes: number[], deliver: (rows: Rows) => Promise<void>, signal: AbortSignal): Promise<number[]> {
    await mkdir(this.folder, { recursive: true })
      .then(() => appendFile(this.path, ''))
      .catch((error) => Promise.reject(pathError('keep a checkpoint in', this.folder, error)));
    this.header = { formatVersion: FORMAT_VERSION, sweep: { ...this.plan, perGameRows: this.perGameRows }, chunkSizes };

    let soundBytes = 0;
    for await (const { record, end } of readLog(this.path)) {
      signal.throwIfAborted();
      if (soundBytes === 0) this.header = this.checked(record as Header | undefined);
      else if (record === undefined || !(await this.restore(record as Entry, deliver))) break;
      soundBytes = end;
    }
    await truncate(this.path, soundBytes);
    if (soundBytes === 0) await this.append(logLine(this.header));
    this.markSaved();
    this.resumed = true;
    return this.header.chunkSizes;
  }

  /** Call after each chunk has joined the ledger. */
  async record(rows: Rows | null): Promise<void> {
    const due = performance.now() - this.savedAt > SAVE_INTERVAL_MS;
    if (due || rows !== null || this.ledger.cells.length > this.savedCells) await this.save(rows);
  }

  async close(): Promise<void> {
    if (this.resumed && !this.perGameRows && this.ledger.games > this.savedGames) await this.save(null);
  }

  private async save(rows: Rows | null): Promise<void> {
    const { cells, open } = this.ledger;
    const entry: Entry = open
      ? { index: cells.length, tally: open }
      : { index: cells.length - 1, cell: cells[cells.length - 1] };
    const line = logLine(rows === null ? entry : { ...entry, rows });
    if (open && rows === null) this.supersededBytes += line.length;
    if (this.supersededBytes > COMPACT_AFTER_BYTES) {
      const finished = cells.map((cell, index) => logLine({ index, cell }));
      writeFiles([[this.path, [logLine(this.header), ...finished, line]]]);
      this.supersededBytes = 0;
    } else await this.append(line);
    this.savedAt = performance.now();
    this.markSaved();
  }

  private append(line: string): Promise<void> {
    return appendFile(this.path, line).catch((error) => Promise.reject(writeError(this.path, error)));
  }

  private markSaved(): void {
    this.savedCells = this.ledger.cells.length;
    this.savedGames = this.ledger.games;
  }

  /** False if entries are missing before this one. Repeats, as from two runs in one folder, are passed over. */
  private async restore(entry: Entry, deliver: (rows: Rows) => Promise<void>): Promise<boolean> {
    const { ledger } = this;
    const games = 'cell' in entry ? entry.cell.games : entry.tally.games;
    if (entry.index > ledger.cells.length) return false;
    if (entry.index < ledger.cells.length || games <= ledger.openGames) return true;
    if (entry.rows !== undefined) {
      if (games - ledger.openGames > this.header.chunkSizes[entry.index]) return false;
      await deliver(entry.rows);
    }
    if ('cell' in entry) ledger.cells.push(entry.cell);
    ledger.open = 'cell' in entry ? null : entry.tally;
    return true;
  }

  private checked(header: Header | undefined): Header {
    const refuse = (why: string): InputError =>
      new InputError('checkpoint', `The checkpoint in ${this.folder} ${why}. Use another folder, or delete that one.`);
    if (header === undefined) throw refuse('is damaged in its first line');
    if (header.formatVersion !== FORMAT_VERSION) {
      throw refuse(`has format version ${describe(header.formatVersion)}, which needs a newer monopoly-lab`);
    }
    const difference = firstDifference(header.sweep, this.header.sweep, 'sweep');
    if (difference !== null) throw refuse(`is from a different sweep: ${difference}`);
    return header;
  }
}

function firstDifference(stored: unknown, given: unknown, name: string): string | null {
  if (JSON.stringify(stored) === JSON.stringify(given)) return null;
  if (name === 'cells' && (stored as unknown[]).length !== (given as unknown[]).length) {
    return `it has ${(stored as unknown[]).length} cells, and this one has ${(given as unknown[]).length}`;
  }
  const isRecord = (value: unknown): value is Record<string, unknown> =>
    typeof value === 'object' && value !== null && (name === 'cells' || !Array.isArray(value));
  if (!isRecord(stored) || !isRecord(given))
    return `its ${name} is ${describe(stored)}, and this one's is ${describe(given)}`;
  for (const key of new Set([...Object.keys(stored), ...Object.keys(given)])) {
    const difference = firstDifference(stored[key], given[key], key);
    if (difference !== null) return difference;
  }
  return null;
}
