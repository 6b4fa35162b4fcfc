import { dirname, resolve } from 'node:path';
import { InputError } from '../../input/input-error.js';
import type { NotebookFile } from './ipynb.js';
import { cellName, isRunnable, KERNELSPEC, languageOf, mayFail, withoutOutputs } from './ipynb-facts.js';
import { readOutput } from './ipynb-schema.js';
import type { CodeCell } from './ipynb-types.js';
import { type KernelClient, startKernel } from './kernel-client.js';
import { type Displays, recordOutput, tidyOutputs } from './outputs.js';

export interface RunOptions {
  cellTimeoutSeconds: number;
  signal?: AbortSignal;
  /** Called before each code cell, which it counts from 1. */
  onCell?: (number: number, total: number) => void;
}

const START_TIMEOUT_SECONDS = 120;

export function checkRunnable({ path, notebook }: NotebookFile): void {
  if (isRunnable(notebook)) return;
  throw new InputError(
    path,
    `${path} is written in ${JSON.stringify(languageOf(notebook))}, and the kernel runs TypeScript. --no-run renders its saved outputs.`,
  );
}

/** Runs a notebook from the top on a kernel of its own, in its folder, and returns a copy with the new outputs. */
export async function runNotebook({ path, notebook }: NotebookFile, options: RunOptions): Promise<NotebookFile> {
  options.signal?.throwIfAborted();
  const cells = notebook.cells.map(withoutOutputs);
  const code = cells.filter((cell): cell is CodeCell => cell.cell_type === 'code' && cell.source.trim() !== '');
  const kernel = startKernel(dirname(resolve(path)));
  const displays: Displays = new Map();
  let place = 'starting the kernel';
  try {
    const language_info = await within(START_TIMEOUT_SECONDS, options.signal, kernel.ready());
    for (const [index, cell] of code.entries()) {
      place = cellName(cells, cell);
      options.onCell?.(index + 1, code.length);
      await within(options.cellTimeoutSeconds, options.signal, runCell(kernel, cell, displays));
    }
    for (const cell of code) cell.outputs = tidyOutputs(cell.outputs).map(readOutput);
    const metadata = { ...notebook.metadata, kernelspec: KERNELSPEC, language_info };
    return { path, notebook: { ...notebook, metadata, cells } };
  } catch (error) {
    options.signal?.throwIfAborted();
    throw new Error(`${path}, ${place}: ${(error as Error).message}`);
  } finally {
    await kernel.stop();
  }
}

async function runCell(kernel: KernelClient, cell: CodeCell, displays: Displays): Promise<void> {
  const { outputs } = cell;
  const reply = await kernel.request('execute_request', { code: cell.source, stop_on_error: false }, (message) =>
    recordOutput(outputs, displays, message),
  );
  cell.execution_count = reply.execution_count;
  if (reply.status !== 'ok' && !mayFail(cell)) throw new Error(`failed.\n${reply.traceback.join('\n')}`);
}

function within<T>(seconds: number, signal: AbortSignal | undefined, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`timed out after ${seconds} s.`)), seconds * 1000);
    const abort = (): void => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
    });
  });
}
