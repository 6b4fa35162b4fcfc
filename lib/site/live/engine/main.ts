/** The Web Worker that runs a live page's cells. */

import { format } from 'node-inspect-extracted';
import { plainCopy } from '../../../charts/figure.js';
import * as library from '../../../index.js';
import { type Outcome, Session } from '../../../notebook/cells/session.js';
import { figureForms } from '../../../notebook/display/figure-forms.js';
import { provideCellHost } from '../../../notebook/display/host.js';
import type { ToEngine } from '../messages.js';
import { compile, syntaxError } from './compile.js';
import { captureConsole } from './console.js';
import { PageRun } from './page-run.js';

/** A browser cannot say who started the code that is running, so timers and `await`s set this as they go on. */
let current = new PageRun(0);
const downloads: ((failure?: string) => void)[] = [];

function forCurrentRun(timer: (callback: () => void, delay?: number) => unknown): unknown {
  return (callback: (...args: unknown[]) => void, delay?: number, ...args: unknown[]) => {
    const run = current;
    return timer(() => {
      current = run;
      callback(...args);
    }, delay);
  };
}

const session = new Session({
  given: { setTimeout: forCurrentRun(setTimeout), setInterval: forCurrentRun(setInterval) },
  async load(specifier) {
    if (specifier === 'monopoly-lab') return library;
    throw new Error(
      `This page can import only 'monopoly-lab'. For '${specifier}', download the notebook and use Jupyter.`,
    );
  },
  meta: {},
  currentRun: () => current,
  resume(run) {
    current = run as PageRun;
  },
  format,
});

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

async function runCell(run: PageRun, name: string, source: string): Promise<Pick<Outcome, 'text' | 'error'>> {
  current = run;
  try {
    return await session.run(run, compile(name, source));
  } catch (thrown) {
    return { error: syntaxError(thrown, source) };
  }
}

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
  const run = new PageRun(data.run);
  const { text, error } = await runCell(run, data.name, data.source);
  run.send({ type: 'done', text, error });
});
