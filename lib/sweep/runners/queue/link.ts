import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type * as BullMq from 'bullmq';
import type { Redis, RedisOptions } from 'ioredis';
import { DIST, packageVersion } from '../../../files/compiled.js';
import { InputError } from '../../../input/input-error.js';
import { PREFIX, TIMEOUT_MS } from './protocol.js';

export interface Link {
  bullmq: typeof BullMq;
  redis: Redis;
  /** Host and port, without any password. */
  server: string;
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

  // In a cluster, all our keys are on one node, and any other answers with its address.
  for (let redirects = 0; ; redirects++) {
    const redis = new ioredis.Redis(redirects === 0 ? url : address.href, {
      ...options,
      lazyConnect: true,
      maxRetriesPerRequest: null,
      disconnectTimeout: 100,
    });
    const failed = new Promise<never>((_, reject) => redis.on('error', reject));
    try {
      await promptly(Promise.race([redis.connect().then(() => redis.exists(PREFIX)), failed]), TIMEOUT_MS, signal);
      return { bullmq, redis, server: address.host, version: libraryVersion() };
    } catch (cause) {
      redis.disconnect();
      signal.throwIfAborted();
      const [, host, port] = /^MOVED \d+ (\S*):(\d+)$/.exec((cause as Error).message) ?? [];
      if (!port || redirects > 1) throw new Error(connectionTrouble(address.host, (cause as Error).message), { cause });
      if (host) address.hostname = host.includes(':') ? `[${host}]` : host;
      address.port = port;
    }
  }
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
  for (const folder of ['input', 'dice', 'inequality', 'statistics', 'models', 'game', 'sweep']) {
    const names = readdirSync(new URL(folder, DIST), { recursive: true, encoding: 'utf8' });
    for (const name of names.map((name) => name.replaceAll('\\', '/')).sort()) {
      if (name.endsWith('.js')) digest.update(readFileSync(new URL(`${folder}/${name}`, DIST)));
    }
  }
  return `${packageVersion()}+${digest.digest('hex').slice(0, 8)}`;
}
