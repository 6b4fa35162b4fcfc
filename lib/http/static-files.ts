import { realpathSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { RequestListener } from 'node:http';
import { join, sep } from 'node:path';
import serveStatic from 'serve-static';
import { describe } from '../input/validate.js';
import { ALWAYS, type Handler, handlerFor, Refusal } from './responses.js';

/** Serves the files of `folder`, and leaves to `otherwise` the rest, hidden files and links that lead out included. */
export function staticFiles(folder: string, otherwise: RequestListener): RequestListener {
  const serve = serveStatic(folder, { setHeaders: (outgoing) => outgoing.setHeaders(new Headers(ALWAYS)) });
  return (incoming, outgoing) => {
    // fetch adds no-cache to any request with an ETag, and serve-static would then never answer 304.
    delete incoming.headers['cache-control'];
    const next = (): void => otherwise(incoming, outgoing);
    // A file that is there, but not in the range or version asked for.
    const refused = (error?: { status: number }): unknown =>
      error?.status === 412 || error?.status === 416 ? outgoing.writeHead(error.status).end() : next();
    if (holds(folder, incoming.url ?? '/')) serve(incoming, outgoing, refused);
    else next();
  };
}

/** serve-static follows a link wherever it leads. */
function holds(folder: string, address: string): boolean {
  try {
    const path = join(folder, decodeURIComponent(address.split(/[?#]/)[0]));
    const file = statSync(path).isDirectory() ? join(path, 'index.html') : path;
    return realpathSync(file).startsWith(realpathSync(folder) + sep);
  } catch {
    return false;
  }
}

const refuse = handlerFor(['GET'], ({ url }) => {
  throw new Refusal(404, 'path', `Nothing is at ${describe(new URL(url).pathname)}. Try /, /api/game or /api/openapi.`);
});

/** As on Vercel, the site's own 404 page stands for any unknown address outside /api. */
export function notFound(folder: string): Handler {
  return async (request) => {
    const refusal = await refuse(request);
    const isPage = refusal.status === 404 && !/^\/api(\/|$)/.test(new URL(request.url).pathname);
    if (!isPage || !holds(folder, '/404.html')) return refusal;
    const headers = { ...ALWAYS, 'Content-Type': 'text/html; charset=utf-8', 'Cache-Control': 'no-store' };
    return new Response(await readFile(join(folder, '404.html')), { status: 404, headers });
  };
}
