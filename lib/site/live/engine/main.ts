/** The Web Worker that runs a live page's cells. */

import { format } from 'node-inspect-extracted';
import { plainCopy } from '../../../charts/figure.js';
import * as library from '../../../index.js';
import { provideFiles } from '../../../loading/load-file.browser.js';
import { Session } from '../../../notebook/cells/session.js';
import { figureForms } from '../../../notebook/display/figure-forms.js';
import { provideCellHost } from '../../../notebook/display/host.js';
import { type Files, isLocal } from '../file-paths.js';
import type { ToEngine } from '../messages.js';
import { captureConsole } from './console.js';
import { InOrder } from './in-order.js';
import { Modules } from './modules.js';
import { PageRun } from './page-run.js';
import { Traces } from './traces.js';

/** A browser cannot say who started the code that is running, so timers and `await`s set this as they go on. */
let current = new PageRun(0);
const downloads: ((failure?: string) => void)[] = [];
let files: Files = {};
let modules = new Modules(library, files);

function forCurrentRun(timer: (callback: () => void, delay?: number) => unknown): unknown {
  return (callback: (...args: unknown[]) => void, delay?: number, ...args: unknown[]) => {
    const run = current;
    return timer(() => {
      current = run;
      callback(...args);
    }, delay);
  };
}

const traces = new Traces([library, ...Object.values(library)]);
const session = new Session({
  given: { setTimeout: forCurrentRun(setTimeout), setInterval: forCurrentRun(setInterval) },
  async load(specifier) {
    if (isLocal(specifier)) traces.noteFileImport();
    return modules.import(specifier);
  },
  placeInFile: (url, line) => modules.placeOf(url, line),
  meta: {},
  currentRun: () => current,
  resume(run) {
    current = run as PageRun;
  },
  format,
});
const cells = new InOrder(session, traces);

// As in Node, each load has its own copy of the file and of what that imports.
provideFiles((path) => new Modules(library, files).import(isLocal(path) ? path : `./${path}`));

provideCellHost(() => {
  const run = current;
  return session.hostFor(run, {
    // Only a progress bar is ever updated in place.
    display: (data, place) =>
      place ? run.send({ type: 'progress', line: String(data['text/plain'] ?? '') }) : run.display(data),
    figureBundle: async (figure) => figureForms(plainCopy(figure)),
    download: (file) =>
      new Promise((resolve, reject) => {
        const id = downloads.push((failure) => (failure ? reject(new Error(failure)) : resolve())) - 1;
        run.send({ type: 'download', id, file });
      }),
  });
});

function report(event: Event, error: unknown): void {
  event.preventDefault();
  const late = session.strayError(current, error);
  if (late) current.print('stderr', `${late.traceback.join('\n')}\n`);
}

// Deep enough to reach the cell from inside the library.
Error.stackTraceLimit = 50;
captureConsole((name, text) => current.print(name, text));
addEventListener('error', (event) => report(event, event.error));
addEventListener('unhandledrejection', (event) => report(event, event.reason));
addEventListener('message', async ({ data }: MessageEvent<ToEngine>) => {
  if (data.type === 'interrupt') return session.interrupt();
  if (data.type === 'downloaded') return downloads[data.id](data.failure);
  if (data.type === 'files') {
    files = data.files;
    modules = new Modules(library, files);
    return;
  }
  const run = new PageRun(data.run);
  current = run;
  run.send({ type: 'done', ...(await cells.run(run, data)) });
});
