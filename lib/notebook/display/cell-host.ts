import type { Figure } from '../../charts/figure.js';
import type { FigureFile, TextFile } from '../saving/requests.js';
import type { Display, MimeBundle } from './display.js';

/** All that the library asks of whatever runs a cell: our kernel, a live page or plain tslab. */
export interface CellHost {
  display: Display;
  /** A figure in the forms that this host's viewers need. */
  figureBundle(figure: Figure): Promise<MimeBundle>;
  /** Calls `listener` if the reader interrupts the cell. Returns the function that stops listening. */
  onInterrupt(listener: () => void): () => void;
  /** On a live page: has the page call saving/download.ts. */
  download?(file: FigureFile | TextFile): void | Promise<void>;
}
