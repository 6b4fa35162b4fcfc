import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, symlinkSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { roomNotice } from '../../dist/cli/room.js';
import { listen } from '../../dist/http/server.js';
import { monopoly, ROOT, scratchFolder, startMonopoly } from '../support/command.ts';

const withPort = (PORT) => ({ env: { ...process.env, PORT } });

async function addressOf(child) {
  const [line] = await once(child.stdout, 'data');
  return new URL(/http:\S+/.exec(line)[0]);
}

it.each(['SIGINT', 'SIGTERM'])('serves until %s, then stops cleanly with a connection open', async (signal) => {
  const { child, exited } = startMonopoly(['serve'], withPort('0'));
  const url = await addressOf(child);
  expect(url.hostname).toBe('127.0.0.1');
  expect((await (await fetch(`${url}api/game`)).json()).rounds).toBe(5);
  const unfinished = connect(url.port, url.hostname).on('error', () => {});
  await new Promise((resolve) => unfinished.write('GET / HTTP/1.1\r\n', resolve));
  child.kill(signal);
  expect(await exited).toMatchObject({ status: 0, signal: null });
});

// On Linux all of 127.x.x.x is this machine, so 127.0.0.2 stands for an address other than the default one.
it.runIf(process.platform === 'linux').each([
  [['--host'], 200],
  [[], 'ECONNREFUSED'],
])('with the flags %j, answers at another address with %s', async (flags, expected) => {
  const { port } = await addressOf(startMonopoly(['serve', ...flags], withPort('0')).child);
  const answer = await fetch(`http://127.0.0.2:${port}/api/game`).then(
    ({ status }) => status,
    ({ cause }) => cause.code,
  );
  expect(answer).toBe(expected);
});

it('lists the addresses that a phone can type, or says that there is none', () => {
  const lo = [{ address: '127.0.0.1', family: 'IPv4', internal: true }];
  const wifi = [
    { address: 'fe80::1', family: 'IPv6', internal: false },
    { address: '192.168.1.23', family: 'IPv4', internal: false },
  ];
  expect(roomNotice({ lo, wifi }, '3000').match(/http.*/g)).toEqual(['http://192.168.1.23:3000/  (wifi)']);
  expect(roomNotice({ lo }, '3000')).toMatch(/on no network/);
});

it.each(['abc', '-1', '65536', '80.5', '1e3'])('refuses PORT=%s', (port) => {
  const { status, stderr } = monopoly(['serve'], withPort(port));
  expect([status, stderr]).toEqual([2, `monopoly: PORT must be a whole number from 0 to 65535, got "${port}".\n`]);
});

it('says when the port is in use', async () => {
  const taken = await listen((_, outgoing) => outgoing.end(), 0);
  onTestFinished(taken.close);
  const { port } = new URL(taken.url);
  const { status, stderr } = await startMonopoly(['serve'], withPort(port)).exited;
  expect(status).toBe(2);
  expect(stderr).toBe(`monopoly: port ${port} is in use. Set PORT to another, or to 0 for any that is free.\n`);
});

it('makes a site where the package has none, and removes it afterwards', async () => {
  const [installed, TMPDIR] = [scratchFolder(), scratchFolder()];
  for (const name of ['package.json', 'README.md', 'dist', 'docs', 'notebooks']) {
    if (existsSync(join(ROOT, name))) cpSync(join(ROOT, name), join(installed, name), { recursive: true });
  }
  symlinkSync(join(ROOT, 'node_modules'), join(installed, 'node_modules'));
  const env = { ...process.env, PORT: '0', TMPDIR };
  const child = spawn(process.execPath, [join(installed, 'dist/cli/main.js'), 'serve'], { env, cwd: installed });
  onTestFinished(() => void child.kill('SIGKILL'));

  expect(await (await fetch(await addressOf(child))).text()).toContain('playground.html');
  expect(readdirSync(TMPDIR)).toHaveLength(1);
  child.kill('SIGINT');
  await once(child, 'exit');
  expect(readdirSync(TMPDIR)).toEqual([]);
  expect(existsSync(join(installed, 'public'))).toBe(false);
});
