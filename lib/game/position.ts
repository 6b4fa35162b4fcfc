import { InputError } from '../input/input-error.js';
import { asRecord, badValue } from '../input/validate.js';
import { modelFor } from '../models/lookup.js';
import { official } from '../models/official/model.js';
import { standingOf } from '../models/official/position.js';
import type { Position } from '../models/official/rules.js';
import type { OfficialSpec } from '../models/official/spec/spec.js';
import { parseSpec } from './schema.js';

/**
 * Where an official game stands, as a `start` from which to play on with fresh dice. It takes a result of `play`, or
 * a game saved by `monopoly play`. A bot answers any question that is open, up to the next throw.
 *
 * @example
 * const start = positionOf(play({ game: 'official', maxRounds: 20 }));
 * const { cells } = await sweep({ base: { game: 'official', start }, games: 10_000, bySeat: true });
 */
export function positionOf(game: { spec: object }): Position {
  return standingOf(officialSpecOf(game)).position;
}

export function officialSpecOf(game: unknown): OfficialSpec {
  const { spec } = asRecord(game, 'game');
  if (typeof spec !== 'object' || spec === null) throw badValue('game', 'a result of play(), or a saved game', game);
  const model = modelFor((spec as { game?: unknown }).game);
  if (model.name !== official.name) {
    throw new InputError(
      'game',
      `Only the ${official.name} game can start from a position, and this is the ${model.name} game.`,
    );
  }
  // The default seed would quietly give another game.
  if ((spec as { seed?: unknown }).seed === undefined) {
    throw new InputError('game', 'This is not the result of one game, or a saved game: its spec has no seed.');
  }
  return parseSpec(spec) as unknown as OfficialSpec;
}
