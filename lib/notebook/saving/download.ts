import type { Figure } from '../../charts/figure.js';
import { svgOfSize } from './image-size.js';
import type { FigureFile, TextFile } from './requests.js';

declare const Plotly: { toImage(figure: Figure, options: object): Promise<string> } | undefined;

/** A browser may still be asking where to put the file. */
const KEPT_MILLISECONDS = 60_000;

/** On a page: hands the reader a file, under the last part of its path. */
export async function download(file: FigureFile | TextFile): Promise<void> {
  // Some browsers add an ending to the name of a file whose type they know.
  const blob = 'text' in file ? new Blob([file.text], { type: 'application/octet-stream' }) : await imageOf(file);
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: file.path.split(/[\\/]/).at(-1) }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MILLISECONDS);
}

async function imageOf({ figure, format, size }: FigureFile): Promise<Blob> {
  const svg = await svgOfSize(figure, format, size, draw);
  if (format === 'svg') return new Blob([svg], { type: 'image/svg+xml' });
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  return canvas.convertToBlob();
}

function draw({ data, layout }: Figure): Promise<string> {
  // Importing Plotly here would add megabytes to every page that uses the library.
  if (typeof Plotly === 'undefined') {
    const fix = "Load it with a script tag, or set window.Plotly to the default export of 'plotly.js-dist-min'";
    throw new Error(`In a browser, saveFigure draws with the page's Plotly. ${fix}.`);
  }
  const { width, height } = layout;
  return Plotly.toImage({ data, layout }, { format: 'svg', imageDataOnly: true, width, height });
}
