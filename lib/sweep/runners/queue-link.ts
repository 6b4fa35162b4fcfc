import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type * as BullMq from 'bullmq';
import type { Redis, RedisOptions } from 'ioredis';
import { InputError } from '../../input/input-error.js';
import type { Chunk } from '../chunk.js';
import { DIST, packageVersion } from '../compiled.js';

// What a sweep and its workers share: the connection, the queue's name and the keys by which each sees the other.

export const PREFIX = 'monopoly-lab';
export const HEARTBEAT_MS = 1000;
export const TIMEOUT_MS = 5000;
const WORKERS_KEY = `${PREFIX}:workers`;

export interface ChunkJob {
  /** A key that exists while the sweep still wants its chunks. */
  lease: string;
  chunk: Chunk;
}

export interface WorkerCard {
  id: string;
  version: string;
  threads: number;
}

export interface Link {
  bullmq: typeof BullMq;
  redis: Redis;
  /** Host and port, without any password. */
  server: string;
  /** Names the queue too, so that a worker never gets a chunk from another version. */
  version: string;
}

export async function connect(
  url: string,
  options: Pick<RedisOptions, 'commandTimeout' | 'retryStrategy'>,
  signal: AbortSignal,
): Promise<Link> {
  const address = URL.canParse(url) ? new URL(url) : null;
  if (address === null || !/^rediss?:$/.test(address.protocol) || address.hostname === '') {
    // The text is not quoted back, since it may hold a password.
    throw new InputError('queue', 'queue must be a URL with a host, such as redis://HOST:PORT or rediss://HOST:PORT.');
  }
  try {
    decodeURIComponent(`${address.username}:${address.password}`);
  } catch {
    throw new InputError('queue', 'queue must have each % in its user name or password written as %25.');
  }
  const [bullmq, ioredis] = await Promise.all([import('bullmq'), import('ioredis')]).catch((cause) => {
    throw new Error('A queue needs two optional packages. Add them with: npm install bullmq ioredis', { cause });
  });
  signal.throwIfAborted();

  const redis = new ioredis.Redis(url, {
    ...options,
    lazyConnect: true,
    maxRetriesPerRequest: null,
    disconnectTimeout: 100,
  });
  const failed = new Promise<never>((_, reject) => redis.on('error', reject));
  try {
    await promptly(Promise.race([redis.connect(), failed]), TIMEOUT_MS, signal);
  } catch (cause) {
    redis.disconnect();
    signal.throwIfAborted();
    throw new Error(connectionTrouble(address.host, (cause as Error).message), { cause });
  }
  return { bullmq, redis, server: address.host, version: libraryVersion() };
}

function connectionTrouble(server: string, message: string): string {
  if (message.startsWith('NOAUTH')) return `The queue at ${server} needs a password: redis://:PASSWORD@HOST:PORT`;
  if (message.startsWith('WRONGPASS')) return `The queue at ${server} refused the user name or password.`;
  return `Cannot reach the queue at ${server}: ${message.replace(/\.$/, '') || 'no connection'}.`;
}

/** Gives up on `work` after `ms`, or as soon as `signal` aborts. */
export function promptly<T>(work: Promise<T>, ms: number, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const settle = (outcome: () => void): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
      outcome();
    };
    const abort = (): void => settle(() => reject(signal?.reason));
    const timer = setTimeout(() => settle(() => reject(new Error(`no answer in ${ms / 1000} seconds`))), ms);
    signal?.addEventListener('abort', abort);
    work.then(
      (value) => settle(() => resolve(value)),
      (error) => settle(() => reject(error)),
    );
    if (signal?.aborted) abort();
  });
}

/** The package's version and a digest of the code that plays and tallies, since two checkouts can share a number. */
function libraryVersion(): string {
  const digest = createHash('sha256');
  for (const folder of ['dice', 'inequality', 'statistics', 'models/ring', 'models/board', 'game', 'sweep']) {
    const names = readdirSync(new URL(folder, DIST)).filter((name) => name.endsWith('.js'));
    for (const name of names.sort()) digest.update(readFileSync(new URL(`${folder}/${name}`, DIST)));
  }
  return `${packageVersion()}+${digest.digest('hex').slice(0, 8)}`;
}

// Heartbeats use the server's clock, so that the machines' own need not agree.
async function serverTime(redis: Redis): Promise<number> {
  const [seconds, microseconds] = await redis.time();
  return Number(seconds) * 1000 + Number(microseconds) / 1000;
}

export async function announce(redis: Redis, card: WorkerCard): Promise<void> {
  await redis.zadd(WORKERS_KEY, await serverTime(redis), JSON.stringify(card));
}

export async function withdraw(redis: Redis, card: WorkerCard): Promise<void> {
  await redis.zrem(WORKERS_KEY, JSON.stringify(card));
}

export async function liveWorkers(redis: Redis): Promise<WorkerCard[]> {
  await redis.zremrangebyscore(WORKERS_KEY, '-inf', (await serverTime(redis)) - TIMEOUT_MS);
  return (await redis.zrangebyscore(WORKERS_KEY, '-inf', '+inf')).map((card) => JSON.parse(card));
}
