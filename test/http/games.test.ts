import { describe, expect, it } from 'vitest';
import { handleSquares } from '../../dist/http/squares.js';
import { BOARD_SQUARES, OFFICIAL_SQUARES, play } from '../../dist/index.js';
import { GAME_NAMES } from '../../dist/models/lookup.js';
import { get, post, refusal, resultOf } from './requests.ts';

it.each(GAME_NAMES)('plays the %s game by GET and by POST as the library does', async (game) => {
  const spec = { game, players: 3, maxRounds: 30, seed: 'doors' };
  expect(await resultOf(get(spec))).toEqual(play(spec));
  expect(await resultOf(post(spec))).toEqual(play(spec));
});

it('takes a position, throws and decks as JSON in the query, and rules that are true or false', async () => {
  const start = { players: [{ cash: 700, position: 4 }, { cash: 30 }], deeds: [{ square: 39, owner: 1 }] };
  const decks = { chance: [...Array(16).keys()].reverse() };
  const spec = { start, rolls: [[1, 2]], decks, auctions: false, maxRounds: 5 };
  const texts = Object.entries(spec).map(([key, value]) => [key, JSON.stringify(value)]);
  expect(await resultOf(get([['game', 'official'], ...texts]))).toEqual(play({ game: 'official', ...spec }));
});

it("takes a human's actions in the official game to its end, and refuses one that is not legal", async () => {
  const spec = { game: 'official', strategies: ['human', 'eager'], maxRounds: 6, seed: 'doors', choices: [] };
  let result = await resultOf(post(spec));
  const illegal = { ...spec, choices: [{ type: 'build', square: 1 }] };
  expect(await refusal(post(illegal), 400, 'choices')).toContain('not legal');
  while (result.pending) {
    spec.choices.push(result.pending.choices.at(-1));
    result = await resultOf(post(spec));
  }
  expect(spec.choices.length).toBeGreaterThanOrEqual(6);
  expect(result).toEqual(play({ ...spec, strategies: [(_, choices) => choices.at(-1), 'eager'], choices: undefined }));
});

describe('/api/squares', () => {
  const squares = (query) => handleSquares(new Request(`http://127.0.0.1/api/squares?${query}`));

  it.each(Object.entries({ board: BOARD_SQUARES, official: OFFICIAL_SQUARES }))(
    'serves the %s game',
    async (game, all) => {
      expect(await resultOf(squares(`game=${game}`))).toEqual({ formatVersion: 1, game, squares: all });
    },
  );

  it.each(['', 'game=ring'])('names the games that have a board, for ?%s', async (query) => {
    expect(await refusal(squares(query), 400, 'game')).toContain("'board' or 'official'");
  });
});
