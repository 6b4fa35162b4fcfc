import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { startKernel } from '../../dist/notebook/running/kernel-client.js';
import { execute } from '../support/kernel.js';

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'monopoly-test-')));
let kernel: ReturnType<typeof startKernel>;
const run = async (code) => (await execute(kernel, code)).text;

function write(name, text) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
}

beforeAll(async () => {
  write('study/parts/index.ts', `import { gini } from 'monopoly-lab'; export default gini([0, 1]);`);
  kernel = startKernel(join(folder, 'study'));
  await kernel.ready();
}, 120_000);
afterAll(async () => {
  await kernel.stop();
  rmSync(folder, { recursive: true });
});

it('imports the package by name in any folder, with types and completions', async () => {
  const imports = `import { play } from 'monopoly-lab'; import half from './parts'; import path from 'node:path';`;
  expect(await run(`${imports} const game = play({ players: 3 }); path.basename('a/' + half)`)).toBe('0.5');
  const completion = await kernel.request('complete_request', { code: '"🎲"; game.measures.gi', cursor_pos: 21 });
  expect(completion).toMatchObject({ matches: expect.arrayContaining(['gini']), cursor_start: 19, cursor_end: 21 });
  expect(await run('play({ playrs: 3 })')).toContain("Did you mean to write 'players'?");
});

it('imports a file of a parent folder once it exists, gives its lines, and follows its edits', async () => {
  const cell = `import { times } from '../shared/helper'; import * as same from '../shared/helper.ts';\nsame.times(21)`;
  expect(await run(cell)).toContain("Cannot find module '../shared/helper'");
  write(
    'shared/helper.ts',
    'type N = number;\nexport function times(x: N) {\n  throw new Error(import.meta.filename);\n}',
  );
  expect((await run(cell)).split('\n')).toEqual([
    `Error: ${join(folder, 'shared/helper.ts')}`,
    '    at helper.ts, line 3: throw new Error(import.meta.filename);',
    '    at line 2: same.times(21)',
  ]);
  write('shared/helper.ts', 'export const times = (x: number): number => 2 * x;');
  await vi.waitFor(async () => expect(await run(cell)).toBe('42'), 30_000);
  write('shared/wrong.ts', 'export const n: number = "one";');
  expect(await run(`import { n } from '../shared/wrong'`)).toContain('at ../shared/wrong.ts, line 1');
});

it('follows a variable that an imported file goes on changing, until a cell declares that name again', async () => {
  write('shared/count.ts', 'export let count = 0;\nexport function bump() { count++; }\nexport class Box { n = 7 }');
  const first = `import { count, bump, Box } from '../shared/count';
    const read = () => (bump(), { count });
    [(bump(), count), read().count, new Box().n].join()`;
  expect(await run(first)).toContain('1,2,7');
  const hidden = `function own(count: number, { bump = count } = {}) { count++; [bump] = [bump + count]; return bump; }
    class Holder { count = count; bump() { return this.count; } }
    bump(); [count, own(10), ({ count: 5 }).count, new Holder().bump(), \`\${count}\`].join()`;
  expect(await run(hidden)).toContain('3,21,5,3,3');
  await run('let count = 50;');
  expect(await run('read().count')).toBe('50');
});

it('imports a package whose exports have only `import`, also one that awaits', async () => {
  const exports = { '.': { import: './lib/a.js' }, './slow': { import: './lib/b.js' } };
  write('node_modules/modern/package.json', JSON.stringify({ type: 'module', exports }));
  write('node_modules/modern/lib/a.js', 'export default 1;');
  write('node_modules/modern/lib/b.js', 'export const two = await 2;');
  expect(await run(`import one from 'modern'; import { two } from 'modern/slow'; one + two`)).toBe('3');
});

it("keeps tslab's module cells and display", async () => {
  await run('/** @module kept */\nexport const word = "luck";');
  expect(await run(`import { word } from './kept'; import { display } from 'tslab'; display.text(word)`)).toBe('luck');
});

it('compiles ordinary TypeScript', async () => {
  await run(`export const list = [3, 1, 2]; export interface Seat { cash: number } export { list as other };
    enum Colour { Red, Blue } namespace Bank { export const cash = 5 } for (var turn = 0; turn < 2; turn++);`);
  const modern = `const seat: Seat = { cash: 0 }; for await (const cash of list.toSorted()) seat.cash = cash;
    [seat.cash, list.findLast((x) => x < 2), Colour.Blue, Bank.cash, turn, AbortSignal.any([]).aborted].join()`;
  expect(await run(modern)).toBe('3,1,1,5,2,false');
});
