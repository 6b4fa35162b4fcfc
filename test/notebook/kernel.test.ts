import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { startKernel } from '../../dist/notebook/running/kernel-client.js';
import { ROOT } from '../support/command.js';
import { execute } from '../support/kernel.js';

let kernel: ReturnType<typeof startKernel>;
let pid: number;
const run = (code, onMessage) => execute(kernel, code, onMessage);
const interruptAt = (wanted) => (message) => message.type === wanted && kernel.request('interrupt_request', {});

beforeAll(async () => {
  kernel = startKernel(join(ROOT, 'test'));
  await kernel.ready();
  const { text } = await run(`import { show } from 'monopoly-lab';
    const { underCellControls } = require(${JSON.stringify(join(ROOT, 'dist/notebook/display/cell-controls.js'))});
    const work = (seconds: number) => async ({ signal, onProgress }: any) => {
      for (let step = 1; step <= seconds * 10; step++) {
        await require('node:timers/promises').setTimeout(10);
        signal.throwIfAborted();
        onProgress({ games: step, totalGames: seconds * 10, fraction: step / seconds / 10, elapsedSeconds: step / 10, remainingSeconds: 1 });
      }
      return 'done';
    };
    process.pid`);
  pid = Number(text);
}, 120_000);
afterAll(() => kernel.stop());

describe('a cell', () => {
  it('that fails leaves each variable with the type of the value that it has', async () => {
    await run('const first = 1, tax = 0.25;');
    await run('const first = "one"; JSON.parse("?"); const tax = "half", later = 0;');
    expect((await run('[first.toUpperCase(), { tax }.tax.toFixed(1)].join()')).text).toBe('ONE,0.3');
    expect((await run('later')).text).toContain("Cannot find name 'later'");
  });

  it.each(["Promise.reject(new Error('oops'))", "setTimeout(() => { throw new Error('oops'); })"])(
    'names the game and seed once, for a model that leaves %s behind',
    async (fault) => {
      const game = `defineModel({ name: 'mine', round() { ${fault}; } })`;
      const { text } = await run(
        `import { defineModel, play } from 'monopoly-lab'; play({ game: ${game}, maxRounds: 1, seed: 'a' }); 0`,
      );
      expect(text).toContain('oops (The mine game, seed "a", in a promise or timer that your code left behind.)\n');
    },
  );

  it('gives a Jupyter error with the lines as they were typed', async () => {
    const earlier = await run(
      'interface Seat {\n  cash: number;\n}\n\nfunction cashOf(seat: Seat) {\n  return seat.cash;\n}',
    );
    const { reply, outputs } = await run('type Unused = 1;\n\nconsole.log(\n  await 1,\n  cashOf(null),\n);');
    const evalue = "Cannot read properties of null (reading 'cash')";
    const traceback = [
      `TypeError: ${evalue}`,
      `    at cell [${earlier.reply.execution_count}], line 6: return seat.cash;`,
      '    at line 5: cashOf(null),',
    ];
    expect(outputs).toEqual([{ output_type: 'error', ename: 'TypeError', evalue, traceback }]);
    expect(reply).toMatchObject({ status: 'error', ename: 'TypeError', evalue, traceback });
    expect((await run('1;\nexport const n: number = "one"')).text).toMatch(
      /^TypeScriptError: .*\n {4}at line 2: export/,
    );
  });

  it('fails when a promise is rejected with nobody waiting', async () => {
    expect(await run('show(42 as any)')).toMatchObject({
      status: 'error',
      text: expect.stringContaining('item 1 is 42'),
    });
  });
});

describe('output', () => {
  it('comes whole and in order in a burst', async () => {
    const { text } = await run('for (let line = 0; line < 5000; line++) console.log(String(line));');
    expect(text).toBe(Array.from({ length: 5000 }, (_, line) => `${line}\n`).join(''));
  });

  it('keeps its order when show is not awaited, and ends with a figure that is the last expression', async () => {
    const { outputs } = await run(`show('first'); ({ data: [{ y: [1, 2] }], layout: {}, alt: 'second' })`);
    expect(outputs.map(({ data }) => data['text/plain'])).toEqual(['first', 'second']);
  });

  it('keeps the prices in shown Markdown from being typeset, and leaves maths and code alone', async () => {
    const rest = ' buys $x$.\n\n    $a\n\n```\n$b\n```';
    const { outputs } = await run(`show(${JSON.stringify(`$1 or \\$2${rest}`)})`);
    const sign = '<span>&#36;</span>';
    expect(outputs[0].data).toEqual({
      'text/markdown': `${sign}1 or ${sign}2${rest}`,
      'text/plain': `$1 or $2${rest}`,
    });
  });

  it('stays under the cell that caused it', async () => {
    const first = await run(
      `let release: any; new Promise((resolve) => (release = resolve)).then(() => console.log('late'))`,
    );
    expect((await run(`release(); await null; 'own'`)).text).toBe('own');
    expect(first.messages.at(-1).content.text).toBe('late\n');
  });
});

