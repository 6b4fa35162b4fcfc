import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { handleGame } from './game.js';
import { handleOpenApi } from './openapi.js';
import { type Handler, problem, Refusal } from './responses.js';
import { handleSquares } from './squares.js';
import { staticFiles } from './static-files.js';

export const HOST = '127.0.0.1';

export interface LocalServer {
  /** Such as `http://127.0.0.1:3000`. */
  url: string;
  close(): Promise<void>;
}

const FUNCTIONS = new Map([
  ['/api/game', handleGame],
  ['/api/squares', handleSquares],
  ['/api/openapi', handleOpenApi],
]);

/**
 * What a deployment serves: the functions, and the site in `folder`.
 *
 * @example const { url, close } = await listen(deployment('public'), 3000);
 */
export function deployment(folder: string): Handler {
  const site = staticFiles(folder);
  return (request) => (FUNCTIONS.get(new URL(request.url).pathname.replace(/\/$/, '')) ?? site)(request);
}

/** Serves `handler` on loopback only. Port 0 takes any that is free. */
export async function listen(handler: Handler, port: number): Promise<LocalServer> {
  const server = createServer(listenerFor(handler)).listen(port, HOST);
  await once(server, 'listening');
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

function listenerFor(handler: Handler): RequestListener {
  const answer = async (incoming: IncomingMessage): Promise<Response> => handler(requestOf(incoming));
  return async (incoming, outgoing) => {
    const response = await answer(incoming).catch((error) => problem(incoming.method ?? 'GET', error));
    const body = Buffer.from(await response.arrayBuffer());
    outgoing.writeHead(response.status, Object.fromEntries(response.headers)).end(body);
    // A client that is still sending a refused body reads no answer until it has finished.
    incoming.resume();
  };
}

function requestOf(incoming: IncomingMessage): Request {
  const { method = 'GET', url = '/', headersDistinct } = incoming;
  // A Request cannot hold either of these.
  if (method === 'TRACE') throw new Refusal(405, 'method', 'method must not be TRACE.');
  if (!url.startsWith('/')) throw new Refusal(400, 'path', 'path must start with /.');
  const headers = new Headers(
    Object.entries(headersDistinct).map(([name, values = []]): [string, string] => [name, values.join(', ')]),
  );
  const body = method === 'POST' ? incoming.iterator({ destroyOnReturn: false }) : null;
  // Node's Request takes an async iterator as its body, which the DOM's types do not know.
  return new Request(`http://${HOST}${url}`, { method, headers, body, duplex: 'half' } as unknown as RequestInit);
}
