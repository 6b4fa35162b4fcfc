import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { play } from '../../dist/index.js';
import { monopoly } from '../support/command.js';
import { fixture } from '../support/fixtures.js';

const { games } = fixture('ring-games');
const run = (line) => monopoly(line.split(' '));

describe('the exercise', () => {
  it.each(games.slice(0, 2))('prints $why byte for byte', ({ spec, output }) => {
    expect(run(`${spec.players} 100 100000`)).toMatchObject({ status: 0, stdout: output, stderr: '' });
  });

  it.each(games)('prints case %# from flags', ({ spec, output }) => {
    const { players, properties, maxRounds, seed } = spec;
    expect(
      run(`run --players ${players} --properties ${properties} --max-rounds ${maxRounds} --seed ${seed}`).stdout,
    ).toBe(output);
  });
});

describe('run', () => {
  it('takes every ring option, and prints what play returns', () => {
    const { stdout } = run(
      'run --starting-cash 5,10,20 --salary 3 --rents 1,2,3,4 --on-bankruptcy debt --turn-order snake --land-tax 0.5 --wealth-tax .1 --basic-income 2 --max-rounds 9 --seed 007 --history --events --format json',
    );
    const spec = {
      startingCash: [5, 10, 20],
      salary: 3,
      rents: [1, 2, 3, 4],
      onBankruptcy: 'debt',
      turnOrder: 'snake',
      landTax: 0.5,
      wealthTax: 0.1,
      basicIncome: 2,
      maxRounds: 9,
      seed: '007',
    };
    expect(JSON.parse(stdout)).toEqual(play(spec, { history: true, events: true }));
  });

  it('prints CSV by player, or by round and player', () => {
    const balances = games[0].output
      .split('\n')
      .slice(1, 16)
      .map((line) => line.slice(8).trim());
    expect(parse(run('run --format csv').stdout, { columns: true }).map((row) => row.balance)).toEqual(balances);
    const history = parse(run('run --format csv --history').stdout, { columns: true });
    expect(history).toHaveLength(6 * 15);
    expect(history.filter(({ round }) => round === '5').map((row) => row.wealth)).toEqual(balances);
  });

  it('warns on standard error of a list that looks like one amount', () => {
    const { stdout, stderr } = run('run --starting-cash 1,500 --format json');
    expect(JSON.parse(stdout).spec.startingCash).toEqual([1, 500]);
    expect(stderr).toMatch(/^monopoly: warning: --starting-cash "1,500" is read as a list.* 1500/);
  });

  it('streams a history as CSV that is larger than its heap', () => {
    const flags = 'run --players 100 --on-bankruptcy continue --max-rounds 5999 --history --format csv';
    const { stdout } = monopoly(flags.split(' '), { env: { ...process.env, NODE_OPTIONS: '--max-old-space-size=40' } });
    expect(stdout.length).toBeGreaterThan(50e6);
    expect(stdout.match(/\n/g)).toHaveLength(1 + 6000 * 100);
  });

  it('names the winner of a board game, or the question that it waits on', () => {
    expect(run('run --game board --players 2 --seed 2').stdout).toMatch(
      /0 +3684\n +1 +3666\n.*ended by all-sold, won by id 0\n$/s,
    );
    expect(run('run --game board --strategies human,buyer').stdout).toMatch(/waiting for id 0 to choose/);
  });
});

it.each([
  ['15 100', /takes three numbers/],
  ['-1 100 10', /players must be .*got -1/],
  ['15 12abc 10', /properties must be .*got "12abc"/],
  ['1.000 100 5', /players must be .*got "1.000". A point .*type 1000/],
  ['run --players 1,000', /got "1,000". A comma .*type 1000/],
  ['run --players 2.5', /players must be/],
  ['run --players 2 --players 3', /--players is given more than once/],
  ['run --plyers 2', /unknown option '--plyers'/],
  ['run --game board --land-tax 0.1', /"landTax" is not an option of the board game/],
  ['run --format xml', /format must be 'text', 'json' or 'csv'/],
  ['run --events', /format must be 'json' with --events/],
  ['run extra', /too many arguments/],
  ['fly', /unknown command 'fly'/],
  ['worker', /--queue/],
])('exits 2 with one message and no stack on: %s', (line, message) => {
  const { status, stdout, stderr } = run(line);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

it('lists every command in its help', () => {
  const { status, stdout } = run('--help');
  expect(status).toBe(0);
  for (const name of ['run', 'play', 'sweep', 'compare', 'worker', 'render', 'lab', 'serve'])
    expect(stdout).toMatch(new RegExp(`^  ${name} `, 'm'));
});
