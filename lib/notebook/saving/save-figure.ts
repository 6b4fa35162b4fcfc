import { type Figure, isFigure, plainCopy } from '../../charts/figure.js';
import { badValue } from '../../input/validate.js';
import { storeFigure } from './destination.js';
import { checkedSize, type FigureSize, type ImageFormat } from './image-size.js';

/**
 * Saves a figure as SVG or PNG, by the path's ending. In a browser it is downloaded under that name.
 *
 * @example await saveFigure(lorenzChart(play()), 'lorenz.png', { width: 1800, height: 1200 })
 */
export async function saveFigure(figure: Figure, path: string, size: FigureSize = {}): Promise<void> {
  if (!isFigure(figure)) throw badValue('figure', 'a chart, such as lorenzChart(game), given before the path', figure);
  await storeFigure({ figure: plainCopy(figure), path, format: imageFormatOf(path, 'path'), size: checkedSize(size) });
}

export function imageFormatOf(path: unknown, field: string): ImageFormat {
  const format = typeof path === 'string' && /\.(svg|png)$/i.exec(path)?.[1].toLowerCase();
  if (format) return format as ImageFormat;
  throw badValue(field, 'a path that ends in .svg or .png', path);
}
