import type { Command } from 'commander';
import type { Figure } from '../charts/figure.js';
import { writableTarget } from '../files/paths.js';
import type { Content } from '../files/write.js';
import { InputError } from '../input/input-error.js';
import { badValue } from '../input/validate.js';
import { imageContent, storeFigure } from '../notebook/saving/destination.js';
import { checkedSize, type FigureSize } from '../notebook/saving/image-size.js';
import { imageFormatOf } from '../notebook/saving/save-figure.js';
import { valueFlag } from './flags.js';

export interface FigureFlags {
  figure?: string;
  size?: string;
}

export interface FigureTarget {
  path: string;
  save(figure: Figure): Promise<void>;
  /** For a run whose files are written together. */
  content(figure: Figure): Promise<Content>;
}

/** `shows` finishes "draw ...", as in "the Lorenz curve". */
export function addFigureFlags(command: Command, shows: string): Command {
  return command
    .addOption(valueFlag('--figure <file>', `draw ${shows} in a .svg or .png file`))
    .addOption(valueFlag('--size <pixels>', "the figure's width, or its width and height, as in 1200x800"));
}

/** Where the figure goes, or null if none is wanted. Call it before the work, so that a slip costs no time. */
export function figureTarget({ figure: path, size: sizeText }: FigureFlags): FigureTarget | null {
  if (path === undefined) {
    if (sizeText !== undefined) throw new InputError('size', '--size needs --figure, as in --figure chart.png.');
    return null;
  }
  const file = { path, format: imageFormatOf(path, '--figure'), size: sizeText === undefined ? {} : sizeOf(sizeText) };
  writableTarget(path);
  return {
    path,
    save: (figure) => storeFigure({ ...file, figure }),
    content: (figure) => imageContent({ ...file, figure }),
  };
}

const PIXELS = String.raw`(\d+|\d,\d{3})\s*(?:px)?`;
const SIZE = new RegExp(String.raw`^\s*${PIXELS}\s*(?:[x×*]\s*${PIXELS})?\s*$`, 'i');

function sizeOf(text: string): FigureSize {
  const match = SIZE.exec(text);
  if (!match) throw badValue('--size', 'a width in pixels, or a width and a height, as in 1200x800', text);
  const [width, height] = match.slice(1).map((side) => (side ? Number(side.replace(',', '')) : undefined));
  return checkedSize({ width, height });
}
