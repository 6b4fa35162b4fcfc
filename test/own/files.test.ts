import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, vi } from 'vitest';
import { loadModel, loadStatistics, loadStrategy, play, sweep } from '../../dist/index.js';
import { ROOT, startMonopoly } from '../support/command.js';
import { folderWith, GIFT_FILES, gifts } from './gifts.js';

const specFor = (game) => ({ base: { game, players: 10, maxRounds: 20 }, vary: { gift: [1, 2, 4] }, games: 50 });
const DOUBLED = 'export const size = ({ gift }) => 2 * gift;';

describe('a model from a file', () => {
  it('gives the bits of the same model as a value, on any threads', async () => {
    const loaded = await loadModel(folderWith(GIFT_FILES)('gifts.js'));
    const expected = await sweep(specFor(gifts), { threads: 2 });
    for (const threads of [1, 2]) expect(await sweep(specFor(loaded), { threads })).toStrictEqual(expected);
  });

  it('plays on other threads, and a value on this one', async () => {
    const path = folderWith({
      'where.mjs': `import { isMainThread, threadId } from 'node:worker_threads';
        export default { name: 'where', round: () => (isMainThread ? 'main' : 'thread') };`,
    });
    const loaded = await loadModel(path('where.mjs'));
    const ending = async (game) => (await sweep({ base: { game }, games: 1 }, { threads: 2 })).cells[0].endedBy;
    expect(await ending(loaded)).toMatchObject({ thread: 1 });
    expect(await ending({ ...loaded })).toMatchObject({ main: 1 });
  });

  it('reaches warm threads once loaded again after an edit, and not before', async () => {
    const path = folderWith(GIFT_FILES);
    const ginis = async (game) => (await sweep(specFor(game), { threads: 2 })).cells.map(({ stats }) => stats.gini);
    const first = await loadModel(path('gifts.js'));
    const before = await ginis(first);
    writeFileSync(path('size.ts'), DOUBLED);
    expect((await ginis(await loadModel(path('gifts.js')))).slice(0, 2)).toEqual(before.slice(1));
    expect(await ginis(first)).toEqual(before);
  });

  it('reads its data again at each load, on every thread, and after a load that failed', async () => {
    const path = folderWith({
      'prize.js': `import { readFileSync } from 'node:fs';
        const prize = Number(readFileSync(new URL('prize.txt', import.meta.url), 'utf8'));
        export default { name: 'prize', round({ wealth }) { wealth[0] += prize; } };`,
    });
    await expect(loadModel(path('prize.js'))).rejects.toThrow(/prize.txt/);
    for (const prize of [200, 600]) {
      writeFileSync(path('prize.txt'), String(prize));
      const base = { game: await loadModel(path('prize.js')), players: 2, maxRounds: 1 };
      for (const threads of [1, 2]) {
        const { cells } = await sweep({ base, games: 1 }, { threads });
        expect(cells[0].stats.maxOverMean.mean).toBeCloseTo((100 + prize) / (100 + prize / 2), 12);
      }
    }
  });

  it('names the model and seed when it fails on a thread, and the next sweep is unharmed', async () => {
    const path = folderWith({
      'rare.js': `export default { name: 'rare', round({ random }) { if (random.below(5000) === 0) throw new RangeError('oops'); } };`,
    });
    const base = { game: await loadModel(path('rare.js')), players: 2, maxRounds: 1 };
    const failure = (threads) => sweep({ base, games: 50_000 }, { threads }).catch(String);
    expect(await failure(2)).toMatch(/^RangeError: oops \(The rare game, seed "12345:\d{3,}", round 1\.\)$/);
    expect(await failure(1)).toBe(await failure(2));
    expect((await sweep({ games: 5 }, { threads: 2 })).cells[0].games).toBe(5);
  });

  it.each([
    ['CommonJS', 'm.cjs', "module.exports = { name: require('node:path').basename('/a/mine'), round() {} };"],
    ['top-level await', 'm.js', "const name = await Promise.resolve('mine'); export default { name, round() {} };"],
    ['JSON beside it', 'm.js', "import name from './name.json'; export default { name, round() {} };"],
    [
      'a byte order mark and CRLF',
      'm.ts',
      "\uFEFFconst name: string = 'mine';\r\nexport default { name, round() {} };",
    ],
    ['UTF-16', 'm.js', Buffer.from("\uFEFFexport default { name: 'mine', round() {} };", 'utf16le')],
    ['a space and an accent in its name', 'mon modèle.js', "export default { name: 'mine', round() {} };"],
    [
      'a file that it reads',
      'm.js',
      `import { readFileSync } from 'fs';
       export default { name: JSON.parse(readFileSync(new URL('name.json', import.meta.url), 'utf8')), round() {} };`,
    ],
  ])('loads with %s', async (_, name, text) => {
    const game = await loadModel(folderWith({ [name]: text, 'name.json': '"mine"' })(name));
    expect(play({ game, maxRounds: 1 }).spec.game).toBe('mine');
  });

  it.each([
    [null, /Cannot read .*m.js: no such file/],
    ['export default {\n  name: ,', /Cannot load .*m.js: Unexpected ",", at .*m.js:2\./],
    ["import './gone.js';", /Cannot load .*m.js: Could not resolve ".\/gone.js"/],
    ["import 'not-installed';", /Cannot load .*m.js: Could not resolve "not-installed"/],
    ["throw new Error('early');", /Cannot load .*m.js: early/],
    ['export const model = {};', /default export of .*m.js must be a model.* It has none/],
    ["export default { name: 'ring', round() {} };", /cannot be named "ring"/],
  ])('says what is wrong with %j', async (text, message) => {
    await expect(loadModel(folderWith(text === null ? {} : { 'm.js': text })('m.js'))).rejects.toThrow(message);
  });
});

