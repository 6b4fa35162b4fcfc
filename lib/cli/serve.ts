import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { InputError } from '../input/input-error.js';
import { badValue } from '../input/validate.js';
import { print } from './print.js';
import { roomNotice } from './room.js';

const DEFAULT_PORT = 3000;
const HIGHEST_PORT = 65_535;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

export const command: Command = new Command('serve')
  .summary('serve the site and the endpoint on this machine')
  .description(
    'Serves the site, the playground and /api/game on 127.0.0.1 until Ctrl-C. ' +
      `The environment variable PORT sets the port (default: ${DEFAULT_PORT}; 0 takes any that is free).`,
  )
  .option('--host', "also serve on this machine's networks, and print the addresses that phones can open")
  .action(serve);

async function serve({ host = false }: { host?: boolean }): Promise<void> {
  const port = portIn(process.env.PORT);
  const stopped = new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.once(signal, resolve);
  });
  // Loaded here, so that `monopoly --help` stays quick.
  const { deployment, EVERY_NETWORK, listen } = await import('../http/server.js');
  const server = await listen(deployment(await siteFolder()), port, host ? EVERY_NETWORK : undefined).catch((error) => {
    throw explained(error, port);
  });
  print(`Open ${server.url}/\n${host ? roomNotice(networkInterfaces(), new URL(server.url).port) : ''}`);
  console.error(`Playground: ${server.url}/playground.html\nEndpoint:   ${server.url}/api/game\nCtrl-C stops.`);
  await stopped;
  await server.close();
}

function portIn(text: string | undefined): number {
  if (text === undefined || text === '') return DEFAULT_PORT;
  // Windows' `set PORT=8080 && ...` leaves a space after the number.
  if (/^\d+$/.test(text.trim()) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw badValue('PORT', `a whole number from 0 to ${HIGHEST_PORT}`, text);
}

/** The checkout's built site. An installed package has none, so it gets one that lasts as long as the process. */
async function siteFolder(): Promise<string> {
  const { PACKAGE_ROOT } = await import('../notebook/paths.js');
  const built = join(PACKAGE_ROOT, 'public');
  if (existsSync(join(built, 'index.html'))) return built;

  const { writeSite } = await import('../site/write-site.js');
  const folder = mkdtempSync(join(tmpdir(), 'monopoly-site-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  await writeSite(folder);
  return folder;
}

function explained(error: NodeJS.ErrnoException, port: number): Error {
  const fault = { EADDRINUSE: 'is in use', EACCES: 'is not open to this user' }[error.code ?? ''];
  if (fault === undefined) return error;
  return new InputError('PORT', `port ${port} ${fault}. Set PORT to another, or to 0 for any that is free.`);
}
