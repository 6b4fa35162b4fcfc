import { InputError } from '../input/input-error.js';
import { describe } from '../input/validate.js';

/** The game in which a user's model, strategy or statistic is called. */
export interface OwnCall {
  game: string;
  /** This and `where` are asked for only on a failure. */
  seed(): string | number;
  /** Such as "round 3". */
  where(): string;
}

type Surround = <T>(call: OwnCall, step: () => T) => T;

let surround: Surround = (_, step) => step();

/** For a platform that can follow a user's code into its promises and timers. */
export function surroundOwnCode(follow: Surround): void {
  surround = follow;
}

export function callOwnCode<T>(call: OwnCall, step: () => T): T {
  try {
    return surround(call, step);
  } catch (error) {
    throw gameFailure(error, call, call.where());
  }
}

/**
 * Adds to what a user's code threw the game and seed that will repeat it. An error keeps its identity and its
 * frames, so that it can still be caught by its class, and a traceback still points at the user's line.
 */
export function gameFailure(thrown: unknown, { game, seed }: OwnCall, where: string): Error {
  const { message, stack } = Object(thrown) as Partial<Error>;
  const isError = typeof message === 'string' && typeof stack === 'string' && !Object.isFrozen(thrown);
  const error = isError
    ? (thrown as Error)
    : new Error(message ?? `${describe(thrown)} was thrown.`, { cause: thrown });
  const note = ` (The ${game} game, seed ${JSON.stringify(seed())}, ${where}.)`;
  // Several listeners may hear of one stray error.
  if (error.message.endsWith(note)) return error;
  const full = error.message + note;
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
