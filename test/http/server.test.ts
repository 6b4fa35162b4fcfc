import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { deployment, listen } from '../../dist/http/server.js';
import { scratchFolder } from '../support/command.ts';
import { refusal, resultOf } from './requests.ts';

/** A small site, beside a file that it must not give away. */
async function start() {
  const parent = scratchFolder();
  const folder = join(parent, 'site');
  for (const name of ['assets', 'docs']) mkdirSync(join(folder, name), { recursive: true });
  const files = {
    'site/index.html': 'front',
    'site/a é.html': 'accent',
    'site/assets/app.js': 'script',
    'site/docs/index.html': 'manual',
    'site/photo.jpg': 'photo',
    'site/a.ipynb': '{}',
    'site/.hidden': 'private',
    'site-notes.txt': 'private',
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(parent, name), content);
  symlinkSync(join(parent, 'site-notes.txt'), join(folder, 'link.txt'));
  const { url, close } = await listen(deployment(folder), 0);
  onTestFinished(close);
  return url;
}

/** Unlike fetch, this sends the path and method as they are written. */
function send(url, path, method = 'GET') {
  return new Promise((resolve, reject) => {
    request(url, { path, method }, async (response) => resolve([response.statusCode, await text(response)]))
      .on('error', reject)
      .end();
  });
}

describe('the local server', () => {
  it('serves both functions on loopback', async () => {
    const url = await start();
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    expect((await resultOf(fetch(`${url}/api/game?m=15&n=100`))).rounds).toBe(5);
    expect((await resultOf(fetch(`${url}/api/game/`, { method: 'POST', body: '{"m":3}' }))).spec.players).toBe(3);
    expect((await resultOf(fetch(`${url}/api/openapi`))).openapi).toBe('3.1.0');
    await refusal(fetch(`${url}/api/games`), 404, 'path');
  });

  it('serves files with their types, and revalidates them', async () => {
    const url = await start();
    expect(await send(url, '/?x=1')).toEqual([200, 'front']);
    expect(await send(url, '/a%20%C3%A9.html')).toEqual([200, 'accent']);
    const { headers } = await fetch(`${url}/assets/app.js`, { method: 'HEAD' });
    expect([headers.get('content-type'), headers.get('content-length')]).toEqual([
      'text/javascript; charset=utf-8',
      '6',
    ]);
    expect((await fetch(`${url}/assets/app.js`, { headers: { 'If-None-Match': headers.get('etag') } })).status).toBe(
      304,
    );
  });

  it.each([
    ['/photo.jpg', 'image/jpeg'],
    ['/a.ipynb', 'application/x-ipynb+json'],
  ])('knows the type of %s, and lets other sites read it', async (path, type) => {
    const { headers } = await fetch(`${await start()}${path}`);
    expect([headers.get('content-type'), headers.get('access-control-allow-origin')]).toEqual([type, '*']);
  });

  it('refuses a range or a version that a file does not have', async () => {
    const photo = `${await start()}/photo.jpg`;
    expect((await fetch(photo, { headers: { Range: 'bytes=50-60' } })).status).toBe(416);
    expect((await fetch(photo, { headers: { 'If-Match': '"other"' } })).status).toBe(412);
  });

  it("adds a folder's last slash, which the links in its page need", async () => {
    const url = await start();
    const response = await fetch(`${url}/docs?a=1`);
    expect([response.url, await response.text()]).toEqual([`${url}/docs/?a=1`, 'manual']);
  });

  it.each([
    '/../site-notes.txt',
    '/..%2fsite-notes.txt',
    '/assets/..%5c..%5csite-notes.txt',
    '/link.txt',
    '//link.txt',
    '/link.txt#/../index.html',
    '/.hidden',
    '/%2ehidden',
    '/assets',
    '/assets/',
    '/index.html%00',
    '/%',
  ])('finds nothing at %s', async (path) => {
    const [status, body] = await send(await start(), path);
    expect(status).toBe(404);
    expect(body).not.toContain('private');
  });

  it('refuses odd requests, and carries on', async () => {
    const url = await start();
    expect((await send(url, '/', 'POST'))[0]).toBe(405);
    expect((await send(url, '/api/game', 'TRACE'))[0]).toBe(405);
    expect((await send(url, '*', 'OPTIONS'))[0]).toBe(400);
    expect(await send(url, '/%2e%2e/site-notes.txt')).toEqual([400, expect.stringContaining('path cannot be read')]);
    expect(await send(url, '/')).toEqual([200, 'front']);
  });

  it('gets its 413 to a client that is still sending', async () => {
    const url = await start();
    const large = new Blob([new Uint8Array(20e6)]);
    for (const body of [large, large.stream()]) {
      await refusal(fetch(`${url}/api/game`, { method: 'POST', body, duplex: 'half' }), 413, 'body');
    }
  });

  it('outlives a client that leaves in mid-body', async () => {
    const url = await start();
    const leaving = request(`${url}/api/game`, { method: 'POST', headers: { Expect: '100-continue' } });
    leaving.on('continue', () => leaving.write('{"players"', () => leaving.destroy()));
    await new Promise((resolve) => leaving.on('error', resolve));
    expect((await resultOf(fetch(`${url}/api/game`))).rounds).toBe(5);
  });
});
