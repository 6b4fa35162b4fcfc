import type { AnyResult } from '../../game/result.js';
import type { Values } from '../forms/rules-form.js';
import { fitsInAddress, queryOf } from './address.js';

export interface Problem {
  detail: string;
  /** Absent when the fault is not the spec's, so that trying again may help. */
  field?: string;
}

/** A game takes the server about a second at most, so it has hung if it sends nothing for this long. */
const PATIENCE_SECONDS = 15;
const NO_ANSWER = 'The server did not answer with a game. Check that it is running and that you are online.';
const NO_ANSWER_IN_TIME = `The server did not answer for ${PATIENCE_SECONDS} seconds.`;

/** Where the endpoint gives this game, or null if it is too long for an address. */
export function gameAddress(spec: Values): string | null {
  const query = queryOf(spec);
  return fitsInAddress(query) ? `api/game?${query}` : null;
}

/** The game with its history or, where that is too large to send, without. */
export async function fetchGame(spec: Values, signal: AbortSignal): Promise<AnyResult | Problem> {
  const answer = await ask(spec, true, signal);
  return 'detail' in answer && answer.field === 'history' ? ask(spec, false, signal) : answer;
}

async function ask(spec: Values, history: boolean, cancelled: AbortSignal): Promise<AnyResult | Problem> {
  const stop = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const wait = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), PATIENCE_SECONDS * 1000);
  };
  const { signal } = stop;
  cancelled.addEventListener('abort', () => stop.abort());
  const address = gameAddress(spec);
  try {
    wait();
    const response = await (address
      ? fetch(`${address}&history=${history}`, { signal })
      : fetch('api/game', { signal, method: 'POST', body: JSON.stringify({ ...spec, history }) }));
    const watched = new TransformStream({
      transform(chunk, stream) {
        wait();
        stream.enqueue(chunk);
      },
    });
    const body = await new Response(response.body?.pipeThrough(watched)).json();
    return (response.ok ? body.formatVersion : body.detail) ? body : { detail: NO_ANSWER };
  } catch {
    return { detail: signal.aborted ? NO_ANSWER_IN_TIME : NO_ANSWER };
  } finally {
    clearTimeout(timer);
  }
}
