import { randomUUID } from 'node:crypto';
import { appendFileSync, closeSync, ftruncateSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { pathError, writeError } from '../../../files/paths.js';
import { FileSet, writeFiles } from '../../../files/write.js';
import { InputError } from '../../../input/input-error.js';
import { describe } from '../../../input/validate.js';
import type { Rows } from '../../collectors/rows.js';
import type { Plan } from '../../planning/plan.js';
import type { WorkDone } from '../../work-done.js';
import { logLine, readLog } from './checked-log.js';
import { type Entry, FORMAT_VERSION, type Header, type Identity } from './format.js';
import { differenceBetween, identityOf } from './identity.js';
import { Owner } from './owner.js';
import { migrateEntry, migrateHeader, type OldEntry, type OldHeader } from './version-1.js';

const FILE_NAME = 'checkpoint.log';
const SAVE_INTERVAL_MS = 250;
const COMPACT_AFTER_BYTES = 2 ** 22;

type Deliver = (rows: Rows) => Promise<void>;

/** Keeps the work done on disk, as a header and a log of entries, each of which supersedes the last for its cell. */
export class Checkpoint {
  private readonly path: string;
  private readonly sweep: Identity;
  private readonly owner: Owner;
  private header!: Header;
  /** Held open, so that nothing can reach a log that another sweep has made at the same path. */
  private file: number | undefined;
  private isSaving = false;
  private savedAt = Number.NEGATIVE_INFINITY;
  private savedCells = 0;
  private savedGames = 0;
  private supersededBytes = 0;

  constructor(
    private readonly folder: string,
    plan: Plan,
    perGameRows: boolean,
    private readonly done: WorkDone,
  ) {
    this.path = join(folder, FILE_NAME);
    this.sweep = identityOf(plan, perGameRows);
    this.owner = new Owner(folder);
  }

  /** Restores the work done from the folder, or starts a new log there. Returns the chunk sizes to go on with. */
  async resume(chunkSizes: number[], deliver: Deliver, signal: AbortSignal): Promise<number[]> {
    await this.owner.claim(signal);
    this.open();
    this.header = { formatVersion: FORMAT_VERSION, id: randomUUID(), sweep: this.sweep, chunkSizes };
    const isOld = await this.readHeader();
    this.owner.evictOthers();
    if (isOld) await this.migrate(signal);

    let soundBytes = 0;
    for await (const { record, end } of readLog(this.path)) {
      signal.throwIfAborted();
      if (soundBytes > 0 && !(await this.restore(record as Entry | undefined, deliver))) break;
      soundBytes = end;
    }
    ftruncateSync(this.file as number, soundBytes);
    if (soundBytes === 0) this.append(logLine(this.header));
    this.markSaved();
    this.isSaving = true;
    return this.header.chunkSizes;
  }

  /** Call after each chunk has joined the work done. */
  record(rows?: Rows): void {
    const due = performance.now() - this.savedAt > SAVE_INTERVAL_MS;
    if (due || rows || this.done.cells.length > this.savedCells) this.save(rows);
  }

  close(): void {
    try {
      if (!this.sweep.perGameRows && this.done.games > this.savedGames) this.save();
    } finally {
      if (this.file !== undefined) closeSync(this.file);
      this.owner.release();
    }
  }

  /** Takes the stored header, if there is one, and says whether it was of version 1. */
  private async readHeader(): Promise<boolean> {
    const refuse = (why: string): InputError =>
      new InputError('checkpoint', `The checkpoint in ${this.folder} ${why}. Use another folder, or delete that one.`);
    for await (const { record } of readLog(this.path)) {
      if (record === undefined) throw refuse('is damaged in its first line');
      const { formatVersion } = record as Header;
      if (formatVersion !== 1 && formatVersion !== FORMAT_VERSION) {
        throw refuse(`has format version ${describe(formatVersion)}, which needs a newer monopoly-lab`);
      }
      const header = formatVersion === 1 ? migrateHeader(record as OldHeader, this.header.id) : (record as Header);
      const difference = differenceBetween(header.sweep, this.sweep);
      if (difference !== null) throw refuse(`is from a different sweep: ${difference}`);
      this.header = header;
      return formatVersion === 1;
    }
    return false;
  }

  private async migrate(signal: AbortSignal): Promise<void> {
    const files = new FileSet();
    try {
      const log = files.open(this.path);
      for await (const { record } of readLog(this.path)) {
        signal.throwIfAborted();
        if (record === undefined) break;
        log.write(
          logLine('chunkSizes' in (record as object) ? this.header : migrateEntry(record as OldEntry, this.header)),
        );
      }
      files.commit();
    } finally {
      files.discard();
    }
    this.open();
  }

  /** False if it is damaged, is another sweep's, or comes after a gap. Repeats are passed over. */
  private async restore(entry: Entry | undefined, deliver: Deliver): Promise<boolean> {
    const { done, header } = this;
    if (entry?.id !== header.id || !(entry.index <= done.cells.length)) return false;
    const games = 'cell' in entry ? entry.cell.games : entry.tally.games;
    if (entry.index < done.cells.length || games <= done.openGames) return true;
    if (entry.rows !== undefined) {
      if (games - done.openGames !== entry.rows.rounds.length) return false;
      await deliver(entry.rows);
    }
    // The stored spec may lack a newer option.
    if ('cell' in entry) done.cells.push({ ...entry.cell, spec: this.sweep.cells[entry.index].rules });
    done.open = 'cell' in entry ? null : entry.tally;
    return true;
  }

  private save(rows?: Rows): void {
    if (!this.isSaving) return;
    if (!this.owner.holds()) {
      this.isSaving = false;
      process.emitWarning(`The checkpoint in ${this.folder} was deleted or taken over. The sweep goes on without it.`);
      return;
    }
    const { id } = this.header;
    const { cells, open } = this.done;
    const state = open ? { index: cells.length, tally: open } : { index: cells.length - 1, cell: cells.at(-1) };
    const line = logLine({ id, ...state, rows });
    if (open && !rows) this.supersededBytes += line.length;
    if (this.supersededBytes > COMPACT_AFTER_BYTES) {
      const finished = cells.map((cell, index) => logLine({ id, index, cell }));
      writeFiles([[this.path, [logLine(this.header), ...finished, line]]]);
      this.open();
      this.supersededBytes = 0;
    } else this.append(line);
    this.savedAt = performance.now();
    this.markSaved();
  }

  private open(): void {
    if (this.file !== undefined) closeSync(this.file);
    this.file = undefined;
    try {
      this.file = openSync(this.path, 'a');
    } catch (error) {
      throw pathError('keep a checkpoint in', this.folder, error);
    }
  }

  private append(line: string): void {
    try {
      appendFileSync(this.file as number, line);
    } catch (error) {
      this.isSaving = false;
      throw writeError(this.path, error);
    }
  }

  private markSaved(): void {
    this.savedCells = this.done.cells.length;
    this.savedGames = this.done.games;
  }
}