describe('a progress bar', () => {
  it('is not shown for quick work', async () => {
    const { messages, text } = await run('await underCellControls({}, work(0.3))');
    expect(text).toBe('done');
    expect(messages.filter(({ type }) => type.includes('display'))).toEqual([]);
  });

  it("updates in place, tells the caller's listener too, and leaves nothing to save", async () => {
    const { messages, outputs, text } = await run(
      'let reports = 0; await underCellControls({ onProgress: () => reports++ }, work(3)); reports',
    );
    const bars = messages.filter(({ type }) => type.includes('display'));
    expect(bars.filter(({ type }) => type === 'display_data')).toHaveLength(1);
    expect(bars.length).toBeGreaterThan(5);
    expect(new Set(bars.map(({ content }) => content.transient.display_id)).size).toBe(1);
    expect(bars[0].content.data['text/plain']).toContain('5 of 30 games');
    expect([outputs.length, text]).toEqual([1, '30']);
  });

  it("obeys the caller's own signal", async () => {
    const { reply } = await run(
      'await underCellControls({ signal: AbortSignal.abort(new Error("mine")) }, work(1000))',
    );
    expect(reply.evalue).toBe('mine');
  });
});

describe('an interrupt', () => {
  it.each([
    ['message', interruptAt('display_data')],
    ['signal', ({ type }) => type === 'display_data' && process.kill(pid, 'SIGINT')],
  ])('by %s stops a loop of sweeps, and its timers show nothing more', async (_, interrupt) => {
    const stopped = await run(
      `let rounds = 0; let say = false; const timer = setInterval(() => say && console.log('stray'), 1);
      for (;; rounds++) { await underCellControls({}, work(10000)); await show('a figure') }`,
      interrupt,
    );
    const next = await run('say = true; await underCellControls({}, work(0.3)); clearInterval(timer); rounds');
    expect(stopped.outputs).toMatchObject([{ ename: 'Interrupted' }]);
    expect(stopped.messages.filter(({ type }) => type === 'stream')).toEqual([]);
    expect(next.text).toBe('0');
  });

  it.each([
    ['after an await', 'await null; try { for (let i = 0; ; i++) if (i === 3e7) console.log(1) } finally { show("") }'],
    ['in a function', 'console.log(1); (() => { for (;;); })()'],
  ])('stops a busy loop %s', async (_, code) => {
    expect((await run(code, interruptAt('stream'))).reply.ename).toBe('Interrupted');
  });
});

