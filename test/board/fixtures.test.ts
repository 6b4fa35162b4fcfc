import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { play } from '../../lib/game/play.js';
import { BOARD_SQUARES } from '../../lib/models/board/squares.js';
import { BOTS } from '../../lib/models/board/strategies.js';
import { fixture } from '../support/fixtures.js';

const released = JSON.parse(readFileSync(new URL('released-games.json', import.meta.url), 'utf8')).games;

test('the squares are the London board', () => {
  expect(BOARD_SQUARES.map((square, index) => ({ index, ...square }))).toEqual(fixture('board').squares);
});

test.each(fixture('board-games').games)(
  'a separate C program: $spec.players seats, seed $spec.seed',
  ({ spec, expected }) => {
    expect(play(spec)).toMatchObject({ spec, ...expected });
  },
);

test.each(released)('the released game $spec.seed never changes', ({ spec, expected }) => {
  const { rounds, endedBy, players, events } = play(spec, { events: true });
  const sales = events.filter(({ type }) => type === 'sale').length;
  const [balances, wealth] = ['balance', 'wealth'].map((key) => players.map((player) => player[key]));
  expect({ rounds, endedBy, balances, wealth, sales }).toEqual(expected);
});

test('every bot has released games', () => {
  expect(new Set(released.flatMap(({ spec }) => spec.strategies))).toEqual(new Set(Object.keys(BOTS)));
});
