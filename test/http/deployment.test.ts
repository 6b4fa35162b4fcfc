import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { buildFunction } from '../bench/built-function.js';
import { scratchFolder } from '../support/command.ts';
import { fixture } from '../support/fixtures.ts';

/** Calls the artifact in a fresh Node. */
function call(entry, path, init = {}) {
  const source = `
    const { default: built } = await import(${JSON.stringify(entry)});
    const response = await built.fetch(new Request('http://127.0.0.1${path}', ${JSON.stringify(init)}));
    console.log(JSON.stringify({ status: response.status, body: await response.text() }));`;
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module', '--eval', source], { encoding: 'utf8' }));
}

function under(folder, files) {
  const pattern = new RegExp(`^${folder}/((?:@[^/]+/)?[^/]+)/`);
  return [...new Set(files.flatMap((file) => pattern.exec(file.replaceAll('\\', '/'))?.[1] ?? []))].sort();
}

it("api/game plays once Vercel's builder has built it, and carries only the game", async () => {
  const folder = scratchFolder();
  const { entry, files, bytes, runtime } = await buildFunction('api/game.ts', folder);
  const { spec, output } = fixture('ring-games').games[0];
  expect(call(entry, `/api/game?${new URLSearchParams(spec)}&format=text`)).toEqual({ status: 200, body: output });
  const waiting = call(entry, '/api/game', {
    method: 'POST',
    body: '{"game":"board","strategies":"human","seed":"a"}',
  });
  expect(JSON.parse(waiting.body).pending.choices).toEqual(['buy', 'decline']);
  expect(call(entry, '/api/game?players=2.5').status).toBe(400);
  expect(call(entry, '/api/game?format=csv').body).toMatch(/^formatVersion,game,players,/);

  expect(runtime).toMatch(/^nodejs2\d\.x$/);
  expect(bytes).toBeLessThan(5e6);
  expect(under('node_modules', files)).toEqual([]);
  // The bundle names each of its sources in a comment.
  const bundle = readFileSync(join(folder, 'lib/http/game-bundle.js'), 'utf8');
  const sources = bundle.match(/(?<=^\/\/ )(dist|node_modules)\/.*/gm);
  // So no Plotly, tslab, threads, queue, OpenAPI generator or loader of users' code.
  expect(under('node_modules', sources)).toEqual(['@exodus/bytes', 'csv-stringify', 'seedrandom', 'valibot']);
  expect(under('dist', sources)).toEqual(['dice', 'files', 'game', 'http', 'inequality', 'input', 'models']);
  expect(sources.filter((file) => /ring.kernel/.test(file))).toEqual([]);
  expect([...new Set(bundle.match(/(?<=from ")node:\w+/g))]).toEqual(['node:crypto']);
}, 180_000);

it('api/openapi answers once built', async () => {
  const { entry, files } = await buildFunction('api/openapi.ts', scratchFolder());
  expect(Object.keys(JSON.parse(call(entry, '/api/openapi').body).paths)).toEqual([
    '/api/game',
    '/api/squares',
    '/api/openapi',
  ]);
  expect(under('node_modules', files)).toEqual(['@valibot/to-json-schema', 'seedrandom', 'valibot']);
}, 180_000);

it('api/squares answers once built', async () => {
  const { entry } = await buildFunction('api/squares.ts', scratchFolder());
  expect(JSON.parse(call(entry, '/api/squares?game=official').body).squares[39].name).toBe('Boardwalk');
}, 180_000);
