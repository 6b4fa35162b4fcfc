import { readFileSync } from 'node:fs';
import seedrandom from 'seedrandom';
import type { Figure } from '../../charts/figure.js';
import { fitToWidth } from '../../charts/fitting/fit.js';
import { PLOTLY_SCRIPT } from '../paths.js';
import { headlessWindow } from './headless-window.js';

/** The width of the text column in a rendered page. */
const WIDTH = 760;
const DEFAULT_HEIGHT = 450;

let plotlyWindow: ReturnType<typeof headlessWindow> | undefined;

/** Draws a figure as SVG with Plotly itself and no browser. With the same fonts, the same figure gives the same bytes. */
export async function staticImage(figure: Figure): Promise<string> {
  if (!plotlyWindow) {
    const loading = headlessWindow();
    loading.eval(readFileSync(PLOTLY_SCRIPT, 'utf8'));
    plotlyWindow = loading;
  }
  // Plotly names its elements at random. This Math is the window's own.
  plotlyWindow.eval('Math').random = seedrandom('element ids');
  const { data, layout } = fitToWidth(figure, WIDTH);
  const options = { format: 'svg', imageDataOnly: true, width: WIDTH, height: layout.height ?? DEFAULT_HEIGHT };
  // Plotly takes only objects made in its own window for plain ones.
  const input = plotlyWindow.eval('JSON').parse(JSON.stringify([{ data, layout }, options]));
  return plotlyWindow.eval('Plotly').toImage(...input);
}
