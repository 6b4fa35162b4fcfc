import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import type * as BullMq from 'bullmq';
import type { Redis, RedisOptions } from 'ioredis';
import { DIST } from '../../../files/compiled.js';
import { VERSION } from '../../../files/version.js';
import { InputError } from '../../../input/input-error.js';
import { PREFIX, TIMEOUT_MS } from './protocol.js';
import { connectionTrouble, evictionWarning } from './trouble.js';

export interface Link {
  bullmq: typeof BullMq;
  redis: Redis;
  /** For each of BullMQ's queues and workers. */
  shared: Pick<BullMq.QueueOptions, 'connection' | 'prefix' | 'skipVersionCheck'>;
  /** About the server's settings. */
  warning: string | null;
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

  let servername: string | undefined;
  // In a cluster, all our keys are on one node, and any other answers with its address.
  for (let redirects = 0; ; redirects++) {
    // Hosts route and certify by a name, so it is kept when a cluster answers with an IP address.
    if (isIP(address.hostname.replace(/^\[|\]$/g, '')) === 0) servername = address.hostname;
    const [href, tls] = withTls(address, servername);
    const redis = new ioredis.Redis(href, {
      ...options,
      tls,
      // This and BullMQ's check of the version need INFO, and would print warnings of their own.
      enableReadyCheck: false,
      lazyConnect: true,
      maxRetriesPerRequest: null,
      disconnectTimeout: 100,
    });
    const failed = new Promise<never>((_, reject) => redis.on('error', reject));
    try {
      const server = address.host;
      const checked = redis
        .connect()
        .then(() => redis.exists(PREFIX))
        // BullMQ works by scripts.
        .then(() => redis.eval('return 0', 1, PREFIX))
        .then(() => evictionWarning(redis, server));
      const warning = await promptly(Promise.race([checked, failed]), TIMEOUT_MS, signal);
      const shared = { connection: redis, prefix: PREFIX, skipVersionCheck: true };
      return { bullmq, redis, shared, warning, server, version: libraryVersion() };
    } catch (cause) {
      redis.disconnect();
      signal.throwIfAborted();
      const [, host, port] = /^MOVED \d+ (\S*):(\d+)$/.exec((cause as Error).message) ?? [];
      if (!port || redirects > 1) throw new Error(connectionTrouble(address, cause as Error), { cause });
      if (host) address.hostname = host.includes(':') ? `[${host}]` : host;
      address.port = port;
    }
  }
}

/** ioredis reads an address by rules of its own. So it gets the one that we checked, and is told whether to use TLS. */
function withTls(address: URL, servername?: string): [href: string, tls: RedisOptions['tls']] {
  if (address.protocol !== 'rediss:') return [address.href, undefined];
  const checked = new URL(address);
  // The query would overrule our options.
  checked.searchParams.delete('tls');
  return [checked.href, { servername }];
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
  return `${VERSION}+${digest.digest('hex').slice(0, 8)}`;
}
