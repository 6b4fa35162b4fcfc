/** What a cell means, in the kernel and on a live page alike. These cells are JavaScript, so nothing is compiled. */
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { positionOf } from '../../dist/notebook/cells/script.js';
import { Session } from '../../dist/notebook/cells/session.js';
import { provideCellHost } from '../../dist/notebook/display/host.js';

let session: Session;
let current: { abandoned: boolean };
let log: unknown[];
let shown: object[];
let count: number;

const never = () => new Promise(() => {});
const MODULES = { maths: { default: 1, half: 0.5 } };

beforeEach(() => {
  [log, shown, count] = [[], [], 0];
  session = new Session({
    given: { log: (value) => void log.push(value), never },
    load: async (name) => MODULES[name] ?? Promise.reject(new Error(`No ${name}`)),
    meta: { url: 'here' },
    currentRun: () => current,
    format: (value) => (typeof value === 'string' ? value : JSON.stringify(value)),
  });
  provideCellHost(() =>
    session.hostFor(current, { display: (data) => shown.push(data), figureBundle: async (figure) => ({ figure }) }),
  );
});

async function run(source) {
  current = { abandoned: false };
  const lineAt = (offset) => positionOf(source, offset)[0] + 1;
  const { text, error } = await session.run(current, { name: `cell ${++count}`, source, javascript: source, lineAt });
  return error?.traceback ?? text;
}

/** Interrupts a cell once it has logged something. */
async function interrupted(source) {
  const result = run(source);
  await vi.waitFor(() => expect(log).not.toEqual([]), { timeout: 30_000, interval: 5 });
  session.interrupt();
  return result;
}

describe('variables', () => {
  it('are shared with the functions of earlier cells, also when declared again', async () => {
    await run('let players = 4; function one() { return players } const two = () => one(); class Three { n = two() }');
    expect(await run('players = 10; new Three().n')).toBe('10');
    expect(await run('const players = 12; two()')).toBe('12');
    expect(await run('function one() { return -players } two()')).toBe('-12');
  });

  it('keep what a failed cell assigned, and otherwise their old values', async () => {
    await run('const a = 1, b = 2; let c = 3; class D { n = 4 }');
    await run('const a = 10, b = null.x; let c = 30; class D { n = 40 }');
    expect(await run('[a, b, c, new D().n]')).toBe('[10,2,3,4]');
  });

  it('are an error, and not undefined, if they were never assigned', async () => {
    await run('null.x; const tax = 0.5');
    expect((await run('tax * 100'))[0]).toMatch(/^ReferenceError: .*'tax'/);
    await run('const tax = 0.25');
    expect(await run('tax * 100')).toBe('25');
  });

  it.each([
    [
      'const { a, b: [c, , ...d], e = await 5, ...f } = { a: 1, b: [2, 3, 4], g: 6 }',
      '[a, c, d, e, f]',
      '[1,2,[4],5,{"g":6}]',
    ],
    [
      'for (var i = 0, n = 3; i < n; i++) if (i) var last = i\nfor (var key in { k: 1 });',
      '[i, last, key]',
      '[3,2,"k"]',
    ],
    ['var twice = 1; var twice; let blank', '[twice, blank === undefined]', '[1,true]'],
    [
      'const early = late()\nfunction late() { var own = 7; return own }\n(log)(1)',
      '[early, typeof own]',
      '[7,"undefined"]',
    ],
    ['{ const inner = 1 } for (const turn of [1]);', '[typeof inner, typeof turn]', '["undefined","undefined"]'],
    ['export const a = 1; export default function b() { return 2 }; export { a as c }', '[a, b()]', '[1,2]'],
    [`import one, { half as h, Type } from 'maths'; import * as all from 'maths'`, '[one, h, all.half]', '[1,0.5,0.5]'],
    [`const loaded = await import('maths') // ends in a comment`, '[loaded.half, import.meta.url]', '[0.5,"here"]'],
    ['let sum = 0; rows: for (const a of [1, 2]) for (;;) { sum += a; continue rows }', '({ sum })', '{"sum":3}'],
  ])('come from %j', async (declaration, expression, value) => {
    expect(await run(declaration)).toBeUndefined();
    expect(await run(expression)).toBe(value);
  });

  it('are not cleared by a `var` with no value, except of what an earlier run left', async () => {
    const loop = (list) => `for (const x of ${list}) { var best; if (!(best > x)) best = x } best`;
    expect([await run(loop('[1, 9, 2]')), await run(loop('[3, 1]'))]).toEqual(['9', '3']);
    expect(await run('early = 5; var early; early')).toBe('5');
    await run('null.x; var best');
    expect(await run('best')).toBe('3');
  });

  it('leave a plain function as it was typed', async () => {
    const source = 'function total(list) { var sum = 0; for (const x of list) sum += x; return sum }';
    expect(await run(`${source}\nString(total)`)).toBe(source);
  });
});

