import type { Redis } from 'ioredis';

// What is wrong with a queue's server, in words that name the cause.

/** Null unless the server itself answered with this error, which is then no fault of the connection. */
export function refusalBy(server: string, error: Error): string | null {
  const { name, message, command, previousErrors } = error as Error & {
    command?: { name: string };
    previousErrors?: Error[];
  };
  if (previousErrors?.length) return refusalBy(server, previousErrors[0]);
  if (name !== 'ReplyError') return null;
  const queue = `The queue at ${server}`;
  if (message.startsWith('NOAUTH')) return `${queue} needs a password: redis://:PASSWORD@HOST:PORT`;
  if (message.startsWith('WRONGPASS')) return `${queue} refused the user name or password.`;
  const refused = `${queue} refused ${command?.name.toUpperCase() ?? 'a command'}: ${message.replace(/\.$/, '')}.`;
  return isForbidden(error) ? `${refused} The manual's page on sweeps says what the server must allow.` : refused;
}

/** The user lacks a permission, which no waiting will mend. */
export function isForbidden({ message, previousErrors = [] }: Error & { previousErrors?: Error[] }): boolean {
  return /NOPERM|can't (run|access)|ACL failure/.test(message) || previousErrors.some(isForbidden);
}

export function connectionTrouble({ host, protocol }: URL, error: Error): string {
  const cause = error.message.trim().replace(/\.$/, '') || 'no connection';
  // Each side waits for the other, or hangs up, when only one of them speaks TLS.
  const other = protocol === 'rediss:' ? 'has no TLS, write redis://' : 'needs TLS, write rediss://';
  const hint = /no answer|ECONNRESET|EPIPE|closed|SSL routines/.test(cause) ? ` If the server ${other}` : '';
  return refusalBy(host, error) ?? `Cannot reach the queue at ${host}: ${cause}.${hint}`;
}

/** A server that evicts deletes keys to make room, and a job or its result may be among them. */
export async function evictionWarning(redis: Redis, server: string): Promise<string | null> {
  const info = await redis.info('memory').catch((error) => (refusalBy(server, error) ? null : Promise.reject(error)));
  if (info === null) {
    return `The queue at ${server} does not give this user the INFO permission, so we cannot check that it keeps jobs when its memory is full. Allow INFO, or see that its maxmemory-policy is noeviction.`;
  }
  const [, policy = 'noeviction'] = /^maxmemory_policy:(\S+)/m.exec(info) ?? [];
  if (policy === 'noeviction') return null;
  return `The queue at ${server} may evict jobs when its memory is full, which can slow a sweep or stop it. Its maxmemory-policy is ${policy}: set that to noeviction.`;
}
