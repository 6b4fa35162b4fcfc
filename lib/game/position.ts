import { InputError } from '../input/input-error.js';
import { listed } from '../input/text.js';
import { asRecord, badValue } from '../input/validate.js';
import type { SeatedSpec, Standing } from '../models/choices/declaration.js';
import { type ChoiceModel, stateAfter } from '../models/choices/model.js';
import { modelFor, WITH_CHOICES } from '../models/lookup.js';
import type { Position } from '../models/official/rules.js';
import { parseSpec } from './schema.js';

const WITH_POSITIONS = WITH_CHOICES.filter(({ declared }) => declared.standing);

/**
 * Where an official game stands, as a `start` from which to play on with fresh dice. It takes a result of `play`, or
 * a game saved by `monopoly play`. A bot answers any question that is open, up to the next throw.
 *
 * @example
 * const start = positionOf(play({ game: 'official', maxRounds: 20 }));
 * const { cells } = await sweep({ base: { game: 'official', start }, games: 10_000, bySeat: true });
 */
export function positionOf(game: { spec: object }): Position {
  return standingOf(replayableSpecOf(game)).position as Position;
}

export function standingOf(spec: SeatedSpec): Standing {
  const model = modelFor(spec.game) as ChoiceModel;
  return model.declared.standing?.(stateAfter(model, spec), spec) as Standing;
}

/** The checked spec in a result or a save, of a game that has positions. */
export function replayableSpecOf(game: unknown): SeatedSpec {
  const { spec } = asRecord(game, 'game');
  if (typeof spec !== 'object' || spec === null) throw badValue('game', 'a result of play(), or a saved game', game);
  const model = modelFor((spec as { game?: unknown }).game);
  if (!WITH_POSITIONS.some((each) => each === model)) {
    const games = listed(WITH_POSITIONS.map(({ name }) => name));
    throw new InputError(
      'game',
      `Only the ${games} game can start from a position, and this is the ${model.name} game.`,
    );
  }
  // The default seed would quietly give another game.
  if ((spec as { seed?: unknown }).seed === undefined) {
    throw new InputError('game', 'This is not the result of one game, or a saved game: its spec has no seed.');
  }
  return parseSpec(spec) as unknown as SeatedSpec;
}