it('for await takes promises and generators, and closes one that it leaves', async () => {
  await run(`async function* two() { try { yield 2; yield 3 } finally { log('closed') } }
    for await (const x of [Promise.resolve(1)]) log(x); for await (const x of two()) { log(x); break } log('after')`);
  expect(log).toEqual([1, 2, 'closed', 'after']);
});

it('a last expression is shown if it is a figure, a table or a list of them, and is otherwise text', async () => {
  await run('const figure = { data: [], layout: {} }, table = { columns: [{ label: "Gini" }], rows: [] }');
  expect([await run('figure'), await run('[table, figure];')]).toEqual([undefined, undefined]);
  expect(shown.map((data) => data['text/plain'] ?? 'figure')).toEqual(['figure', 'Gini', 'figure']);
  expect([await run('0'), await run('[]'), await run('"*text*"'), await run('never()')]).toEqual([
    '0',
    '[]',
    '*text*',
    undefined,
  ]);
});

describe('an error gives its line', () => {
  it('in each cell that it passes through', async () => {
    await run('1\nfunction first(list) {\n  return list[0].name\n}');
    expect(await run('const a = 1\nlog(await 1,\n  first([]))')).toEqual([
      "TypeError: Cannot read properties of undefined (reading 'name')",
      '    at cell 1, line 3: return list[0].name',
      '    at line 3: first([]))',
    ]);
  });

  it.each([
    ['1\nthrow "text"', 'Error: text'],
    ['if (true) {\n  await import("absent")\n}', 'Error: No absent'],
    ['1\nimport "absent"', 'Error: No absent'],
    ['1\nconst loop = () => loop(); loop()', 'RangeError: Maximum call stack size exceeded'],
  ])('for %j', async (source, first) => {
    expect(await run(source)).toEqual([first, `    at line 2: ${source.split('\n')[1].trim()}`]);
  });
});

describe('an interrupt', () => {
  it.each([
    'log(1); await never()',
    'for (;;) { log(1); await null }',
    'log(1); for await (const x of { [Symbol.asyncIterator]: () => ({ next: never }) });',
    'log(1); await Promise.all([1, 2].map(async () => { for (;;) await null }))',
    'log(1); await (async () => { await null; return never() })()',
  ])('stops %s', async (source) => {
    expect(await interrupted(source)).toEqual(['Interrupted: The cell was stopped.', `    at line 1: ${source}`]);
    const logged = log.length;
    await run('await new Promise((resolve) => setTimeout(resolve, 20))');
    expect(log).toHaveLength(logged);
  });

  it('keeps the value that the cell was about to replace', async () => {
    await run('const result = 1');
    await interrupted('log(1); const result = await never()');
    expect(await run('result')).toBe('1');
  });

  it('is caught once, by the innermost function, and the cell goes on', async () => {
    await run('async function patient() { try { log(1); await never() } catch ({ name }) { return await name } }');
    expect(await interrupted('const caught = await patient(); await null; caught')).toBe('Interrupted');
  });
});

it('lets a recursive function call what a later cell has put in its place', async () => {
  await run('function depth(n) { return n === 0 ? 0 : 1 + depth(n - 1); }\nconst plain = depth;');
  expect(await run('function depth(n) { log(n); return plain(n); }\n[depth(2), plain.name]')).toBe('[2,"depth"]');
  expect(log).toEqual([2, 1, 0]);
});
