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
])('monopoly %s exits 1 with one line for: %s', (line, text, message) => {
  const { status, stderr, made } = outcomeOf(line, { 'm.js': text });
  expect([status, stderr.trimEnd().split('\n'), made]).toEqual([1, [expect.stringMatching(message)], []]);
});

it('names the game in a program too, which Node then ends as it always does', () => {
  const program = `import { play } from '${pathToFileURL(join(ROOT, 'dist/index.js'))}';
    play({ game: { name: 'mine', round() { Promise.reject(new Error('oops')); } }, seed: 'a' });`;
  const { status, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', program], { encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringContaining(`Error: oops (The mine game, seed "a", ${LEFT}.)`)]);
});

it('leaves the next sweep unharmed by a thread that exited', async () => {
  const base = { game: await loadModel(folderWith({ 'm.js': rare('exit()') })('m.js')), players: 2, maxRounds: 2 };
  await expect(sweep({ base, games: 50_000 }, { threads: 2 })).rejects.toThrow(/called process.exit/);
  expect((await sweep({ vary: { players: [2, 3, 4] }, games: 5 }, { threads: 2 })).cells).toHaveLength(3);
});