it('imports by URL as Node does, and counts a local file among its own', async () => {
  const shared = folderWith({ 'my size.ts': 'export const size: number = 3;' });
  const path = folderWith({
    'm.js': `import { defineModel } from '${pathToFileURL(join(ROOT, 'dist/index.js'))}';
      import { size } from '${pathToFileURL(shared('my size.ts'))}';
      import one from 'data:text/javascript,export default 1';
      export default defineModel({ name: 'mine', round({ wealth }) { wealth[0] += size + one; } });`,
    'lost.js': `import '${pathToFileURL(shared('gone.js'))}';`,
  });
  const run = async () => {
    const base = { game: await loadModel(path('m.js')), players: 2, startingCash: 2, maxRounds: 1 };
    return sweep({ base, games: 1 }, { threads: 2, checkpoint: path('kept') });
  };
  expect((await run()).cells[0].stats.maxOverMean.mean).toBe(6 / 4);
  writeFileSync(shared('my size.ts'), 'export const size = 4;');
  await expect(run()).rejects.toThrow(/or one that it imports, has changed/);
  await expect(loadModel(path('lost.js'))).rejects.toThrow(/Could not resolve "file:.*gone.js", at .*lost.js:1/);
});

it.each(['file://sp/h.mjs', pathToFileURL(ROOT).href, 'file:///a%2Fb.js', './gone%20too.js'])(
  "blames the user's line for an import of %s",
  async (url) => {
    const path = folderWith({ 'm.js': `\nimport '${url}';` });
    await expect(loadModel(path('m.js'))).rejects.toThrow(/Could not resolve ".*", at \S*m\.js:2\.$/);
  },
);

it('reads %20 in a relative import as a space, and still finds a name with a bare %', async () => {
  const path = folderWith({
    'sp ace.js': "export default 'mi';",
    '100%.js': "export default 'ne';",
    'm.js': "import a from './sp%20ace.js'; import b from './100%.js'; export default { name: a + b, round() {} };",
  });
  expect((await loadModel(path('m.js'))).name).toBe('mine');
});

it('plays a strategy from a file on threads, under the name of its file', async () => {
  const path = folderWith({ 'thrifty.js': 'export default (state, choices) => choices.at(-1);' });
  const specWith = (seat) => ({
    base: { game: 'board', strategies: [seat, 'buyer'], maxRounds: 20 },
    games: 40,
    bySeat: true,
  });
  const thrifty = (_, choices) => choices.at(-1);
  const result = await sweep(specWith(await loadStrategy(path('thrifty.js'))), { threads: 2 });
  expect(result).toStrictEqual(await sweep(specWith(thrifty)));
});

it('leaves out no statistic that a file exports', async () => {
  const path = folderWith({
    'both.js': 'export const a = () => 1; export default { b: () => 2 };',
    'nameless.js': 'export const a = () => 1; export default () => 2;',
  });
  expect(Object.keys(await loadStatistics(path('both.js'))).sort()).toEqual(['a', 'b']);
  await expect(loadStatistics(path('nameless.js'))).rejects.toThrow(/must export only named statistics/);
});

describe('a checkpoint of your own code', () => {
  it('resumes from a copy of the files elsewhere, but not once an import has changed', async () => {
    const [path, copy] = [folderWith(GIFT_FILES), folderWith(GIFT_FILES)];
    const run = async (file) => sweep(specFor(await loadModel(file)), { checkpoint: path('kept') });
    const expected = await run(path('gifts.js'));
    const log = readFileSync(path('kept/checkpoint.log'), 'utf8');
    expect(await run(copy('gifts.js'))).toEqual(expected);
    writeFileSync(path('size.ts'), DOUBLED);
    await expect(run(path('gifts.js'))).rejects.toThrow(
      /the file of your model gifts, or one that it imports, has changed/,
    );
    expect(readFileSync(path('kept/checkpoint.log'), 'utf8')).toBe(log);
  });

  it('knows statistics from a file apart, and keeps them in its rows', async () => {
    const path = folderWith({ 'mine.js': 'export const first = (g) => g.wealth[0], second = (g) => g.wealth[1];' });
    const { first, second } = await loadStatistics(path('mine.js'));
    const run = async (held) => {
      const rows = [];
      const options = { checkpoint: path('kept'), onGame: (row) => rows.push(row) };
      return [await sweep({ games: 9, statistics: { held }, atRounds: [1], detailedRows: true }, options), rows];
    };
    const expected = await run(first);
    expect(await run(first)).toEqual(expected);
    await expect(run(second)).rejects.toThrow(/your statistic held/);
  });

  it.each([
    [{ base: { game: gifts } }, /checkpoint needs your model gifts to come from a file.*loadModel/],
    [{ base: { game: 'board', strategies: (_, [choice]) => choice } }, /your strategy own .*loadStrategy/],
    [{ statistics: { one: () => 1 } }, /your statistic one .*loadStatistics/],
  ])('refuses a closure: %o', async (spec, message) => {
    await expect(sweep(spec, { checkpoint: folderWith({})('kept') })).rejects.toThrow(message);
  });
});

it('lets Ctrl-C stop the command when a model never returns', async () => {
  const path = folderWith({
    'm.js': `import { writeSync } from 'node:fs';
      export default { name: 'stuck', round() { writeSync(2, 'playing'); for (;;); } };`,
  });
  const { child, output, exited } = startMonopoly(['sweep', '--model', path('m.js')]);
  await vi.waitUntil(() => output.stderr.includes('playing'), 30_000);
  child.kill('SIGINT');
  expect((await exited).signal).toBe('SIGINT');
});
