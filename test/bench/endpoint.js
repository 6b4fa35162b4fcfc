import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildFunction } from './built-function.js';
import { alternate } from './timing.js';

const COLD_STARTS = 21;
const WARM_UP = 300;
const REQUESTS = 3000;
const CLIENTS = 8;

export async function benchEndpoint() {
  const folder = mkdtempSync(join(tmpdir(), 'monopoly-bench-'));
  try {
    const { entry, bytes } = await buildFunction('api/game.ts', folder);
    const size = { name: 'Built function', value: `${(bytes / 1e6).toFixed(2)} MB` };
    return [{ ...size, target: 'under 5 MB', met: bytes < 5e6 }, await coldStart(entry), ...(await underLoad(entry))];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** From starting Node to its exit, with one game answered in between. */
async function coldStart(entry) {
  const firstRequest = `
    const { default: built } = await import(${JSON.stringify(entry)});
    const response = await built.fetch(new Request('http://127.0.0.1/api/game?seed=cold'));
    if (!(await response.json()).endedBy) process.exit(1);`;
  const { bare, cold } = await alternate(COLD_STARTS, { bare: () => timeNode(''), cold: () => timeNode(firstRequest) });
  return {
    name: 'Cold start and first game, over a bare Node start',
    value: `${(cold / bare).toFixed(2)}x (${cold.toFixed(0)} / ${bare.toFixed(0)} ms)`,
    target: 'under 4x',
    met: cold / bare < 4,
  };
}

/** The environment is empty because settings such as NODE_EXTRA_CA_CERTS slow every start, which flatters the ratio. */
function timeNode(source) {
  const start = performance.now();
  execFileSync(process.execPath, ['--input-type=module', '--eval', source], { env: {} });
  return performance.now() - start;
}

async function underLoad(entry) {
  const server = fork(new URL('serve-function.js', import.meta.url), [entry]);
  const exited = once(server, 'exit');
  try {
    const [url] = await Promise.race([once(server, 'message'), exited]);
    if (typeof url !== 'string') throw new Error('The built function did not start.');
    const warmUp = await load(url, WARM_UP);
    const { times, failed } = await load(url, REQUESTS);
    const failures = warmUp.failed + failed;
    const latency = (percent) => ({
      name: `p${percent}, ${REQUESTS} requests from ${CLIENTS} clients`,
      value: `${times[Math.ceil((times.length * percent) / 100) - 1].toFixed(1)} ms`,
    });
    return [
      latency(50),
      latency(99),
      { name: 'Failed requests', value: String(failures), target: 'none', met: failures === 0 },
    ];
  } finally {
    server.kill();
    await exited;
  }
}

/** Each client sends its next request when it has its answer. Every request is a new game, of either kind in turn. */
async function load(url, requests) {
  const times = [];
  let sent = 0;
  let failed = 0;
  async function client() {
    while (sent < requests) {
      const seed = `load:${sent++}`;
      const start = performance.now();
      if (!(await plays(`${url}/api/game?game=${sent % 2 ? 'ring' : 'board'}&seed=${seed}`, seed))) failed++;
      times.push(performance.now() - start);
    }
  }
  await Promise.all(Array.from({ length: CLIENTS }, client));
  return { times: times.sort((a, b) => a - b), failed };
}

async function plays(address, seed) {
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(10_000) });
    const { spec } = await response.json();
    return response.status === 200 && spec.seed === seed;
  } catch {
    return false;
  }
}
