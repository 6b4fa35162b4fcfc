import { type CellError, cellError } from '../../../notebook/cells/traceback.js';
import type { Output } from '../../../notebook/running/ipynb-types.js';
import { download } from '../../../notebook/saving/download.js';
import source from '../engine-source.js';
import type { Files } from '../file-paths.js';
import type { CellToRun, Ending, FromEngine, ToEngine } from '../messages.js';

/** Where one run of a cell reports. A timer may still add output after the run has ended. */
export interface Listener {
  output(output: Output): void;
  progress(line: string): void;
}

/** How long a cell has to notice Stop. One that is computing never does, and only ending its worker stops it. */
const GRACE_MS = 2000;
const RESTARTED = 'Its variables are gone, so the cells above will run again first.';

const address = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));

/** The page's side of the worker, which holds the notebook's variables. It runs one cell at a time. */
export class Engine {
  hasEnded = false;
  private readonly worker = new Worker(address);
  private readonly listeners: Listener[] = [];
  private finish: ((ending: Ending) => void) | undefined;
  private deadline: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    this.worker.onmessage = ({ data }) => this.hear(data);
    this.worker.onerror = ({ message = 'this browser did not allow it' }) =>
      this.end(cellError('Error', `The engine failed: ${message}.`, []));
  }

  get isUsed(): boolean {
    return this.listeners.length > 0;
  }

  /** The files that cells may import. */
  hold(files: Files): void {
    this.send({ type: 'files', files });
  }

  run(cell: CellToRun, listener: Listener): Promise<Ending> {
    this.send({ type: 'run', run: this.listeners.push(listener), ...cell });
    return new Promise((resolve) => {
      this.finish = (ending) => {
        clearTimeout(this.deadline);
        [this.finish, this.deadline] = [undefined, undefined];
        resolve(ending);
      };
    });
  }

  stop(): void {
    if (!this.finish || this.deadline) return;
    this.send({ type: 'interrupt' });
    const error = cellError('Interrupted', `The cell did not pause, so the engine was restarted. ${RESTARTED}`, []);
    this.deadline = setTimeout(() => this.end(error), GRACE_MS);
  }

  end(error: CellError = cellError('Interrupted', '', [])): void {
    this.hasEnded = true;
    this.worker.terminate();
    this.finish?.({ error });
  }

  private async hear(message: FromEngine): Promise<void> {
    if (this.hasEnded) return;
    const listener = this.listeners[message.run - 1];
    if (message.type === 'output') listener?.output(message.output);
    else if (message.type === 'progress') listener?.progress(message.line);
    else if (message.type === 'done') this.finish?.(message);
    else if (message.type === 'download') {
      const failure = await download(message.file).then(
        () => undefined,
        ({ message }) => String(message),
      );
      this.send({ type: 'downloaded', id: message.id, failure });
    }
  }

  private send(message: ToEngine): void {
    this.worker.postMessage(message);
  }
}
