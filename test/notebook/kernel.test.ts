import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { startKernel } from '../../dist/notebook/running/kernel-client.js';
import { recordOutput, tidyOutputs } from '../../dist/notebook/running/outputs.js';
import { ROOT, scratchFolder } from '../support/command.js';

/** Runs a cell, and gives its status, the kernel's messages, the outputs as they would be saved, and their text. */
async function execute(kernel, code, onMessage = () => {}) {
  const [messages, raw, displays] = [[], [], new Map()];
  const { status } = await kernel.request('execute_request', { code }, (message) => {
    messages.push(message);
    recordOutput(raw, displays, message);
    onMessage(message);
  });
  const outputs = tidyOutputs(raw);
  // For a moment after a failure tslab refuses cells, taking them for the rest of a "run all".
  if (status === 'abort') return execute(kernel, code, onMessage);
  return { status, messages, outputs, text: outputs.map((output) => output.text ?? '').join('') };
}

describe('the kernel, in the checkout', () => {
  let kernel: ReturnType<typeof startKernel>;
  let pid: number;
  const run = (code, onMessage) => execute(kernel, code, onMessage);
  beforeAll(async () => {
    kernel = startKernel(join(ROOT, 'test'));
    await kernel.ready();
    await run(`import { show, gini } from 'monopoly-lab';`);
    pid = Number((await run('process.pid')).text);
    await run(`
      const { underCellControls } = require(${JSON.stringify(join(ROOT, 'dist/notebook/display/cell-controls.js'))});
      const work = (seconds: number) => async ({ signal, onProgress }: any) => {
        for (let step = 1; step <= seconds * 10; step++) {
          await new Promise((resolve) => setTimeout(resolve, 10));
          signal.throwIfAborted();
          onProgress({ games: step, totalGames: seconds * 10, fraction: step / seconds / 10, elapsedSeconds: step / 10, remainingSeconds: 1 });
        }
        return 'done';
      };`);
  });
  afterAll(() => kernel.stop());

  it('takes a variable from an earlier cell in shorthand, at its present value', async () => {
    await run('let games = 3;');
    expect((await run('games += 1; console.log({ games }, { gini }.gini([0, 1]))')).text).toBe('{ games: 4 } 0.5\n');
    expect((await run('({ games } = { games: 9 }); [1].map((games) => ({ games }))[0].games + games')).text).toBe(
      '10\n',
    );
  });

  it('renames a field of an earlier object while destructuring', async () => {
    await run('const outcome = { rounds: 7 };');
    expect((await run('const { rounds: played } = outcome; played')).text).toBe('7\n');
  });

  it('places a type error in the text as it was typed', async () => {
    const { status, text } = await run('const a = 1, b = { a }; b.missing');
    expect(status).toBe('error');
    expect(text).toMatch(/^1:27 - Property 'missing' does not exist/);
  });

  it('delivers a burst of output whole and in order', async () => {
    const { text } = await run('for (let line = 0; line < 5000; line++) console.log(String(line));');
    expect(text).toBe(Array.from({ length: 5000 }, (_, line) => `${line}\n`).join(''));
  });

  it('reports a throw without the stack of the kernel', async () => {
    expect(await run('throw new RangeError("too far")')).toMatchObject({
      status: 'error',
      text: 'RangeError: too far\n',
    });
  });

  it('keeps outputs under their cell and in order when show is not awaited', async () => {
    const { outputs } = await run(`show({ data: [{ y: [1, 2] }], layout: {}, alt: 'first' }); show('second')`);
    expect(outputs.map(({ data }) => data['text/plain'])).toEqual(['first', 'second']);
  });

  it('fails a cell whose promise is rejected with nobody waiting', async () => {
    const { status, text } = await run('show(42 as any)');
    expect(status).toBe('error');
    expect(text).toContain('item 1 is 42');
  });

  it('shows no progress bar for quick work', async () => {
    const { messages, text } = await run('await underCellControls({}, work(0.3))');
    expect(text).toBe('done\n');
    expect(messages.filter(({ type }) => type.includes('display'))).toEqual([]);
  });

  it("updates one bar in place, tells the caller's listener too, and leaves nothing to save", async () => {
    const { messages, outputs } = await run(
      'let reports = 0; await underCellControls({ onProgress: () => reports++ }, work(3)); reports',
    );
    const bars = messages.filter(({ type }) => type.includes('display'));
    expect(bars.filter(({ type }) => type === 'display_data')).toHaveLength(1);
    expect(bars.length).toBeGreaterThan(5);
    expect(new Set(bars.map(({ content }) => content.transient.display_id)).size).toBe(1);
    expect(bars[0].content.data['text/plain']).toContain('5 of 30 games');
    expect(outputs).toEqual([{ output_type: 'stream', name: 'stdout', text: '30\n' }]);
  });

  it("obeys the caller's own signal", async () => {
    const { text } = await run('await underCellControls({ signal: AbortSignal.abort(new Error("mine")) }, work(1000))');
    expect(text).toBe('Error: mine\n');
  });

  it('stops the work on each interrupt, and carries on', async () => {
    for (let time = 0; time < 2; time++) {
      const { status, text } = await run(
        'globalThis.ended = underCellControls({}, work(10000)).catch((error) => error.name); await globalThis.ended;',
        ({ type }) => type === 'display_data' && process.kill(pid, 'SIGINT'),
      );
      expect([status, text]).toEqual(['error', 'Interrupted.\n']);
      expect((await run('await globalThis.ended')).text).toBe('AbortError\n');
    }
  });
});

it('imports the package by name in any folder, with types and completions', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'helper.ts'), `import { gini } from 'monopoly-lab'; export const half = gini([0, 1]);`);
  const kernel = startKernel(folder);
  onTestFinished(() => kernel.stop());
  await kernel.ready();
  const imports = `import { play } from 'monopoly-lab'; import { half } from './helper'; import { basename } from 'node:path';`;
  expect((await execute(kernel, `${imports} const game = play({ players: 3 }); basename('a/' + half)`)).text).toBe(
    '0.5\n',
  );
  const { matches } = await kernel.request('complete_request', { code: 'game.measures.gi', cursor_pos: 16 });
  expect(matches).toContain('gini');
  expect((await execute(kernel, 'play({ playrs: 3 })')).text).toContain("Did you mean to write 'players'?");
});
