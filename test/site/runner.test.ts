import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Session } from '../../dist/notebook/cells/session.js';
import { InOrder } from '../../dist/site/live/engine/in-order.js';
import { Traces } from '../../dist/site/live/engine/traces.js';
import { Runner } from '../../dist/site/live/page/runner.js';

/** A cell sets one variable from another or from the page's file, or changes a list or a hidden count, or fails, or is empty. */
const NAMES = ['a', 'b'];
const program = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.record({
      to: fc.constantFrom(...NAMES),
      from: fc.constantFrom('file', 'a', ...NAMES),
      add: fc.nat(2),
    }),
  },
  fc.constantFrom('fail', 'empty'),
  { weight: 6, arbitrary: fc.constantFrom('list', 'push', 'push', 'length', 'counter', 'count') },
);
const set = (to, from, add = 0) => ({ to, from, add });
const FIXED = {
  fail: 'const a = -1; throw new Error("on purpose")',
  empty: '',
  list: 'const held = { list: [] }; const grow = () => held.list.push(1); 0',
  push: 'grow()',
  length: 'held.list.length',
  counter: 'const next = (() => { let n = 0; return () => ++n })(); 0',
  count: 'next()',
};
const sourceOf = (one) =>
  FIXED[one.to ?? one] ??
  `const ${one.to}: number = [${one.from === 'file' ? 'file()' : one.from}].map((x) => x.valueOf() * 3 + ${one.add})[0]; ${one.to}`;

/** What a run from top to bottom shows, worked out with no engine. It ends at the first failure. */
function plainRun(programs, file) {
  const variables = { file };
  const shown = [];
  for (const one of programs) {
    if (one === 'empty') shown.push('');
    else if (one === 'list' || one === 'counter') shown.push(String(Object.assign(variables, { [one]: 0 })[one]));
    else if (one === 'push' && 'list' in variables) shown.push(String(++variables.list));
    else if (one === 'length' && 'list' in variables) shown.push(String(variables.list));
    else if (one === 'count' && 'counter' in variables) shown.push(String(++variables.counter));
    else if (one === 'fail' || !(one.from in variables)) return [...shown, 'error'];
    else {
      variables[one.to] = variables[one.from] * 3 + one.add;
      shown.push(String(variables[one.to]));
    }
  }
  return shown;
}

const result = (text) => ({ output_type: 'execute_result', data: { 'text/plain': text } });

class Cell {
  name = 'a cell';
  mayFail = false;
  count = null;
  outputs = [];
  /** The code with which its latest run got to its end. */
  finishedWith = undefined;
  constructor(public program) {}
  get source() {
    return sourceOf(this.program);
  }
  get shown() {
    return this.outputs
      .map((output) => output.data?.['text/plain'] ?? (output.ename === 'Interrupted' ? 'stopped' : 'error'))
      .join();
  }
  begin() {
    Object.assign(this, { outputs: [], finishedWith: undefined, runningWith: this.source });
  }
  add(output) {
    this.outputs.push(output);
  }
  end(count) {
    Object.assign(this, { count, finishedWith: /error|stopped/.test(this.shown) ? undefined : this.runningWith });
  }
  describe(_note, isFaded) {
    this.isFaded = isFaded;
  }
}

/** The page's engine without its worker. A cell takes as long as the test likes. */
class Engine {
  hasEnded = false;
  isUsed = false;
  cells = new InOrder(
    new Session({ given: { file: () => Number(this.files.f) }, currentRun() {}, format: String }),
    new Traces([]),
  );
  hold(files) {
    this.files = { ...files };
  }
  run(cell) {
    this.isUsed = true;
    return new Promise((resolve) => {
      this.pending = { cell, resolve };
    });
  }
  stop() {
    if (this.pending) this.pending.isStopped = true;
  }
  end() {
    this.hasEnded = true;
    this.pending?.resolve({ error: { ename: 'Interrupted' } });
    this.pending = undefined;
  }
  /** A stopped cell may notice after it has set its variable, or never, or may be done already. */
  async finish(onStop) {
    const { cell, resolve, isStopped } = this.pending;
    if (isStopped && onStop === 'never') return this.end();
    this.pending = undefined;
    const outcome = await this.cells.run({ abandoned: false }, cell);
    resolve(isStopped && onStop === 'notices' ? { ...outcome, error: { ename: 'Interrupted' } } : outcome);
  }
}

function openPage(programs, areChecked = true) {
  const page = { cells: programs.map((one) => new Cell(one)), files: { f: '1' }, deleted: [] };
  for (const [index, text] of plainRun(programs, 1).entries()) {
    const cell = page.cells[index];
    const outputs = { error: [{ output_type: 'error' }], '': [] }[text] ?? [result(text)];
    Object.assign(cell, { outputs, count: 1, finishedWith: text === 'error' ? undefined : cell.source });
  }
  const sheet = { codeCells: () => [...page.cells], files: () => page.files };
  const startEngine = () => Object.assign(page, { engine: new Engine() }).engine;
  const runner = new Runner(sheet, startEngine, (_status, _progress, isRunning) => Object.assign(page, { isRunning }));
  runner.begin({ areChecked });
  const finish = async (onStop) => {
    if (page.engine.pending) await page.engine.finish(onStop);
    await setImmediate();
  };
  const drain = async () => {
    for (let left = 50; page.isRunning; left--)
      await finish(left > 0 ? 'notices' : expect.unreachable('It never ends'));
  };
  const at = (place) => place % Math.max(1, page.cells.length);
  const actions = {
    edit: (place, one) => Object.assign(page.cells[at(place)] ?? {}, { program: one }),
    editFile: (place) => Object.assign(page.files, { f: String(place % 2) }),
    add: (place, one) => page.cells.splice(at(place), 0, new Cell(one)),
    remove: (place) => page.deleted.push(...page.cells.splice(at(place), 1)),
    undo: (place) => page.cells.splice(at(place), 0, ...page.deleted.splice(-1)),
    move: (place) => page.cells.splice(at(place + 1), 0, ...page.cells.splice(at(place), 1)),
    run: (place) => page.cells.length > 0 && runner.runThrough(page.cells[at(place)], () => {}),
    runAll: () => runner.runAll(() => {}),
    stop: () => runner.stop(),
    finish: (place) => finish(['notices', 'never', 'done'][place % 3]),
    drain,
  };
  const act = async (name, ...given) => {
    await actions[name](...given);
    runner.refresh();
  };
  return { page, runner, act };
}

