import type { CellHost } from './cell-host.js';
import { plainTslabHost } from './plain-tslab.js';

export type { CellHost };

// On the global object, since a cell may load another copy of this package than the kernel's.
const FINDER = Symbol.for('monopoly-lab.cellHost');
const shared = globalThis as { [FINDER]?: () => CellHost | undefined };

/** Says how to find the host of the cell whose code is running. */
export function provideCellHost(find: () => CellHost | undefined): void {
  shared[FINDER] = find;
}

/** The host of the cell whose code is running, or undefined outside a notebook. */
export function cellHost(): CellHost | undefined {
  return (shared[FINDER] ?? plainTslabHost)();
}
