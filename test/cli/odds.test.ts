import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { play } from '../../dist/index.js';
import { monopoly } from '../support/command.js';

const SAVE = fileURLToPath(new URL('../official/save-version-1.json', import.meta.url));
const odds = (game, ...flags) => monopoly(['odds', '-', ...flags], { input: JSON.stringify(game) });

test('the chances are those that the dice give', () => {
  // Seat 0 leads by $10, and has one roll left. Only the luxury tax, which takes a 1 in 6, can cost it the lead.
  const deeds = [39, 1, 3].map((square) => ({ square, owner: 0 }));
  const position = {
    players: [
      { cash: 1000, position: 37 },
      { cash: 1510, position: 10, inJail: true },
    ],
    deeds,
  };
  const flags = ['--dice', '1', '--max-rounds', '1', '--strategies', 'patient', '--format', 'json'];
  const { games, seats } = JSON.parse(odds(position, ...flags).stdout);
  expect([games, seats[0].wealth, seats[1].wealth]).toEqual([10_000, 1520, 1510]);
  expect(seats[1].winShare.ci95[0]).toBeLessThan(1 / 6);
  expect(seats[1].winShare.ci95[1]).toBeGreaterThan(1 / 6);
});

test('a save keeps its names and its remaining rounds, and a trader plays for the human', () => {
  expect(monopoly(['odds', SAVE, '--games', '200']).stdout).toMatch(
    /200 games[\s\S]*\nHat +trader +\$[\d,]+ +[\d.]+% +[\d.]+% to [\d.]+%\n/,
  );
  expect(JSON.parse(monopoly(['odds', SAVE, '--games', '1', '--format', 'json']).stdout).spec.maxRounds).toBe(
    1000 - 18,
  );
});

test('a result keeps its house rules and bots, and loses its scripted luck', () => {
  const result = play({
    game: 'official',
    strategies: ['eager', 'patient'],
    goBonus: 200,
    rolls: [[1, 2]],
    maxRounds: 5,
  });
  const { spec } = JSON.parse(odds(result, '--games', '10', '--format', 'json').stdout);
  expect(spec).toMatchObject({ strategies: ['eager', 'patient'], goBonus: 200, maxRounds: 1000 });
  expect(spec).not.toHaveProperty('rolls');
});

test('an accent typed as a separate mark does not make a name too long', () => {
  const save = JSON.parse(readFileSync(SAVE, 'utf8'));
  save.names[0] = 'é'.repeat(20).normalize('NFD');
  expect(odds(save, '--games', '1').stdout).toContain(save.names[0]);
});

const early = play({ game: 'official', maxRounds: 3 });

test.each([
  [{ spec: { game: 'official', players: 4 }, seed: 1, games: 10, seats: [] }, 'its spec has no seed'],
  [{ ...early, players: early.players.map((player) => ({ ...player, balance: 1 })) }, 'does not replay to its players'],
  [{ ...early, deeds: [] }, 'does not replay to its deeds'],
  [{ ...early, spec: { ...early.spec, maxRounds: undefined } }, 'has been changed'],
  [play({ game: 'official' }), 'The game is decided'],
  [
    play({
      game: 'official',
      strategies: ['eager', 'human'],
      maxRounds: 1,
      rolls: [
        [4, 6],
        [4, 6],
      ],
    }),
    'ends with this turn',
  ],
  [play({ game: 'board' }), 'this is the board game'],
  [{ cells: [] }, 'is not a saved game, the result of one game, or a position'],
  [{ ...play({ game: 'official' }), formatVersion: 2 }, 'newer monopoly-lab'],
  [{ players: [{ cash: 1, inJail: true }, { cash: 1 }] }, 'start is impossible'],
])('bad file %# exits 2', (game, message) => {
  expect(odds(game)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});
