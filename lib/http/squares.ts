import { badValue, type Fields, nameField, oneOf, validate } from '../input/validate.js';
import { BUILT_IN, modelFor } from '../models/lookup.js';
import { queryEntries, underFullNames } from './query.js';
import { type Handler, handlerFor, JSON_TYPE } from './responses.js';

const BOARDS = BUILT_IN.filter(({ squares }) => squares).map(({ name }) => name);

export const SQUARES_FIELDS: Fields = { game: nameField(BOARDS) };

/**
 * `/api/squares`: the board of a game that has a fixed one. A result's positions and properties are indexes in it.
 *
 * @example await handleSquares(new Request('http://localhost/api/squares?game=board'))
 */
export const handleSquares: Handler = handlerFor(['GET'], (request) => {
  const given = underFullNames(queryEntries(new URL(request.url).search));
  const { game } = validate<{ game?: string }>(SQUARES_FIELDS, given, '/api/squares');
  if (game === undefined) throw badValue('game', oneOf(BOARDS), game);
  return { type: JSON_TYPE, body: JSON.stringify({ formatVersion: 1, game, squares: modelFor(game).squares }) };
});
