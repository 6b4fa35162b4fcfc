import { needsNode } from '../input/needs-node.js';
import type * as node from './load-file.js';

let exportsOf: ((path: string) => Record<string, unknown>) | undefined;

/** A browser can read no files, but a live page brings its notebook's with it. */
export function provideFiles(load: NonNullable<typeof exportsOf>): void {
  exportsOf = load;
}

export const loadFile: typeof node.loadFile = async (path, caller) => {
  if (!exportsOf) return needsNode(caller);
  // With no script, its games are played on this thread. Only a checkpoint or a queue would ask for a digest.
  return [{ name: path.replace(/^.*[\\/]|\.[^.]*$/g, ''), digest: '', script: '' }, exportsOf(path)];
};
