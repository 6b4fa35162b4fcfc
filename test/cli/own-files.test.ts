import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { command as compareCommand } from '../../dist/cli/compare.js';
import { withPathsWhole } from '../../dist/cli/own-files.js';
import { checkOwnName } from '../../dist/models/own/names.js';
import { monopoly, scratchFolder } from '../support/command.js';

// Seat 0 gets the prize each round, so every figure below follows by arithmetic.
const FILES = {
  'prize.js': `import { defineModel } from 'monopoly-lab';
    export default defineModel({
      name: 'prize',
      options: { topPrize: 10, noLimit: false, GDP: 1 },
      round({ wealth, options }) {
        wealth[0] += options.topPrize * options.GDP;
        if (!options.noLimit && wealth[0] >= 150) return 'jackpot';
      },
    });`,
  'mine.js': 'export const lead = ({ wealth }) => wealth[0] - wealth[1];',
  'bots/idle.js': 'export default (_, choices) => choices.at(-1);',
};

function run(line) {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'bots'));
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);
  return { ...monopoly(line.split(' '), { cwd }), cwd };
}

it("makes flags of a model's options, and lists only those", () => {
  const { stdout } = run('run --model prize.js --players 2 --top-prize 3 --GDP 2 --no-limit --max-rounds 20');
  expect(stdout).toMatch(/0 +220\n +1 +100\n.*ended by round-limit, won by id 0\n$/s);
  const help = run('sweep --model prize.js --help').stdout;
  expect(help).toMatch(/--top-prize <value> +a number \(default 10\)/);
  expect(help).not.toContain('--properties');
});

it("sweeps a model with the user's statistics, endings and rows in detail", () => {
  const { stdout, cwd } = run(
    'sweep --model prize.js --players 2 --top-prize 5..25:20 --max-rounds 4 --games 3 --statistics mine.js --games-out g.csv --detailed-rows',
  );
  expect(stdout).toMatch(/topPrize +gini +maxOverMean +rounds +lead +reached maxRounds +ended by jackpot\n/);
  expect(stdout).toMatch(/^ +5 .* 4 +20 +100.00% +0.00%\n +25 .* 2 +50 +0.00% +100.00%$/m);
  const rows = parse(readFileSync(join(cwd, 'g.csv')), { columns: true });
  expect(Object.values(rows[5]).join()).toContain('150,100');
});

it('compares a model with a built-in game', () => {
  const { stdout } = run(
    'compare --model prize.js --players 2 --max-rounds 3 --games 2 --variant pairs --game exchange --format json',
  );
  expect(JSON.parse(stdout).cells.map(({ spec }) => spec.game)).toEqual(['prize', 'exchange']);
});

it('seats a strategy from a file, in one game and in a tournament', () => {
  const game = JSON.parse(run('run --game board --strategies ./bots/idle.js,buyer --format json').stdout);
  expect(game.players.map(({ properties }) => properties.length > 0)).toEqual([false, true]);
  const { stdout } = run('sweep --game board --strategies buyer/./bots/idle.js --rotate-seats --by-seat --games 4');
  expect(stdout).toMatch(/player +strategy .*\n +0 +buyer .*\n +1 +idle/);
});

it.each([
  ['./a.js', './a.js'],
  ['../bots/a.ts/buyer/b.mjs', ['../bots/a.ts', 'buyer', 'b.mjs']],
  ['buyer//home/buyer/a.js', ['buyer', '/home/buyer/a.js']],
  ['buyer/buyr', ['buyer', 'buyr']],
])('finds the paths among the seats %s', (text, seats) => {
  expect(withPathsWhole(text.split('/'), ['buyer'])).toEqual(seats);
});

it.each([
  ['run --model absent.js', /absent\.js/],
  ['run --model prize.js --game ring', /left out with --model/],
  ['run --game prize.js', /--model FILE/],
])('exits 2 on: %s', (line, message) => {
  expect(run(line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

it("has no flag of its own that a model's option could be named after", async () => {
  const { options } = await compareCommand([]);
  const own = options.filter(({ helpGroupHeading }) => helpGroupHeading !== 'Rules:');
  expect(own.length).toBeGreaterThan(10);
  const namesIn = (flags) => flags.map((option) => option.attributeName());
  // Those that came after users' models make way for them instead.
  const later = ['roundStatistics'];
  for (const name of namesIn(own).filter((name) => !later.includes(name))) {
    expect(() => checkOwnName('option', name, '')).toThrow('taken');
  }
  const path = join(scratchFolder(), 'old.js');
  writeFileSync(path, `export default { name: 'old', options: { ${later.map((name) => `${name}: 1`)} }, round() {} };`);
  const flags = namesIn((await compareCommand(['--model', path])).options);
  expect([flags.length, new Set(flags).size]).toEqual([options.length + later.length, options.length + later.length]);
});