describe('the protocol', () => {
  const send = (code, more) => kernel.request('execute_request', { code, ...more });
  const statuses = async (...replies) => (await Promise.all(replies)).map(({ status }) => status);

  it('skips the cells that wait behind an error, unless told not to, and runs the next at once', async () => {
    expect(await statuses(send('throw 1'), send('2'), send('3'))).toEqual(['error', 'aborted', 'aborted']);
    expect(await statuses(send('throw 1', { stop_on_error: false }), send('2'))).toEqual(['error', 'ok']);
  });

  it('gives a skipped cell no number, and counts on from the one that failed', async () => {
    const [failed, skipped] = await Promise.all([send('throw 1'), send('2')]);
    expect(skipped).toEqual({ status: 'aborted' });
    expect((await send('3')).execution_count).toBe(failed.execution_count + 1);
  });

  it('searches its history, and keeps the last of each repeat when asked', async () => {
    const counts = [];
    for (const code of ['"h1"', '"h2"', '"h1"']) counts.push((await send(code)).execution_count);
    const found = async (more) => {
      const { history } = await kernel.request('history_request', {
        hist_access_type: 'search',
        pattern: '"h?"',
        ...more,
      });
      return history.map(([, count]) => count);
    };
    expect(await found({ n: 5 })).toEqual(counts);
    expect(await found({ unique: true })).toEqual(counts.slice(1));
    expect(await found({ unique: true, n: 1 })).toEqual(counts.slice(2));
    expect(await found({ n: 0 })).toEqual([]);
  });

  it.each([
    ['complete', ['', '1 // note', 'const n: number = "one"', '<T>(x: T) => x', '<number>n', 'await f()']],
    ['incomplete', ['f(1,', 'f(1, // note', '1 +', 'if (1) {\n', 'const a =', 'finding`The', '`${1', '/* note', 'a.']],
    ['invalid', ['1 +* 2', ')', 'f(1]', '"open', 'const = 1; {', 'if (1) {\n\n']],
  ])('knows code that is %s', async (status, samples) => {
    for (const code of samples)
      expect((await kernel.request('is_complete_request', { code })).status, code).toBe(status);
  });

  it.each([
    [`sweep({ measures: ['max|`, [`sweep({ measures: ['maxOverMean`]],
    [`sweep({ measures: ["max|"] })`, [`sweep({ measures: ["maxOverMean"] })`]],
    ['sweep({ measures: [`overm|`] })', ['sweep({ measures: [`maxOverMean`] })']],
    [`play({ onBankruptcy: 'land-to-c|' })`, [`play({ onBankruptcy: 'land-to-creditor' })`]],
    [`play({ onBankruptcy: 'land-to-c|red-x' })`, [`play({ onBankruptcy: 'land-to-creditor' })`]],
    [`play({ onBankruptcy: 'de|, seed: 'a' })`, [`play({ onBankruptcy: 'debt, seed: 'a' })`]],
    [`play({ seed: '🎲🎲', game: 'bo|' })`, [`play({ seed: '🎲🎲', game: 'board' })`]],
    [`sweep({ vary: { game: ['off|`, [`sweep({ vary: { game: ['official`]],
    [`play({ game: 'board|' })`, [`play({ game: 'board' })`]],
    [`play({ game: 'board'| })`, []],
    [`({ "it's/🎲": 1 })['it|']`, [`({ "it's/🎲": 1 })['it\\'s/🎲']`]],
    [`({ 'a/🎲 b': 1 })['a/🎲|']`, [`({ 'a/🎲 b': 1 })['a/🎲 b']`]],
    [`import 'node:fs/pr|'`, [`import 'node:fs/promises'`]],
    [`import 'node:zl|`, [`import 'node:zlib`]],
    [`\`\${play().measures.maxO|}\``, [`\`\${play().measures.maxOverMean}\``]],
    [`'any wo|'`, []],
  ])('completes %s', async (typed, expected) => {
    const imports = `import { play, sweep } from 'monopoly-lab'; `;
    const [before, after] = (imports + typed).split('|');
    const reply = await kernel.request('complete_request', { code: before + after, cursor_pos: [...before].length });
    const applied = (match) =>
      [...(before + after)].toSpliced(reply.cursor_start, reply.cursor_end - reply.cursor_start, match);
    expect(reply.matches.map((match) => applied(match).join('').slice(imports.length))).toEqual(expected);
  });

  it('announces and counts a cell, but not a silent one', async () => {
    const { messages, reply } = await run('6 * 7');
    const { execution_count } = reply;
    expect(messages).toEqual([
      { type: 'status', content: { execution_state: 'busy' } },
      { type: 'execute_input', content: { code: '6 * 7', execution_count } },
      { type: 'execute_result', content: { execution_count, data: { 'text/plain': '42' }, metadata: {} } },
    ]);
    const heard = vi.fn();
    const silent = { code: 'console.log(1)', silent: true, user_expressions: { sum: '1 + 1' } };
    expect(await kernel.request('execute_request', silent, heard)).toMatchObject({
      execution_count,
      user_expressions: { sum: { status: 'ok', data: { 'text/plain': '2' } } },
    });
    expect(heard).toHaveBeenCalledTimes(1);
    const { history } = await kernel.request('history_request', { hist_access_type: 'tail', n: 1 });
    expect(history).toEqual([[1, execution_count, '6 * 7']]);
  });

  it.each([
    ['kernel_info_request', {}, { status: 'ok', language_info: { name: 'typescript', version: '5.0.4' } }],
    ['comm_info_request', {}, { status: 'ok', comms: {} }],
    ['is_complete_request', { code: 'if (1) {' }, { status: 'incomplete' }],
    ['inspect_request', { code: 'show', cursor_pos: 2 }, { status: 'ok', found: true }],
    ['future_request', {}, { status: 'error' }],
  ])('answers %s', async (type, content, reply) => {
    expect(await kernel.request(type, content)).toMatchObject(reply);
  });

  it('shuts down, though a cell has left a timer running', async () => {
    await run('setInterval(() => {}, 1000)');
    expect(await kernel.request('shutdown_request', { restart: true })).toEqual({ status: 'ok', restart: true });
    await expect(kernel.request('kernel_info_request', {})).rejects.toThrow('exit code 0');
  });
});
