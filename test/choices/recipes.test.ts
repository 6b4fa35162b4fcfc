import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { transformSync } from 'esbuild';
import { afterAll, describe, expect, it } from 'vitest';
import { monopoly, ROOT, scratchFolder } from '../support/command.js';

// The recipes of docs/architecture.md, followed in a copy of the compiled library.

const SOURCE = readFileSync(join(ROOT, 'test/choices/dare.ts'), 'utf8');
const copy = mkdtempSync(join(tmpdir(), 'monopoly-test-'));
afterAll(() => rmSync(copy, { recursive: true, force: true }));
for (const name of ['dist', 'package.json']) cpSync(join(ROOT, name), join(copy, name), { recursive: true });
symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));

const at = (path) => join(copy, 'dist', path);
const edit = (path, before, after) => writeFileSync(at(path), readFileSync(at(path), 'utf8').replace(before, after));
writeFileSync(at('models/dare.js'), transformSync(SOURCE, { loader: 'ts' }).code.replaceAll('../../lib/', '../'));
edit('models/list.js', /const MODELS = \[(.*)\]/, "import { dare } from './dare.js'; const MODELS = [$1, dare]");
edit('models/official/spec/options.js', 'auctions:', "lateRule: rule(false, 'A late rule', ''), auctions:");

const load = (path) => import(pathToFileURL(at(path)).href);
const [{ play, sweep }, { handleGame }] = await Promise.all([load('index.js'), load('http/game.js')]);
const command = (line, input, cwd = scratchFolder()) =>
  spawnSync(process.execPath, [at('cli/main.js'), ...line.split(' ')], { cwd, input, encoding: 'utf8' });

describe('a new game with choices', () => {
  const spec = { game: 'dare', strategies: ['human', 'timid'], maxRounds: 3, seed: 'a' };

  it('takes under 50 lines', () => {
    expect(SOURCE.trimEnd().split('\n').length).toBeLessThan(50);
  });

  it('waits for a human in play, and refuses an answer that is not legal', () => {
    const waiting = play({ ...spec, choices: ['keep'] }, { history: true });
    expect(waiting).toMatchObject({ rounds: 2, endedBy: null, pending: { seat: 0, choices: ['keep', 'dare'] } });
    expect(waiting.history.flat()).toEqual([0, 0, 10, 10]);
    expect(() => play({ ...spec, strategies: () => 'run' })).toThrow(
      `must be 'keep' or 'dare', got "run": seat 0 is asked the 'dare' question in round 1.`,
    );
  });

  it("records a function's answers, so that its game replays", () => {
    const whenBehind = ({ cash }) => (cash[0] < 20 ? 'keep' : 'dare');
    const game = play({ ...spec, strategies: [whenBehind, 'bold'] }, { events: true });
    expect(game.spec).toMatchObject({ strategies: ['human', 'bold'], choices: ['keep', 'keep', 'dare'] });
    expect(play(game.spec, { events: true })).toEqual(game);
  });

  it('sweeps on threads, to the chance that a formula gives', async () => {
    const base = { game: 'dare', strategies: ['bold', 'timid'], maxRounds: 3 };
    const { cells } = await sweep({ base, games: 4000, bySeat: true }, { threads: 2 });
    // $30 is beaten by two even throws of three, or by three: a chance of a half.
    expect(Math.abs(cells[0].seats[0].winShare.share - 0.5)).toBeLessThan(3 * Math.sqrt(0.25 / 4000));
  });

  it('is served by the endpoint', async () => {
    const ask = (query) => handleGame(new Request(`http://127.0.0.1/api/game?game=dare&${query}`));
    const response = await ask('strategies=human,timid&maxRounds=3&seed=a&choices=keep,keep,keep');
    expect(await response.json()).toMatchObject({ winners: [0, 1], players: [{ wealth: 30 }, { wealth: 30 }] });
    expect((await ask('players=7')).status).toBe(400);
  });

  it('is played, saved and resumed at the terminal', () => {
    const cwd = scratchFolder();
    const first = command('play --game dare --names Ann --strategies human,timid --max-rounds 2', 'x\n1\nq\n', cwd);
    expect(first.stdout).toContain(
      [
        'Round 1 | Ann $0, Timid 2 $0',
        '> Ann ($0): Keep $10, or dare for $25? [1 Keep, 2 Dare] x',
        'Type one of these, by its number or its words: 1 Keep, 2 Dare.',
      ].join('\n'),
    );
    expect(first.stdout).toContain('Ann keeps, and gets $10.\nTimid 2 keeps, and gets $10.');
    expect(command('play --resume monopoly-game-1.json', 'KEEP\n', cwd).stdout).toMatch(
      /Game over in round 2: that was the last round\.\n +Place +Wealth +Player\n +1 +\$20 +Ann\n.*share the win/s,
    );
  });
});

describe('a new house rule', () => {
  it.each(['official/save-version-1.json', 'released/0.2/stored/official-save.json'])('leaves %s open', (save) => {
    const cwd = scratchFolder();
    cpSync(join(ROOT, 'test', save), join(cwd, 'my.json'));
    const { stdout } = monopoly(['play', '--resume', 'my.json'], { cwd, input: 'q\n' });
    expect(command('play --resume my.json', 'q\n', cwd)).toMatchObject({ status: 0, stdout });
  });

  it('is named as one', () => {
    expect(command('play --game official --players 2 --late-rule', 'q\n').stdout).toContain(
      'House rules: --late-rule true',
    );
  });
});
