import * as v from 'valibot';
import { notebookSchema } from '../../../notebook/running/ipynb-schema.js';
import { stored } from '../../browser/stored.js';
import type { Work } from '../data.js';
import { randomId } from './random-id.js';

/** A reader's changes, as the browser keeps them. It has no outputs, which would soon fill the storage. */
export interface Draft {
  time: number;
  /** The signature of the page's own notebook at that time. */
  published: string;
  work: Work;
  /** The file from the reader's disk that the work started from. */
  opened?: Work;
}

export type KeptDraft = Draft & { id: string; text: string };

const FORMAT_VERSION = 1;

const work = v.object({ fileName: v.string(), notebook: notebookSchema, files: v.record(v.string(), v.string()) });
const schema = v.object({
  version: v.literal(FORMAT_VERSION),
  time: v.number(),
  published: v.string(),
  work,
  opened: v.optional(work),
});

/**
 * The drafts of one page. A tab replaces or removes a draft only while it is as that tab last saw it. If another tab
 * has written there since, this one takes a new key, and both survive.
 */
export class Drafts {
  private own: { id: string; text: string } | undefined;

  /** `storage` may throw, as a browser that blocks it does. */
  constructor(
    private readonly storage: () => Storage,
    private readonly prefix: string,
  ) {}

  get ownId(): string | undefined {
    return this.own?.id;
  }

  /** The newest first. One that a later release wrote is left alone. */
  all(): KeptDraft[] {
    const keys = this.attempt((storage) => Array.from({ length: storage.length }, (_, at) => String(storage.key(at))));
    return (keys ?? [])
      .filter((key) => key.startsWith(this.prefix))
      .flatMap((key) => {
        const text = this.attempt((storage) => storage.getItem(key)) ?? '';
        const draft = stored(() => v.parse(schema, JSON.parse(text)));
        return draft ? { ...draft, id: key.slice(this.prefix.length), text } : [];
      })
      .sort((one, other) => other.time - one.time);
  }

  /** Goes on with a draft, or with none. The earlier one stays where it is. */
  take(draft: KeptDraft | undefined): void {
    this.own = draft;
  }

  /** False if the storage is full or blocked. What it held before is then still there. */
  save(draft: Draft): boolean {
    const text = JSON.stringify({ version: FORMAT_VERSION, ...draft });
    const id = this.own && this.isAsSeen(this.own) ? this.own.id : randomId();
    return (
      this.attempt((storage) => {
        storage.setItem(this.prefix + id, text);
        this.own = { id, text };
        return true;
      }) ?? false
    );
  }

  /** Whether another tab has replaced or removed this one's draft. */
  isOwnLost(): boolean {
    return this.own !== undefined && !this.isAsSeen(this.own);
  }

  discard(draft = this.own): void {
    if (draft && this.isAsSeen(draft)) this.attempt((storage) => storage.removeItem(this.prefix + draft.id));
    if (draft?.id === this.own?.id) this.own = undefined;
  }

  private isAsSeen({ id, text }: { id: string; text: string }): boolean {
    return this.attempt((storage) => storage.getItem(this.prefix + id)) === text;
  }

  private attempt<T>(use: (storage: Storage) => T): T | undefined {
    return stored(() => use(this.storage()));
  }
}
