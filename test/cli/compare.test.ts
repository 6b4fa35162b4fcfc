import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { compare } from '../../dist/index.js';
import { monopoly, scratchFolder } from '../support/command.js';

const run = (line, cwd = scratchFolder()) => monopoly(['compare', ...line.split(' ')], { cwd });

it('gives each variant the rules that follow it, and prints what the library returns', async () => {
  const start = { players: [{ cash: 900 }, { cash: 300 }] };
  const { stdout } = run(
    `--game official --strategies eager,patient --max-rounds 9 --variant late --start ${JSON.stringify(start)} --games 20 --variant house --free-parking-pot --auctions false --max-rounds 8 --by-seat --format json`,
  );
  const base = { game: 'official', strategies: ['eager', 'patient'], maxRounds: 9 };
  const variants = { late: { start }, house: { freeParkingPot: true, auctions: false, maxRounds: 8 } };
  expect(JSON.parse(stdout)).toEqual(await compare({ base, variants, games: 20, bySeat: true }));
});

it('prints differences, by seat too, and draws them', () => {
  // With no rent and no salary, cash never moves: the Gini of 10 and 30 is 0.25.
  const folder = scratchFolder();
  const { stdout } = run(
    '--starting-cash 10,10 --rents 0,0 --salary 0 --max-rounds 1 --games 9 --by-seat --variant unequal --starting-cash 10,30 --figure d.svg',
    folder,
  );
  expect(stdout).toMatch(/same dice.*\n +name +gini +maxOverMean +rounds\nunequal +0\.25 +0\.5 +0\n/);
  expect(stdout).toMatch(/by seat.*\n.*\nunequal +0 +-50 +-0\.25\nunequal +1 +50 +0\.25\n/);
  expect(readdirSync(folder)).toEqual(['d.svg']);
  expect(readFileSync(join(folder, 'd.svg'), 'utf8')).toContain('change from the baseline');
});

it.each([
  ['--land-tax 0.5', /needs a rule set/],
  ['--variant landTax=0.5', /is incomplete/],
  ['--variant a --land-tax 0.1 --variant a --land-tax 0.2', /Two variants are named "a"/],
  ['--variant a --land-tax 0.1 --land-tax 0.2', /--land-tax is given more than once/],
  ['--variant a --land-tax 0.1 --detailed-rows', /needs --games-out/],
])('exits 2 on: %s', (line, message) => {
  expect(run(line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});
