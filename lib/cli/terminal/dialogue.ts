import { constants } from 'node:os';
import { createInterface } from 'node:readline';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { InputError } from '../../input/input-error.js';
import { print } from '../print.js';
import { printable, wrapped } from './text.js';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const ROOM_TO_ANSWER = ' yes'.length;
const SLOW_READER_PAUSE_MS = 10;

/** Lines out and lines in, the same from a keyboard as from a pipe. */
export class Dialogue {
  /** Whether a signal has asked us to stop. */
  interrupted = false;

  private readonly reader = createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity });
  // One iterator for the whole game holds the lines that arrive before their question.
  private readonly lines = this.reader[Symbol.asyncIterator]();

  constructor() {
    // A terminal that has gone away fails to read, which is only the end of input.
    this.reader.on('error', () => this.reader.close());
    for (const signal of STOP_SIGNALS) process.on(signal, this.interrupt);
  }

  say(...lines: string[]): void {
    if (lines.length > 0) print(`${lines.map((line) => wrapped(line)).join('\n')}\n`);
  }

  /** The next line, trimmed. Null if the player quits, the input ends or a signal comes. */
  async ask(prompt: string): Promise<string | null> {
    if (this.interrupted) return null;
    print(`${wrapped(prompt, ROOM_TO_ANSWER)} `);
    const { done, value } = await this.lines.next().catch(() => ({ done: true, value: '' }));
    if (done || this.interrupted) {
      this.say('');
      return null;
    }
    const line: string = value.trim();
    // Nothing else shows a piped answer, or ends the prompt's line.
    if (!process.stdin.isTTY || !process.stdout.isTTY) this.say(printable(line));
    return /^(q|quit|exit)$/i.test(line) ? null : line;
  }

  /** Asks again for as long as `parse` throws an InputError. */
  async askUntilValid<T>(prompt: string, parse: (line: string) => T): Promise<T | null> {
    for (let line = await this.ask(prompt); line !== null; line = await this.ask(prompt)) {
      try {
        return parse(line);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.say(`Sorry: ${printable(error.message)}`);
        await this.breathe();
      }
    }
    return null;
  }

  /** Lets signals arrive and a slow reader catch up, however long the game runs without a question. */
  async breathe(): Promise<void> {
    await setImmediate();
    while (process.stdout.writableNeedDrain && !this.interrupted) await setTimeout(SLOW_READER_PAUSE_MS);
  }

  close(): void {
    for (const signal of STOP_SIGNALS) process.off(signal, this.interrupt);
    this.reader.close();
    process.stdin.destroy();
  }

  private readonly interrupt = (signal: NodeJS.Signals): void => {
    this.interrupted = true;
    process.exitCode = 128 + constants.signals[signal];
    this.reader.close();
  };
}
