import type { Figure } from '../../charts/figure.js';
import type { FigureSize, ImageFormat } from './image-size.js';

// Both are plain JSON, so that a worker can send them to its page.

export interface FigureFile {
  path: string;
  figure: Figure;
  format: ImageFormat;
  size: FigureSize;
}

export interface TextFile {
  path: string;
  text: string;
}
