import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { loadModel, sweep } from '../../dist/index.js';
import { monopoly, ROOT } from '../support/command.js';
import { folderWith } from './gifts.js';

/** It goes wrong in few games, and so past the trial games that the calling thread plays. */
const rare = (fault) => `import { exit } from 'node:process';
  export default { name: 'rare', round({ random, round }) { if (round === 2 && random.below(5000) === 0) ${fault}; } };`;

const modelThat = (body) => `export default { name: 'mine', round() { ${body} } };`;

const SWEEP = 'sweep --model m.js --players 2 --max-rounds 2 --games 50000 --out out.csv';
const LEFT = 'in a promise or timer that your code left behind';

function outcomeOf(line, files) {
  const cwd = folderWith(files)('');
  const { status, stderr } = monopoly(line.split(' '), { cwd });
  return { status, stderr, made: readdirSync(cwd).filter((name) => !(name in files)) };
}

describe.each([1, 2])('on %i threads', (threads) => {
  const failure = (fault) => outcomeOf(`${SWEEP} --threads ${threads}`, { 'm.js': rare(fault) });
  const seedThatThrows = () => /seed ("12345:\d{3,}")/.exec(failure("throw new Error('oops')").stderr)[1];

  it.each(['process.exit(0)', 'exit(3)'])('%s fails the sweep, at the seed where a throw would', (fault) => {
    const stderr = `monopoly: Your code called process.exit. To stop, throw an error. (The rare game, seed ${seedThatThrows()}, round 2.)\n`;
    expect(failure(fault)).toEqual({ status: 1, stderr, made: [] });
  });

  it('a rejected promise does so too', () => {
    const stderr = `monopoly: oops (The rare game, seed ${seedThatThrows()}, ${LEFT}.)\n`;
    expect(failure("Promise.reject(new Error('oops'))")).toEqual({ status: 1, stderr, made: [] });
  });
});

it.each([
  ['run --model m.js', 'process.exit(0);', /left unfinished. A file of yours may call process.exit/],
  ['run --model m.js', 'await new Promise(() => {});', /left unfinished.* await something that never comes/],
  [
    'run --game board --strategies m.js',
    'export default () => process.exit();',
    /exit.*board game, seed 12345, round 1/,
  ],
  ['sweep --statistics m.js', 'export const a = () => process.exit();', /exit.*"12345:0", in your statistic a/],
  [
    'sweep --games 1 --statistics m.js --out out.csv',
    "export const a = () => { Promise.reject('no'); return 1; };",
    /reason "no".*ring game, seed "12345:0", in a promise/,
  ],
  [
    'run --model m.js',
    "export default { name: 'late', round() { setTimeout(() => null.x); } };",
    /null.*late game, seed 12345, in a promise or timer/,
  ],
  ['run --model m.js', modelThat("Promise.reject(Object.freeze(new Error('cold')));"), /cold.*mine game, seed 12345/],
  ['run --model m.js', modelThat("setTimeout(() => process.exit(0), 200); throw new Error('bad');"), /bad.*round 1/],
])('monopoly %s exits 1 with one line for: %s', (line, text, message) => {
  const { status, stderr, made } = outcomeOf(line, { 'm.js': text });
  expect([status, stderr.trimEnd().split('\n'), made]).toEqual([1, [expect.stringMatching(message)], []]);
});

it.each([
  ['setTimeout(() => null.x);', /TypeError.*\n +at .*bundle-of-m\.js:\d+/],
  ["Promise.reject(new Error('top'));", /Error: top\n +at .*bundle-of-m\.js:\d+/],
])('a failure outside any game keeps its stack: %s', (line, stack) => {
  const { status, stderr } = outcomeOf('run --model m.js', { 'm.js': `${line} ${modelThat('')}` });
  expect([status, stderr]).toEqual([1, expect.stringMatching(stack)]);
  expect(stderr).not.toContain('unfinished');
});

function programThat(body, files = {}) {
  const program = `import { loadModel, play, sweep } from '${pathToFileURL(join(ROOT, 'dist/index.js'))}'; ${body}`;
  const options = { encoding: 'utf8', cwd: folderWith(files)('') };
  return spawnSync(process.execPath, ['--input-type=module', '-e', program], options);
}

it.each([
  "Promise.reject(new Error('oops'))",
  "Promise.reject(Object.freeze(new Error('oops')))",
  "setTimeout(async () => { await null; setTimeout(() => { throw new Error('oops'); }); })",
])('names the game in a program too, which Node then ends as it always does: %s', (fault) => {
  const { status, stderr } = programThat(`play({ game: { name: 'mine', round() { ${fault}; } }, seed: 'a' });`);
  expect([status, stderr]).toEqual([1, expect.stringContaining(`oops (The mine game, seed "a", ${LEFT}.)\n`)]);
});

it.each(['play({ game })', ...[1, 2].map((threads) => `await sweep({ base: { game } }, { threads: ${threads} })`)])(
  'a program whose model calls process.exit(0) in %s exits 1',
  (call) => {
    const files = { 'm.js': modelThat('process.exit(0);') };
    const { status, stderr } = programThat(`const game = await loadModel('m.js'); ${call};`, files);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/called process.exit.*mine game, seed .*, round 1/)]);
  },
);

it("leaves a program's later promises unwatched, and its own exit alone", () => {
  // A promise has an id only while some hook is on.
  const { status, stdout } = programThat(`import { executionAsyncId } from 'node:async_hooks';
    play({ game: { name: 'mine', round() { console.error('round'); } }, maxRounds: 2 });
    await new Promise((resolve) => setTimeout(resolve));
    await null;
    console.log(executionAsyncId());
    process.exit(0);`);
  expect([status, stdout]).toEqual([0, '0\n']);
});

it('leaves the next sweep unharmed by a thread that exited', async () => {
  const base = { game: await loadModel(folderWith({ 'm.js': rare('exit()') })('m.js')), players: 2, maxRounds: 2 };
  await expect(sweep({ base, games: 50_000 }, { threads: 2 })).rejects.toThrow(/called process.exit/);
  expect((await sweep({ vary: { players: [2, 3, 4] }, games: 5 }, { threads: 2 })).cells).toHaveLength(3);
});
