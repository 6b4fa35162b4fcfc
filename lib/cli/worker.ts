import { availableParallelism } from 'node:os';
import { Command } from 'commander';
import { readText } from '../input/read-text.js';
import { loadModel, loadStrategy } from '../loading/load.js';
import { fileOf } from '../loading/loaded.js';
import { checkOptions, OPTION_FIELDS } from '../sweep/options.js';
import { quit } from './ending.js';
import { valueFlag } from './flags.js';
import { interruptSignal } from './interrupt.js';

export const command = new Command('worker')
  .description('play sweeps for other machines, from a Redis or Valkey queue')
  .addOption(valueFlag('--queue <url>', 'the server, as redis://HOST:PORT').makeOptionMandatory())
  .addOption(valueFlag('--threads <count>', 'threads to play on (default: one for each core)'))
  .option('--model <files...>', 'also serve sweeps of these models of your own', [])
  .option('--strategies <files...>', 'also serve sweeps with these strategies of your own', [])
  .action(async (flags: { queue: string; threads?: string; model: string[]; strategies: string[] }): Promise<void> => {
    const { threads = availableParallelism() } = checkOptions({
      threads: readText('threads', OPTION_FIELDS.threads, flags.threads),
    });
    const code = await Promise.all([...flags.model.map(loadModel), ...flags.strategies.map(loadStrategy)]);
    const files = code.flatMap((loaded) => fileOf(loaded) ?? []);
    const { serveQueue } = await import('../sweep/runners/queue/worker.js');
    await serveQueue({ url: flags.queue, threads, files, signal: interruptSignal(), say: console.error });
    // With its server gone, BullMQ would go on trying to reconnect for ever.
    quit(0);
  });