function expectNothingOldToPassAsNew({ cells, files }, runner) {
  const truth = plainRun(
    cells.map((cell) => cell.program),
    Number(files.f),
  );
  const downloaded = runner.currentCells();
  for (const [index, cell] of cells.entries()) {
    if (cell.outputs.length === 0) continue;
    expect(downloaded.has(cell)).toBe(!cell.isFaded);
    if (cell.isFaded) continue;
    for (const above of cells.slice(0, index)) if (above.source) expect(above.finishedWith).toBe(above.source);
    if (cell.shown !== 'stopped') expect(cell.shown).toBe(truth[index]);
  }
}

it('shows as current only what a run from top to bottom would give, whatever is edited, run, stopped or fails', async () => {
  const names = [
    'edit',
    'editFile',
    'add',
    'remove',
    'undo',
    'move',
    'run',
    'run',
    'runAll',
    'stop',
    'finish',
    'finish',
    'finish',
    'drain',
    'drain',
  ];
  const steps = fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(11), program), {
    minLength: 10,
    maxLength: 30,
    size: 'max',
  });
  // With no variables to start from, most notebooks would fail in their first cell.
  const start = fc.constantFrom(
    [set('a', 'file'), set('b', 'a')],
    [set('b', 'file'), set('a', 'b')],
    ['list', 'push'],
    ['counter', 'count'],
  );
  const cells = fc.tuple(start, fc.array(program, { minLength: 2, maxLength: 4 })).map((parts) => parts.flat());
  const property = fc.asyncProperty(cells, steps, fc.boolean(), async (programs, steps, areChecked) => {
    const { page, runner, act } = openPage(programs, areChecked);
    for (const step of steps) {
      await act(...step);
      expectNothingOldToPassAsNew(page, runner);
    }
    // Fading everything would pass so far. Asking for the last cell must bring all up to date.
    await act('stop');
    await act('run', page.cells.length - 1);
    await act('drain');
    const truth = plainRun(
      page.cells.map((cell) => cell.program),
      Number(page.files.f),
    );
    expect(page.cells.slice(0, truth.length).map((cell) => cell.isFaded || cell.shown)).toEqual(truth);
  });
  await fc.assert(property, { numRuns: 400 });
});

it('runs a stopped cell again before the one below it', async () => {
  const { page, act } = openPage([set('a', 'file'), set('b', 'a'), set('c', 'b')]);
  for (const step of [
    ['runAll'],
    ['drain'],
    ['edit', 0, set('a', 'file', 1)],
    ['runAll'],
    ['finish', 0],
    ['stop'],
    ['finish', 0],
  ])
    await act(...step);
  expect(page.cells.map(({ shown, isFaded }) => [shown, isFaded])).toEqual([
    ['4', false],
    ['stopped', false],
    ['27', true],
  ]);
  await act('run', 2);
  expect(page.engine.pending.cell.position).toBe(1);
  await act('drain');
  expect(page.cells.map(({ shown }) => shown)).toEqual(['4', '12', '36']);
});

it('reruns no cell above that is up to date, and fades no saved output for an unchanged run or an empty cell', async () => {
  const { page, act } = openPage([set('a', 'file'), set('b', 'a'), set('c', 'b')]);
  for (const step of [['run', 0], ['drain'], ['add', 2, 'empty'], ['run', 1]]) await act(...step);
  expect(page.engine.pending.cell.position).toBe(1);
  await act('drain');
  expect(page.cells.filter(({ outputs, isFaded }) => outputs.length > 0 && !isFaded)).toHaveLength(3);
});

it.each([
  ['push', 0],
  ['count', 0],
  ['length', 2],
])('runs the cell "%s" again from position %i', async (last, position) => {
  const { page, act } = openPage(['list', 'counter', last]);
  for (const step of [['runAll'], ['drain'], ['run', 2]]) await act(...step);
  expect(page.engine.pending.cell.position).toBe(position);
});

it("fades a reader's own saved outputs below a cell that ran later, in Jupyter or here", async () => {
  const { page, runner, act } = openPage([set('a', 'file'), set('b', 'a'), set('c', 'b')], false);
  const faded = () => page.cells.map(({ isFaded }) => isFaded);
  expect(faded()).toEqual([false, false, false]);
  page.cells[1].count = 7;
  runner.begin({});
  expect(faded()).toEqual([false, false, true]);
  for (const step of [['run', 0], ['drain']]) await act(...step);
  expect(faded()).toEqual([false, true, true]);
});
