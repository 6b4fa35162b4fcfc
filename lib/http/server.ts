import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener, RequestError } from '@hono/node-server';
import { handleGame } from './game.js';
import { handleOpenApi } from './openapi.js';
import { type Handler, problem, Refusal } from './responses.js';
import { handleSquares } from './squares.js';
import { notFound, staticFiles } from './static-files.js';

export const HOST = '127.0.0.1';
export const EVERY_NETWORK = '0.0.0.0';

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
export function deployment(folder: string): RequestListener {
  const handlerAt = (url: string): Handler =>
    FUNCTIONS.get(new URL(url).pathname.replace(/\/$/, '')) ?? notFound(folder);
  const functions = listenerFor((request) => handlerAt(request.url)(request));
  return staticFiles(folder, functions);
}

/** Listens on loopback, unless `host` is another address of this machine. Port 0 takes any that is free. */
export async function listen(listener: RequestListener, port: number, host = HOST): Promise<LocalServer> {
  const server = createServer(listener).listen(port, host);
  await once(server, 'listening');
  return {
    url: `http://${host === EVERY_NETWORK ? HOST : host}:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

export function listenerFor(handler: Handler): RequestListener {
  return getRequestListener(handler, {
    hostname: HOST,
    // Otherwise the adapter replaces Request and Response for the whole process.
    overrideGlobalObjects: false,
    errorHandler: (error) => problem('GET', error instanceof RequestError ? unreadable(error) : error),
  });
}

function unreadable({ message }: RequestError): Refusal {
  return new Refusal(400, 'path', `path cannot be read: ${message}.`);
}
