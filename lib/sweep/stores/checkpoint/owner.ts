import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathError } from '../../../files/paths.js';
import { InputError } from '../../../input/input-error.js';

// A sweep leaves its card in the folder before it looks for others', so of two that start together at least one sees
// the other. Lock files that go stale by the clock would let a killed sweep block its own rerun, or trust two clocks.

const CARD = /^owner-[\da-f-]{36}\.json$/;
const HEARTBEAT_MS = 250;
/** A card that stays the same for this long is from a sweep that was killed on another machine, or is suspended. */
const SILENCE_MS = 5000;
const POLL_MS = 25;

interface Card {
  pid: number;
  host: string;
  beats: number;
  /** False while it is still looking for others. */
  admitted: boolean;
}

/** The one live sweep that may write in a checkpoint's folder. */
export class Owner {
  private readonly name = `owner-${randomUUID()}.json`;
  private readonly card: Card = { pid: process.pid, host: hostname(), beats: 0, admitted: false };
  private heartbeat: NodeJS.Timeout | undefined;

  constructor(private readonly folder: string) {}

  /** Resolves once no other sweep is alive here, and rejects if one is. */
  async claim(signal: AbortSignal): Promise<void> {
    try {
      mkdirSync(this.folder, { recursive: true });
      this.write('wx');
    } catch (error) {
      throw pathError('keep a checkpoint in', this.folder, error);
    }
    this.heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS).unref();
    for (const other of this.others()) await this.outlast(other, signal);
    this.card.admitted = true;
    this.beat();
  }

  /** Removes the silent cards, which tells a sweep that was only suspended to write no more. */
  evictOthers(): void {
    for (const other of this.others().filter((name) => this.read(name)?.admitted || !this.isAlive(this.read(name)))) {
      rmSync(join(this.folder, other), { force: true });
    }
  }

  /** False once the folder was deleted, or another sweep took it. */
  holds(): boolean {
    return existsSync(join(this.folder, this.name));
  }

  release(): void {
    clearInterval(this.heartbeat);
    if (this.holds()) rmSync(join(this.folder, this.name), { force: true });
  }

  private async outlast(name: string, signal: AbortSignal): Promise<void> {
    let last = this.read(name);
    for (let heardAt = performance.now(); performance.now() - heardAt < SILENCE_MS; await sleep(POLL_MS)) {
      signal.throwIfAborted();
      const card = this.read(name);
      if (card === null || !this.isAlive(card)) return;
      if (card === undefined || last?.beats === undefined || card.beats === last.beats) {
        last ??= card;
        continue;
      }
      // Of two that are both still looking, the later name gives way.
      if (card.admitted || name < this.name) {
        const owner = `another sweep (process ${card.pid} on ${card.host})`;
        throw new InputError(
          'checkpoint',
          `The checkpoint in ${this.folder} is in use by ${owner}. Use another folder.`,
        );
      }
      [last, heardAt] = [card, performance.now()];
    }
  }

  private isAlive(card: Card | null | undefined): boolean {
    if (card?.host !== this.card.host) return true;
    try {
      return process.kill(card.pid, 0);
    } catch (error) {
      return (error as NodeJS.ErrnoException).code !== 'ESRCH';
    }
  }

  private others(): string[] {
    return readdirSync(this.folder).filter((name) => CARD.test(name) && name !== this.name);
  }

  /** Null if it is gone, and undefined if it is half written. */
  private read(name: string): Card | null | undefined {
    try {
      return JSON.parse(readFileSync(join(this.folder, name), 'utf8'));
    } catch (error) {
      return (error as NodeJS.ErrnoException).code === 'ENOENT' ? null : undefined;
    }
  }

  private beat(): void {
    this.card.beats++;
    try {
      // Never creates the file, so that a card which was removed stays so.
      this.write('r+');
    } catch {
      clearInterval(this.heartbeat);
    }
  }

  private write(flag: string): void {
    writeFileSync(join(this.folder, this.name), `${JSON.stringify(this.card).padEnd(200)}\n`, { flag });
  }
}
