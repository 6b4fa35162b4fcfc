/** What has to go on while a cell keeps the main thread busy: the heartbeat, interrupts, and watching the parent. */
import { parentPort, workerData } from 'node:worker_threads';
import { Reply, Router } from 'zeromq';
import { InterruptFlags } from './interrupt-flags.js';
import { decode } from './wire.js';

export interface ControlSettings {
  key: string;
  control: string;
  heartbeat: string;
  memory: SharedArrayBuffer;
  /** Becomes 1 when this thread has closed its sockets. */
  closed: Int32Array;
}

/** The time that a cell has to notice an interrupt, and so to run its `catch` and `finally`. */
const GRACE_MS = 300;

const settings: ControlSettings = workerData;
const flags = new InterruptFlags(settings.memory);
const control = new Router({ sendTimeout: 0, linger: 500 });
const heartbeat = new Reply({ linger: 0 });
const hasSignals = process.platform !== 'win32';
let signalDueAt = 0;

/** The kernel leads a process group, which holds whatever its cells have started. */
function signalGroup(signal: NodeJS.Signals): void {
  try {
    process.kill(-process.pid, signal);
  } catch {
    process.kill(process.pid, signal);
  }
}

/** Jupyter and `monopoly render` name themselves in JPY_PARENT_PID, and may die without a word. */
function parentHasDied(): boolean {
  const parent = Number(process.env.JPY_PARENT_PID);
  if (!parent) return false;
  try {
    process.kill(parent, 0);
    return process.ppid === 1 && parent !== 1;
  } catch (error) {
    return Object(error).code === 'ESRCH';
  }
}

const watch = setInterval(() => {
  if (!hasSignals) return;
  if (parentHasDied()) signalGroup('SIGKILL');
  if (Date.now() > signalDueAt && flags.takeForSignal()) signalGroup('SIGINT');
}, 200);

async function echo(): Promise<void> {
  for await (const frames of heartbeat) await heartbeat.send(frames);
}

async function forward(): Promise<void> {
  for await (const frames of control) {
    const message = decode(settings.key, frames);
    if (message?.header.msg_type === 'interrupt_request') {
      signalDueAt = Date.now() + GRACE_MS;
      flags.request();
    }
    if (message) parentPort?.postMessage(message);
  }
}

/** The main thread sends the frames of a reply, or null to end this thread. */
parentPort?.on('message', (frames: (Uint8Array | string)[] | null) => {
  if (frames) return void control.send(frames);
  clearInterval(watch);
  for (const closable of [control, heartbeat, parentPort]) closable?.close();
});

await Promise.all([control.bind(settings.control), heartbeat.bind(settings.heartbeat)]);
parentPort?.postMessage(control.lastEndpoint);
await Promise.all([echo(), forward()]);
process.on('exit', () => {
  Atomics.store(settings.closed, 0, 1);
  Atomics.notify(settings.closed, 0);
});
