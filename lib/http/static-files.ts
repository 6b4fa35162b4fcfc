import { readFile, realpath } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { describe } from '../input/validate.js';
import { type Handler, handlerFor, JSON_TYPE, Refusal } from './responses.js';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': JSON_TYPE,
  '.ipynb': 'application/x-ipynb+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

/** Serves the files of `folder`. Hidden files, and links that lead out of it, are not found. */
export function staticFiles(folder: string): Handler {
  const files = filesIn(folder);
  return async (request) => {
    const response = await files(request);
    // As on Vercel, the site's own 404 page stands for any unknown address outside /api.
    if (response.status !== 404 || /^\/api(\/|$)/.test(new URL(request.url).pathname)) return response;
    const page = await files(new Request(new URL('/404.html', request.url), { method: request.method }));
    if (!page.ok) return response;
    page.headers.delete('ETag');
    page.headers.set('Cache-Control', 'no-store');
    return new Response(page.body, { status: 404, headers: page.headers });
  };
}

function filesIn(folder: string): Handler {
  return handlerFor(['GET'], async (request) => {
    const { pathname } = new URL(request.url);
    try {
      const path = await pathIn(folder, decodeURIComponent(pathname.replace(/\/$/, '/index.html')));
      if (path) return { type: TYPES[extname(path)] ?? 'application/octet-stream', body: await readFile(path) };
    } catch {
      // A path that cannot be decoded or read is not found either.
    }
    throw new Refusal(404, 'path', `Nothing is at ${describe(pathname)}. Try /, /api/game or /api/openapi.`);
  });
}

async function pathIn(folder: string, address: string): Promise<string | null> {
  if (/[/\\]\./.test(address)) return null;
  const root = await realpath(folder);
  const path = await realpath(join(root, address));
  return path.startsWith(root + sep) ? path : null;
}
