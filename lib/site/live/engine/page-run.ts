import type { Run } from '../../../notebook/cells/interrupts.js';
import type { Output } from '../../../notebook/running/ipynb-types.js';
import type { FromEngine } from '../messages.js';

type WithoutRun<Message> = Message extends unknown ? Omit<Message, 'run'> : never;

/** A loop that prints for ever must leave the page able to answer its Stop button. */
const MOST = { lines: 5000, characters: 500_000, displays: 200 };
const TOO_MUCH = `The rest is not shown: a cell may print 5,000 times or 500,000 characters, and show 200 things.\n`;

/** One run of a cell, and its way to the page. */
export class PageRun implements Run {
  abandoned = false;
  private readonly used = { lines: 0, characters: 0, displays: 0 };
  private isFull = false;

  constructor(private readonly number: number) {}

  send(message: WithoutRun<FromEngine>): void {
    postMessage({ ...message, run: this.number });
  }

  print(name: 'stdout' | 'stderr', text: string): void {
    const room = MOST.characters - this.used.characters;
    this.used.lines++;
    this.used.characters += text.length;
    this.output(
      { output_type: 'stream', name, text: text.slice(0, room) },
      this.used.lines >= MOST.lines || text.length > room,
    );
  }

  display(data: Record<string, unknown>): void {
    this.output({ output_type: 'display_data', data, metadata: {} }, ++this.used.displays >= MOST.displays);
  }

  private output(output: Output, isLast: boolean): void {
    if (this.abandoned || this.isFull) return;
    this.isFull = isLast;
    this.send({ type: 'output', output });
    if (isLast) this.send({ type: 'output', output: { output_type: 'stream', name: 'stderr', text: TOO_MUCH } });
  }
}
