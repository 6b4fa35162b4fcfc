import { needsNode } from '../../input/needs-node.js';
import type * as node from './host.js';
import source from './thread-source.js';

export const cores: typeof node.cores = () => (typeof Worker === 'function' && navigator.hardwareConcurrency) || 1;

/** Browsers do not say, and a phone's tab has little more. */
export const heapBytes: typeof node.heapBytes = () => 1e9;

/** A timer would do, but nested ones wait 4 ms, and those of a hidden tab a second. */
export const nextTurn: typeof node.nextTurn = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

export const allowManyListeners: typeof node.allowManyListeners = () => {};

export const queueRunner: typeof node.queueRunner = async () => needsNode('queue');

let address: string | undefined;

export const startThread: typeof node.startThread = () => {
  address ??= URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const worker = new Worker(address);
  return {
    ask: (job) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message = "the page's policy may not allow blob: workers" }) =>
          reject(new Error(`A Web Worker of the sweep failed: ${message}. With threads: 1 it needs none.`));
        worker.postMessage(job);
      }),
    end: () => worker.terminate(),
  };
};
