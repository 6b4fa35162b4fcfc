import { readFileSync } from 'node:fs';
import seedrandom from 'seedrandom';
import type { Figure } from '../../charts/figure.js';
import { PLOTLY_SCRIPT } from '../paths.js';
import { headlessWindow } from './headless-window.js';

let plotlyWindow: ReturnType<typeof headlessWindow> | undefined;

/** Draws a figure that has its size as SVG, with Plotly itself and no browser. The same figure gives the same bytes. */
export async function staticImage({ data, layout }: Figure): Promise<string> {
  if (!plotlyWindow) {
    const loading = headlessWindow();
    loading.eval(readFileSync(PLOTLY_SCRIPT, 'utf8'));
    plotlyWindow = loading;
  }
  // Plotly names its elements at random. This Math is the window's own.
  plotlyWindow.eval('Math').random = seedrandom('element ids');
  const options = { format: 'svg', imageDataOnly: true, width: layout.width, height: layout.height };
  // Plotly takes only objects made in its own window for plain ones.
  const input = plotlyWindow.eval('JSON').parse(JSON.stringify([{ data, layout }, options]));
  return plotlyWindow.eval('Plotly').toImage(...input);
}
