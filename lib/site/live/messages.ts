/** What a live page and its engine, a Web Worker, say to each other. `run` numbers each run of a cell. */
import type { CellError } from '../../notebook/cells/traceback.js';
import type { Output } from '../../notebook/running/ipynb-types.js';
import type { FigureFile, TextFile } from '../../notebook/saving/requests.js';
import type { Files } from './file-paths.js';

/** `position` is the number of code cells above this one. They have all run, in order. */
export interface CellToRun {
  name: string;
  source: string;
  position: number;
}

export interface Ending {
  text?: string;
  error?: CellError;
  /** The cell may have changed something inside what the cells above made. */
  hasLeftTraces?: boolean;
}

export type ToEngine =
  | { type: 'files'; files: Files }
  | ({ type: 'run'; run: number } & CellToRun)
  | { type: 'interrupt' }
  | { type: 'downloaded'; id: number; failure?: string };

export type FromEngine = { run: number } & (
  | { type: 'output'; output: Output }
  /** An empty line ends it. */
  | { type: 'progress'; line: string }
  | { type: 'download'; id: number; file: FigureFile | TextFile }
  | ({ type: 'done' } & Ending)
);
