import { Interrupted, type Interrupts } from './interrupts.js';
import type { Assignments, CompiledCell, Platform } from './platform.js';
import type { Hooks } from './rewrite.js';
import type { Variables } from './variables.js';

export type Site = [cell: CompiledCell, offset: number];

/** `offset` is that of the statement or loop that the cell has reached. */
export type Progress = Assignments & { offset: number };

/** What all cells of a session have in common. */
export interface Shared {
  platform: Platform;
  interrupts: Interrupts;
  variables: Variables;
  /** By name, what brings an import from a user's file up to date. */
  followed: Map<string, () => void>;
  /** The `await`s that an error has passed through, which its stack does not hold. */
  passed: WeakMap<object, Site[]>;
}

export function hooksFor(cell: CompiledCell, progress: Progress, shared: Shared): Hooks {
  const { platform, interrupts, variables, followed, passed } = shared;
  const hooks: Hooks = {
    load: platform.load,
    meta: platform.meta,
    follow: (name, update) => void followed.set(name, update),
    update: (name) => followed.get(name)?.(),
    mark: () => interrupts.count,
    assigned(...names) {
      for (const name of names) {
        progress.unassigned.delete(name);
        progress.assigned.add(name);
        variables.markAssigned(name);
        followed.delete(name);
      }
    },
    step(offset) {
      progress.offset = offset;
      if (!platform.takeInterrupt?.()) return;
      interrupts.stopListeners();
      throw new Interrupted();
    },
    wait(offset, mark, value) {
      const run = platform.currentRun();
      return interrupts.wait(run, mark, value).then(
        (result) => () => {
          platform.resume?.(run);
          return result;
        },
        (error) => () => {
          platform.resume?.(run);
          if (error instanceof Object) passed.set(error, [...(passed.get(error) ?? []), [cell, offset]]);
          throw error;
        },
      );
    },
    resume: (outcome) => outcome(),
    async *each(offset, items) {
      const iterator = (async function* () {
        yield* items;
      })();
      for (;;) {
        const next = hooks.resume(await hooks.wait(offset, hooks.mark(), iterator.next()));
        if (next.done) return;
        // Only a loop that leaves closes the iterator. An interrupted one may never answer.
        let hasLeft = true;
        try {
          yield next.value;
          hasLeft = false;
        } finally {
          if (hasLeft) await iterator.return();
        }
      }
    },
  };
  return hooks;
}
