/** The client's side of Jupyter's messaging protocol, as much of it as running cells takes. */
import { createHmac, randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { Dealer, Subscriber } from 'zeromq';
import { startKernelProcess } from './kernel-process.js';

export interface Message {
  type: string;
  // biome-ignore lint/suspicious/noExplicitAny: its shape depends on the type, as the protocol sets out.
  content: any;
  /** The id of the request that it answers. */
  parentId: string;
}

export interface KernelClient {
  /** Resolves, with the kernel's `language_info`, once nothing that it publishes can be missed. */
  ready(): Promise<{ name: string }>;
  /** Resolves with the reply when all the request's outputs have come. Rejects if the kernel dies first. */
  request(type: string, content: object, onOutput?: (message: Message) => void): Promise<Message['content']>;
  stop(): Promise<void>;
}

const DELIMITER = '<IDS|MSG>';
const GREETING_INTERVAL_MS = 100;

export function startKernel(folder: string): KernelClient {
  const kernel = startKernelProcess(folder);
  const session = randomUUID();
  const shell = new Dealer({ linger: 0 });
  const iopub = new Subscriber({ linger: 0, receiveHighWaterMark: 0 });
  const events = new EventEmitter().setMaxListeners(0);

  async function listen(socket: Dealer | Subscriber): Promise<void> {
    for await (const frames of socket) {
      const message = decode(frames.map(String));
      const kind = socket === shell ? 'reply' : message.content.execution_state === 'idle' ? 'idle' : 'output';
      events.emit(`${kind} ${message.parentId}`, message);
    }
  }

  const request: KernelClient['request'] = async (type, content, onOutput) => {
    const header = { msg_id: randomUUID(), msg_type: type, session, username: '', version: '5.3', date: new Date() };
    const parts = [header, {}, {}, content].map((part) => JSON.stringify(part));
    const signature = createHmac('sha256', kernel.key).update(parts.join('')).digest('hex');
    // It stays on after the reply: a timer may print under its cell while a later cell runs.
    if (onOutput) events.on(`output ${header.msg_id}`, onOutput);
    const answered = Promise.all([once(events, `reply ${header.msg_id}`), once(events, `idle ${header.msg_id}`)]);
    await shell.send([DELIMITER, signature, ...parts]);
    const [[reply]] = await Promise.race([answered, kernel.died]);
    return reply.content;
  };

  return {
    request,
    async ready() {
      const endpoints = await kernel.endpoints;
      shell.connect(endpoints.shell);
      iopub.connect(endpoints.iopub);
      iopub.subscribe();
      void listen(shell);
      void listen(iopub);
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
      shell.close();
      iopub.close();
    },
  };
}

function decode(frames: string[]): Message {
  const start = frames.indexOf(DELIMITER) + 2;
  const [header, parent, , content] = frames.slice(start, start + 4).map((frame) => JSON.parse(frame));
  return { type: header.msg_type, content, parentId: parent.msg_id };
}
