import { randomUUID } from 'node:crypto';
import { closeSync, fchmodSync, fsyncSync, openSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { writableTarget, writeError } from './paths.js';

/** In characters, of up to four bytes each: with its ending, a draft's name stays under the usual 255 bytes. */
const LONGEST_STEM = 50;

/** A file that is written beside its path, and takes that path only when told to. */
export class Draft {
  readonly target: string;
  private readonly draftPath: string;
  private descriptor: number | null;

  constructor(private readonly path: string) {
    this.target = writableTarget(path);
    const stem = [...basename(this.target)].slice(0, LONGEST_STEM).join('');
    this.draftPath = join(dirname(this.target), `${stem}.${randomUUID().slice(0, 8)}.partial`);
    this.descriptor = this.attempt(() => openSync(this.draftPath, 'wx', this.earlierMode()));
  }

  write(piece: string | Uint8Array): void {
    this.attempt(() => writeFileSync(this.descriptor as number, piece));
  }

  /** A full disk may show only here. */
  finish(): void {
    const { descriptor } = this;
    if (descriptor === null) return;
    this.attempt(() => {
      const mode = this.earlierMode();
      if (mode !== undefined && mode !== statSync(this.draftPath).mode) fchmodSync(descriptor, mode);
      fsyncSync(descriptor);
      this.close();
    });
  }

  takePath(): void {
    this.attempt(() => renameSync(this.draftPath, this.target));
  }

  remove(): void {
    this.close();
    rmSync(this.draftPath, { force: true });
  }

  private close(): void {
    const { descriptor } = this;
    this.descriptor = null;
    if (descriptor !== null) closeSync(descriptor);
  }

  /** A private file stays private, and a shared one shared. */
  private earlierMode(): number | undefined {
    return statSync(this.target, { throwIfNoEntry: false })?.mode;
  }

  private attempt<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw writeError(this.path, error);
    }
  }
}
