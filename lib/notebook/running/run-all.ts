import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import type { NotebookFile } from './ipynb.js';
import { checkRunnable, type RunOptions, runNotebook } from './run.js';

/** A notebook's sweeps use every core by themselves. A second notebook fills the gaps while one compiles or draws. */
const AT_A_TIME = Math.min(2, availableParallelism());

/** Runs notebooks side by side, with progress on standard error. The first failure stops them all. */
export async function runNotebooks(
  files: NotebookFile[],
  options: Omit<RunOptions, 'onCell'>,
): Promise<NotebookFile[]> {
  files.forEach(checkRunnable);
  const failure = new AbortController();
  const signal = options.signal ? AbortSignal.any([options.signal, failure.signal]) : failure.signal;
  const status = statusLine(process.stderr);
  const results: NotebookFile[] = [];
  const waiting = files.entries();
  let finished = 0;

  async function work(): Promise<void> {
    for (const [index, file] of waiting) {
      const name = basename(file.path);
      const started = performance.now();
      status.set(file, `${name}: starting`);
      const onCell = (number: number, total: number): void => status.set(file, `${name}: ${number} of ${total}`);
      results[index] = await runNotebook(file, { ...options, signal, onCell });
      const seconds = ((performance.now() - started) / 1000).toFixed(0);
      status.finish(file, `[${++finished}/${files.length}] ${name} ran in ${seconds} s`);
    }
  }

  process.stderr.write(
    `Running ${files.length === 1 ? files[0].path : `${files.length} notebooks`} on the tslab kernel\n`,
  );
  await Promise.all(Array.from({ length: AT_A_TIME }, () => work().catch((error) => failure.abort(error))));
  status.clear();
  signal.throwIfAborted();
  return results;
}

interface StatusLine {
  set(file: NotebookFile, text: string): void;
  finish(file: NotebookFile, text: string): void;
  clear(): void;
}

/** On a terminal, one line that is rewritten with what is running. A log gets only the finished lines. */
function statusLine(stream: NodeJS.WriteStream): StatusLine {
  const running = new Map<NotebookFile, string>();
  const rewrite = (text: string): void => {
    if (stream.isTTY) stream.write(`\r\x1b[K${text.slice(0, (stream.columns || 80) - 1)}`);
  };
  const redraw = (): void => rewrite([...running.values()].join('   '));
  return {
    set(file, text) {
      running.set(file, text);
      redraw();
    },
    finish(file, text) {
      running.delete(file);
      rewrite('');
      stream.write(`${text}\n`);
      redraw();
    },
    clear: () => rewrite(''),
  };
}
