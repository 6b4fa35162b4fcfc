/** What a live page and its engine, a Web Worker, say to each other. `run` numbers each run of a cell. */
import type { CellError } from '../../notebook/cells/traceback.js';
import type { Output } from '../../notebook/running/ipynb-types.js';
import type { FigureFile, TextFile } from '../../notebook/saving/requests.js';

export type ToEngine =
  | { type: 'run'; run: number; name: string; source: string }
  | { type: 'interrupt' }
  | { type: 'downloaded'; id: number; failure?: string };

export type FromEngine = { run: number } & (
  | { type: 'output'; output: Output }
  /** An empty line ends it. */
  | { type: 'progress'; line: string }
  | { type: 'download'; id: number; file: FigureFile | TextFile }
  | { type: 'done'; text?: string; error?: CellError }
);
