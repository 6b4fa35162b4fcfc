import { InputError } from '../input/input-error.js';
import { describe } from '../input/validate.js';

/**
 * Adds to what a user's code threw the game and seed that will repeat it. An error keeps its identity and its
 * frames, so that it can still be caught by its class, and a traceback still points at the user's line.
 */
export function gameFailure(thrown: unknown, game: string, seed: string | number, where: string): Error {
  const { message, stack } = Object(thrown) as Partial<Error>;
  const isError = typeof message === 'string' && typeof stack === 'string' && !Object.isFrozen(thrown);
  const error = isError
    ? (thrown as Error)
    : new Error(message ?? `${describe(thrown)} was thrown.`, { cause: thrown });
  const full = `${error.message} (The ${game} game, seed ${JSON.stringify(seed)}, ${where}.)`;
  error.stack = error.stack?.replace(error.message, () => full);
  return Object.defineProperty(error, 'message', { value: full, writable: true, configurable: true });
}

export function inRound(round: number): string {
  return round === 0 ? 'before round 1' : `round ${round}`;
}

/** Refuses what a user's async function returned, so that its failure cannot also crash the process later. */
export function notAsync<T>(returned: T, field: string): T {
  if (typeof (returned as Promise<unknown> | undefined)?.catch !== 'function') return returned;
  (returned as Promise<unknown>).catch(() => {});
  throw new InputError(field, `${field} must not be async.`);
}
