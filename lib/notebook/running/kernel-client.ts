/** The client's side of Jupyter's messaging protocol, as much of it as running cells takes. */
import { EventEmitter, once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { Dealer, Subscriber } from 'zeromq';
import { decode, encode, newHeader, type WireMessage } from '../kernel/wire.js';
import { startKernelProcess } from './kernel-process.js';

export interface Message {
  type: string;
  content: WireMessage['content'];
}

export interface KernelClient {
  /** Resolves, with the kernel's `language_info`, once nothing that it publishes can be missed. */
  ready(): Promise<{ name: string }>;
  /** Resolves with the reply when all the request's outputs have come. Rejects if the kernel dies first. */
  request(type: string, content: object, onOutput?: (message: Message) => void): Promise<Message['content']>;
  stop(): Promise<void>;
}

const CONTROL_REQUESTS = ['interrupt_request', 'shutdown_request'];
const GREETING_INTERVAL_MS = 100;

export function startKernel(folder: string): KernelClient {
  const kernel = startKernelProcess(folder);
  const shell = new Dealer({ linger: 0, sendTimeout: 0 });
  const control = new Dealer({ linger: 0, sendTimeout: 0 });
  const iopub = new Subscriber({ linger: 0, receiveHighWaterMark: 0 });
  const events = new EventEmitter().setMaxListeners(0);

  async function listen(socket: Dealer | Subscriber): Promise<void> {
    for await (const frames of socket) {
      const message = decode(kernel.key, frames);
      if (!message) continue;
      const { header, parent, content } = message;
      const kind = socket !== iopub ? 'reply' : content.execution_state === 'idle' ? 'idle' : 'output';
      events.emit(`${kind} ${parent.msg_id}`, { type: header.msg_type, content });
    }
  }

  const request: KernelClient['request'] = async (type, content, onOutput) => {
    const header = newHeader(type);
    // It stays on after the reply: a timer may print under its cell while a later cell runs.
    if (onOutput) events.on(`output ${header.msg_id}`, onOutput);
    const answered = Promise.all([once(events, `reply ${header.msg_id}`), once(events, `idle ${header.msg_id}`)]);
    const socket = CONTROL_REQUESTS.includes(type) ? control : shell;
    await socket.send(encode(kernel.key, { route: [], header, parent: {}, content }));
    const [[reply]] = await Promise.race([answered, kernel.died]);
    return reply.content;
  };

  return {
    request,
    async ready() {
      const endpoints = await kernel.endpoints;
      shell.connect(endpoints.shell);
      control.connect(endpoints.control);
      iopub.connect(endpoints.iopub);
      iopub.subscribe();
      for (const socket of [shell, control, iopub]) void listen(socket);
      // What is published before the subscription arrives is lost, so ask until an answer comes through whole.
      const greetings: Promise<Message['content']>[] = [];
      for (;;) {
        greetings.push(request('kernel_info_request', {}));
        const info = await Promise.race([...greetings, delay(GREETING_INTERVAL_MS)]);
        if (info) return info.language_info;
      }
    },
    async stop() {
      await kernel.stop();
      for (const socket of [shell, control, iopub]) socket.close();
    },
  };
}
