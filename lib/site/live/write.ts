import { basename, parse } from 'node:path';
import { escapeHtml } from '../../notebook/display/html.js';
import type { NotebookFile } from '../../notebook/running/ipynb.js';
import { assetUrl } from '../assets.js';
import { LIVE_GLOBAL, type LiveGlobals } from './globals.js';

const scriptName = (path: string): string => `${parse(path).name}.live.js`;

/** The button that browser/go-live.ts answers. It names the scripts that the press loads, in order. */
export function liveButton({ path }: NotebookFile): string {
  const scripts = [
    assetUrl('plotly.js'),
    assetUrl('figures.js'),
    encodeURIComponent(scriptName(path)),
    assetUrl('live.js'),
  ];
  return `<button type="button" id="go-live" data-scripts="${escapeHtml(scripts.join(' '))}">Edit and run</button>`;
}

/** The script that holds a notebook's code, by its address within the site. */
export function liveFile({ path, notebook }: NotebookFile): [name: string, content: string] {
  const cells = notebook.cells.map((cell) =>
    cell.cell_type === 'code' ? { ...cell, outputs: [], execution_count: null } : cell,
  );
  const globals: LiveGlobals = {
    fileName: basename(path),
    notebook: { ...notebook, cells },
    mathsUrl: assetUrl('maths.js'),
  };
  return [scriptName(path), `window.${LIVE_GLOBAL} = ${JSON.stringify(globals)};\n`];
}
