import { expect, test } from 'vitest';
import { play, playWithin } from '../../lib/game/play.js';
import { parseSpec } from '../../lib/game/schema.js';
import { ring } from '../../lib/models/ring/model.js';
import { fixture } from '../support/fixtures.js';

test('with no spec, plays the first sample run and measures it', () => {
  const { values, expected } = fixture('inequality').cases.find(({ name }) => name === 'sample-run-15');
  const result = play();
  expect(result).toMatchObject({ formatVersion: 1, rounds: 5, endedBy: 'bankruptcy', winners: [14] });
  expect(result.players.map(({ wealth }) => wealth)).toEqual(values);
  expect(result.measures.gini).toBeCloseTo(expected.gini, 12);
  expect(result.lorenz).toHaveLength(16);
  for (const key of ['history', 'events', 'pending']) expect(result).not.toHaveProperty(key);
});

test('history runs from the start to the round in which the game stopped', () => {
  const { history, players } = play({}, { history: true });
  expect(history).toHaveLength(6);
  expect(history[0]).toEqual(new Array(15).fill(100));
  expect(history[5]).toEqual(players.map(({ wealth }) => wealth));
});

test('a game with no money has null measures, and everyone shares the win', () => {
  const { measures, lorenz, winners } = play({ players: 3, startingCash: 0, salary: 0 });
  expect(new Set([...Object.values(measures), lorenz])).toEqual(new Set([null]));
  expect(winners).toEqual([0, 1, 2]);
});

test('a bankruptcy in the last round is a bankruptcy', () => {
  expect(play({ maxRounds: 5 }).endedBy).toBe('bankruptcy');
  expect(play({ maxRounds: 4 })).toMatchObject({ rounds: 4, endedBy: 'round-limit' });
});

test.each([
  ['rolls', 'maxRounds'],
  ['historyValues', 'history'],
  ['events', 'events'],
])('outgrowing the limit on %s is an error that names %s', (limit, field) => {
  const limits = { rolls: 1e9, historyValues: 1e9, events: 1e9, [limit]: 100 };
  const run = () => playWithin(limits, ring, parseSpec({ onBankruptcy: 'debt' }), { history: true, events: true });
  expect(run).toThrow(expect.objectContaining({ name: 'LimitError', field }));
});
