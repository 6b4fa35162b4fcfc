import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tableFromSave } from '../../dist/cli/terminal/save-format.js';
import { monopoly, scratchFolder } from '../support/command.js';

const owned = (owner, squares, more = {}) => squares.map((square) => ({ square, owner, ...more }));
const act = (type, ...squares) => squares.map((square) => ({ type, square }));

/** Ann, who rolls first, against a bot. Returns what was printed, and her answers as the save holds them. */
function sitting(lines, { cash = 3000, deeds = [], roll = [4, 6], bot = 'trader', ann = {} }) {
  const cwd = scratchFolder();
  const start = JSON.stringify({ players: [{ cash, ...ann }, { cash: 1000 }], deeds });
  const flags = ['--names', 'Ann', '--strategies', `human,${bot}`, '--start', start, '--rolls', JSON.stringify([roll])];
  const { stdout, stderr } = monopoly(['play', '--game', 'official', '--seed', '1', ...flags], {
    input: `${lines.join('\n')}\n`,
    cwd,
  });
  expect(stderr).toBe('');
  const { spec } = JSON.parse(readFileSync(join(cwd, 'monopoly-game-1.json'), 'utf8'));
  return { said: stdout.replace(/\n {4}(?! )/g, ' '), choices: spec.choices };
}

test('a few keys build evenly, sell, mortgage and lift, and a slip does nothing', () => {
  const deeds = owned(0, [5, 15, 16, 18, 19, 37]);
  const lines = [
    'm 5 99',
    'h park',
    'h orange 4',
    'h 19',
    'm orange',
    's',
    'org 2',
    'M5, penn',
    'l railroads',
    'constructor',
  ];
  const { said, choices } = sitting(lines, { deeds });
  expect(choices).toEqual([
    ...act('build', 19, 18, 16, 19),
    ...act('sell', 19, 16),
    ...act('mortgage', 5, 15),
    ...act('lift', 5, 15),
  ]);
  for (const reason of [
    'No deed has the number 99',
    'needs a whole colour group',
    'must go evenly',
    'its group has buildings',
    'That is no answer',
  ]) {
    expect(said).toContain(reason);
  }
});

test('the board shows houses, hotels and mortgages, with their rents', () => {
  const deeds = [
    ...owned(0, [37], { buildings: 4 }),
    ...owned(0, [39], { buildings: 5 }),
    ...owned(1, [5], { mortgaged: true }),
  ];
  expect(sitting([], { deeds }).said).toMatch(
    /Reading RR +P2 mortgaged[\s\S]*Park Place +P1 \^{4} \$1300[\s\S]*Boardwalk +P1 H +\$2000/,
  );
});

test('a bid takes dollars as people write them, up to the cash in hand', () => {
  const { said, choices } = sitting(['n', '', '3,001', '$1,500'], { roll: [1, 2], bot: 'eager' });
  expect(choices).toEqual([{ type: 'decline' }, { type: 'bid', amount: 1500 }]);
  expect(said).toMatch(
    /Ann has only \$3,000[\s\S]*Ann wins Baltic Avenue at auction for \$61, ahead of Eager 2 at \$60/,
  );
});

test('a trade is confirmed first, and a trader that refuses names a price that it then takes', () => {
  const scene = { deeds: [...owned(0, [16, 18, 21]), ...owned(1, [19])] };
  const refused = sitting(['t 5', 't new york', '19', 'kentucky', 'n', 't 19', '21 $10', 'y'], scene);
  expect(refused.choices).toMatchObject([
    { type: 'offer', to: 1, give: { deeds: [21], cash: 10 }, take: { deeds: [19] } },
  ]);
  expect(refused.said).toMatch(/is not yours. For cash, type \$19[\s\S]*Ann would have all of orange/);
  const more = Number(refused.said.match(/a deal that is \$([\d,]+) better/)[1].replace(',', ''));
  const { said } = sitting(['t 19', `21, $${more}`, 'y', 't 19', `21, $${more + 10}`, 'y'], scene);
  expect(said).toMatch(/Trader 2 refuses[\s\S]*Ann trades with Trader 2/);
});

test('raising money for a debt stops once it is paid', () => {
  const scene = { cash: 10, deeds: owned(0, [5, 15, 25]), roll: [1, 3] };
  for (const line of ['m 5 15 25', 'a']) expect(sitting([line], scene).choices).toEqual(act('mortgage', 5, 15));
});

test('in jail, only what the player has is offered', () => {
  const { said, choices } = sitting(['c', 'p', 'r'], { cash: 0, ann: { position: 10, inJail: true } });
  expect([said, choices]).toEqual([expect.stringContaining('get out? [r roll]'), [{ type: 'roll' }]]);
});

test('a game that is quit and resumed ends as one played straight through, within 80 columns', () => {
  const cwd = scratchFolder();
  const run = (args, input) => monopoly(['play', ...args], { input, cwd }).stdout;
  const names = [...'ABCDEFGH'].map((letter) => letter.repeat(20)).join();
  const game = [
    '--game',
    'official',
    '--names',
    names,
    '--strategies',
    `human${',trader'.repeat(7)}`,
    '--free-parking-pot',
    '--seed',
    'resume',
  ];
  // One of these answers every question.
  const answers = (rounds) => 'n\nr\na\n'.repeat(rounds);
  const whole = run(game, answers(3000));
  expect(run(game, `${answers(20)}q\n`)).toContain('--resume monopoly-game-1.json');
  expect(run(['--resume', 'monopoly-game-1.json'], answers(3000)).split('Game over')[1]).toBe(
    whole.split('Game over')[1],
  );
  expect(whole).toMatch(/House rules: --free-parking-pot true[\s\S]*Only bots are left[\s\S]*wins, as the last one in/);
  expect(whole.split('\n').filter((line) => line.length > 80)).toEqual([]);
  expect(readdirSync(cwd)).toEqual(['monopoly-game-1.json']);
});

test('the version 1 save opens', () => {
  // Every later release must open it, so never edit it.
  const table = tableFromSave(readFileSync(new URL('../official/save-version-1.json', import.meta.url)), 'my.json');
  expect(table.names).toEqual(['Hat', 'Trader 2', 'Trader 3']);
  expect(table.state).toMatchObject({
    round: 19,
    question: 'manage',
    players: [{ cash: 723 }, { cash: 81 }, { cash: 272 }],
  });
});
